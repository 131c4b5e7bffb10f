import * as fc from 'fast-check';
import * as E from 'fp-ts/Either';
import { compareQuantities, convert, formatQuantity, parseQuantity, parseUnit, UNITS } from './quantity';

const converted = (text, unit) =>
  E.match(
    ({ reason }) => reason,
    formatQuantity,
  )(E.flatMap(parseQuantity(text), (quantity) => convert(quantity, unit)));

const unit = fc.constantFrom(...UNITS);
const quantity = fc.record({ value: fc.oneof(fc.bigInt(0n, 5000n), fc.bigInt(0n, 2n ** 63n - 1n)), unit });

test.each([
  ['2G', 'Mi', '1907Mi'],
  ['1G', 'Mi', '953Mi'],
  ['1Gi', 'M', '1073M'],
  ['512m', '', '0'],
  ['1500m', '', '1'],
  ['-1500m', '', '-1'],
  ['5', 'Mi', '0Mi'],
  ['1p', 'P', '0P'],
  ['9007199254740993k', '', '9007199254740993000'],
  ['9223372036854775807', 'Ki', '9007199254740991Ki'],
  ['8191Pi', '', '9222246136947933184'],
  ['8192Pi', '', 'overflow'],
  ['1G', 'p', 'overflow'],
  ['9223372036854775808', 'k', 'overflow'],
  ['1K', '', 'unknown-unit'],
  ['1MB', '', 'unknown-unit'],
  ['1.5G', '', 'malformed'],
  ['1 G', '', 'malformed'],
  ['', '', 'malformed'],
])('%j in %j is %s', (text, to, expected) => expect(converted(text, to)).toBe(expected));

test('an unknown unit is answered with the known ones', () => {
  expect(parseUnit('g')).toEqual(E.left({ reason: 'unknown-unit', message: expect.stringContaining('k M G T P Ki') }));
});

test('what is printed is read back', () => {
  fc.assert(
    fc.property(quantity, (one) => void expect(parseQuantity(formatQuantity(one))).toEqual(E.right(one))),
    { seed: 1 },
  );
});

test('a conversion is the largest whole amount that is not above the original', () => {
  fc.assert(
    fc.property(quantity, unit, (from, to) => {
      const result = convert(from, to);
      if (E.isLeft(result)) return compareQuantities(from, { value: 2n ** 63n, unit: to }) >= 0;
      const next = { value: result.right.value + 1n, unit: to };
      return compareQuantities(result.right, from) <= 0 && compareQuantities(next, from) > 0;
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  [1n, 'G', 1000n, 'M', 0],
  [1n, 'Mi', 1n, 'M', 1],
  [1n, 'Ki', 0n, 'G', 1],
  [1n, 'p', 1n, 'Pi', -1],
])('%d%s against %d%s is %d', (a, unitA, b, unitB, order) => {
  expect(compareQuantities({ value: a, unit: unitA }, { value: b, unit: unitB })).toBe(order);
});
