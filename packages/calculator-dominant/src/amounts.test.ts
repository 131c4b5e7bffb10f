import * as fc from 'fast-check';
import * as O from 'fp-ts/Option';
import * as named from './index';

test.each([
  [
    'fitsIn',
    [
      [1024, 1, 1],
      [Infinity, 1, 1],
    ],
    true,
  ],
  [
    'fitsIn',
    [
      [1024, 1, 1],
      [Infinity, 1, 0],
    ],
    false,
  ],
  [
    'computeAvailableContainers',
    [
      [10240, 10, 0],
      [2048, 4, 0],
    ],
    O.some(2),
  ],
  [
    'computeAvailableContainers',
    [
      [10240, -5],
      [2048, 4],
    ],
    O.some(-1),
  ],
  [
    'computeAvailableContainers',
    [
      [10240, 10],
      [0, 0],
    ],
    O.some(2 ** 31 - 1),
  ],
  [
    'normalize',
    [
      [9011, 3, 1],
      [1024, 2, 0],
      [9100, 8, Infinity],
      [1024, 2, 0],
    ],
    [9100, 4, 1],
  ],
  [
    'roundUp',
    [
      [-2048, 3],
      [1024, 0],
    ],
    [-1024, 3],
  ],
  [
    'roundDown',
    [
      [2047, 3],
      [1024, 0],
    ],
    O.some([1024, 3]),
  ],
  ['divideAndCeil', [[10, 1], 3], [4, 1]],
  ['divideAndCeil', [[10, 1], 0], [0, 0]],
  ['divideAndCeil', [[10, 1], 0.4], [25, 3]],
  ['multiplyAndNormalizeUp', [[10241, 9], 0.1, [1024, 1]], [2048, 1]],
  ['multiplyAndNormalizeDown', [[100, 100], 0.29, [1, 5]], O.some([28, 25])],
  ['isInvalidDivisor', [[1, 1, 0]], true],
  ['isInvalidDivisor', [[1, 1, 1]], false],
])('%s(%j) is what Hadoop gives', (operation, args, expected) => {
  expect(named[operation](...args)).toEqual(expected);
  expect(named.calculator[operation]).toBe(named[operation]);
});

test('the available containers fit, and one more does not', () => {
  const resource = (min, max) => fc.array(fc.integer({ min, max }), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(resource(0, 100_000), resource(1, 5000), (available, required) => {
      const { value: count } = named.computeAvailableContainers(available, required);
      const fits = (times) =>
        named.fitsIn(
          required.map((amount) => amount * times),
          available,
        );
      return fits(count) && !fits(count + 1);
    }),
    { seed: 1 },
  );
});
