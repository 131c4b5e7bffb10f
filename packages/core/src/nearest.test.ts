import * as fc from 'fast-check';
import * as O from 'fp-ts/Option';
import { didYouMean, nearest } from './nearest';

test.each([
  ['dominnat', 'dominant'],
  ['DEFAULT', 'default'],
  ['defalt', 'default'],
  ['capacitty', 'capacity'],
  ['dxmxnxnt', undefined],
  ['fo', undefined],
  ['', undefined],
])('%j is taken for %s', (word, expected) => {
  expect(O.toUndefined(nearest(word, ['default', 'dominant', 'capacity', 'fa']))).toBe(expected);
});

test('the closest wins, and then the first', () => {
  expect(nearest('queue-abc', ['queue-axx', 'queue-abx', 'queue-aby'])).toEqual(O.some('queue-abx'));
});

test('a dropped letter is always found', () => {
  fc.assert(
    fc.property(fc.stringMatching(/^[a-c.]{4,20}$/), fc.nat(3), (word, at) => {
      expect(nearest(word.slice(0, at) + word.slice(at + 1), [word])).toEqual(O.some(word));
    }),
    { seed: 1 },
  );
});

test('the question is asked only when there is a candidate', () => {
  expect([didYouMean('fiar', ['fair']), didYouMean('fifo', ['fair'])]).toEqual([' Did you mean fair?', '']);
});
