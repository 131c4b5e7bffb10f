import * as fc from 'fast-check';
import * as O from 'fp-ts/Option';
import * as named from './index';

test.each([
  [
    'compare',
    [
      [9, 9],
      [2048, 1],
      [1024, 8],
    ],
    1,
  ],
  [
    'compare',
    [
      [9, 9],
      [1024, 1],
      [1024, 8],
    ],
    0,
  ],
  [
    'compare',
    [
      [9, 9],
      [1024, 1],
      [Infinity, 0],
    ],
    -1,
  ],
  [
    'fitsIn',
    [
      [1024, 99, 9],
      [1024, 1, 0],
    ],
    true,
  ],
  [
    'fitsIn',
    [
      [1025, 1],
      [1024, 1],
    ],
    false,
  ],
  [
    'computeAvailableContainers',
    [
      [10240, 1],
      [3072, 4],
    ],
    O.some(3),
  ],
  [
    'computeAvailableContainers',
    [
      [-4096, 1],
      [3072, 4],
    ],
    O.some(-1),
  ],
  [
    'computeAvailableContainers',
    [
      [10240, 1],
      [0, 4],
    ],
    O.none,
  ],
  [
    'normalize',
    [
      [9011, 4, 2],
      [1024, 1, 0],
      [Infinity, 8, 8],
      [1024, 1, 0],
    ],
    [9216, 1, 0],
  ],
  [
    'normalize',
    [
      [9011, 4],
      [1024, 1],
      [9100, 8],
      [1024, 1],
    ],
    [9100, 1],
  ],
  [
    'normalize',
    [
      [1600, 4],
      [1536, 1],
      [8192, 8],
      [0, 1],
    ],
    [3072, 1],
  ],
  [
    'roundUp',
    [
      [100, 4],
      [0, 1],
    ],
    [0, 0],
  ],
  [
    'roundUp',
    [
      [-2048, 4],
      [1024, 1],
    ],
    [-1024, 0],
  ],
  [
    'roundDown',
    [
      [2047, 4],
      [1024, 1],
    ],
    O.some([1024, 1]),
  ],
  [
    'roundDown',
    [
      [2047, 4],
      [0, 1],
    ],
    O.none,
  ],
  [
    'ratio',
    [
      [1, 9],
      [10, 1],
    ],
    Math.fround(0.1),
  ],
  [
    'ratio',
    [
      [0, 9],
      [0, 1],
    ],
    0,
  ],
  [
    'divide',
    [
      [9, 9],
      [1, 9],
      [0, 1],
    ],
    Infinity,
  ],
  ['divideAndCeil', [[10, 9], 3], [4, 1]],
  ['divideAndCeil', [[10, 9], 2.5], [4, 1]],
  ['multiplyAndNormalizeUp', [[10241, 9], 0.1, [1024, 1]], [1024, 1]],
  ['multiplyAndNormalizeDown', [[100, 9], 0.29, [1, 1]], O.some([28, 1])],
  ['isInvalidDivisor', [[1, 0]], false],
  ['isInvalidDivisor', [[0, 1]], true],
])('%s(%j) is what Hadoop gives', (operation, args, expected) => {
  expect(named[operation](...args)).toEqual(expected);
  expect(named.calculator[operation]).toBe(named[operation]);
});

test('a request becomes the least multiple of the step that holds it', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2 ** 45 }), fc.integer({ min: 1, max: 4096 }), (asked, step) => {
      const [granted] = named.normalize([asked, 1], [step, 1], [Infinity, 1], [step, 1]);
      return granted % step === 0 && granted >= asked && granted - step < asked;
    }),
    { seed: 1 },
  );
});
