import * as O from 'fp-ts/Option';
import { expandReferences } from './references';

const values = new Map(
  Object.entries({
    a: '1',
    b: '${a}2',
    x1: 'inner',
    self: '${self}!',
    ping: '${pong}',
    pong: '${ping}',
    'env.KEY': '9',
  }),
);
const expand = (text) => O.toUndefined(expandReferences(text, (key) => values.get(key), { SET: '7', EMPTY: '' }));

test.each([
  ['${b}${a}', '121'],
  ['${x${a}}', 'inner'],
  ['${a}${unset}${a}', '1${unset}${a}'],
  ['${ a}${a}', '${ a}1'],
  ['${a\t}', '1'],
  ['\\${a}', '\\1'],
  ['${a}${self}', '${a}${self}'],
  ['${ping}', undefined],
  ['${a}'.repeat(19), '1'.repeat(19)],
  ['${a}'.repeat(20), undefined],
  ['${unset:-4}', '${unset:-4}'],
  ['${env.SET:-4}', '7'],
  ['${env.EMPTY:-4}', '4'],
  ['${env.EMPTY-4}', ''],
  ['${env.UNSET-4}', '4'],
  ['${env.KEY}', '9'],
  ['${env.constructor}', '${env.constructor}'],
])('%j expands to %j', (text, expected) => expect(expand(text)).toBe(expected));
