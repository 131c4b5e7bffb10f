import { GPU, resourceTypes } from '@allot/core';
import * as fc from 'fast-check';
import * as O from 'fp-ts/Option';
import { operationsOf } from './calculator';

const types = resourceTypes({ name: GPU });
const withoutVcores = {
  kind: 'calculator',
  name: 'without-vcores',
  description: 'Memory and GPUs count.',
  counts: ({ name }) => name !== 'vcores',
  compare: () => 0,
};
const derived = operationsOf(withoutVcores, types);

test.each([
  [
    'fitsIn',
    [
      [1, 9, 1],
      [1, 1, Infinity],
    ],
    true,
  ],
  [
    'fitsIn',
    [
      [1, 1, 2],
      [1, 1, 1],
    ],
    false,
  ],
  [
    'computeAvailableContainers',
    [
      [100, 0, 7],
      [10, 5, 2],
    ],
    O.some(3),
  ],
  [
    'computeAvailableContainers',
    [
      [100, 9, 7],
      [0, 5, 0],
    ],
    O.none,
  ],
  [
    'normalize',
    [
      [100, 3, 9],
      [512, 4, 0],
      [1000, 1, 8],
      [300, 2, 0],
    ],
    [600, 3, 8],
  ],
  [
    'roundUp',
    [
      [1025, 3, 3],
      [1024, 2, 0],
    ],
    [2048, 3, 3],
  ],
  [
    'roundDown',
    [
      [2047, 3, 3],
      [1024, 2, 2],
    ],
    O.some([1024, 3, 2]),
  ],
  [
    'ratio',
    [
      [1, 99, 0],
      [4, 1, 0],
    ],
    0.25,
  ],
  [
    'divide',
    [
      [100, 1, 10],
      [10, 9, 4],
      [20, 9, 1],
    ],
    2,
  ],
  ['divideAndCeil', [[10, 10, 1], 3], [4, 10, 1]],
  ['multiplyAndNormalizeUp', [[1001, 3, 4], 0.5, [100, 1, 1]], [600, 3, 2]],
  ['multiplyAndNormalizeDown', [[1001, 3, 3], 0.5, [300, 1, 1]], O.some([300, 3, 1])],
  ['isInvalidDivisor', [[1, 0, 1]], false],
  ['isInvalidDivisor', [[1, 1, 0]], true],
])('%s(%j) looks only at the types that count', (operation, args, expected) => {
  expect(derived[operation](...args)).toEqual(expected);
});

test("a calculator's own operation replaces the derived one", () => {
  expect(operationsOf({ ...withoutVcores, fitsIn: () => false }, types).fitsIn([0, 0, 0], [1, 1, 1])).toBe(false);
});

test('normalizing twice changes nothing, and stays within the maximum', () => {
  const resource = fc.array(fc.nat(5000), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(resource, resource, resource, resource, (asked, minimum, maximum, step) => {
      const once = derived.normalize(asked, minimum, maximum, step);
      expect(derived.normalize(once, minimum, maximum, step)).toEqual(once);
      expect(derived.fitsIn(once, maximum)).toBe(true);
    }),
    { seed: 1 },
  );
});
