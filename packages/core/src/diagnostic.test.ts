import { at, atKey, defineRules, diagnosticsOf, failed, isError, noted } from './diagnostic';
import { ASSUMED, BY_DEFAULT, describeOrigin, fileOrigin, flagOrigin, isStated } from './origin';

const { rules, report } = defineRules({
  broken: { severity: 'error', summary: 'It is broken.', noAnswer: true },
  odd: { severity: 'info', summary: 'It is odd.' },
});
const origin = fileOrigin('yarn-site.xml', 12, 3);

test('a finding takes its severity and marks from its rule', () => {
  expect(rules.map(({ id }) => id)).toEqual(['broken', 'odd']);
  expect(report('broken', 'No.', { remedy: 'Mend it.' })).toStrictEqual({
    id: 'broken',
    severity: 'error',
    message: 'No.',
    noAnswer: true,
    remedy: 'Mend it.',
  });
  expect([report('broken', ''), report('odd', '')].map(isError)).toEqual([true, false]);
});

test('an excerpt shows a value as written, never its expansion', () => {
  expect(at({ key: 'k', value: 'secret', written: '${password}', origin }).excerpt).toBe('k = ${password}');
  expect(at({ key: 'k', value: 5, origin }).excerpt).toBe('k = 5');
  expect(at({ key: 'k', value: 5, origin: BY_DEFAULT })).toEqual({ origin: BY_DEFAULT });
});

test('atKey hides the value', () => {
  expect(atKey({ key: 'k', value: 'secret', origin })).toEqual({ origin, excerpt: 'k' });
});

test('findings are kept whether or not there is a value', () => {
  const found = [report('odd', 'Odd.')];
  expect([noted(1, found), failed(found), noted(1)].map(diagnosticsOf)).toEqual([found, found, []]);
});

test.each([
  [origin, 'yarn-site.xml:12', true],
  [flagOrigin('--nodes'), '--nodes', true],
  [{ kind: 'environment', variable: 'SPARK_HOME' }, '$SPARK_HOME', true],
  [BY_DEFAULT, 'default', false],
  [ASSUMED, 'assumed', false],
])('the origin %j reads as %s', (one, text, stated) => {
  expect([describeOrigin(one), isStated(one)]).toEqual([text, stated]);
});
