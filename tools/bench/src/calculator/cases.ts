import * as fc from 'fast-check';

export const OPERATIONS = ['compare', 'fitsIn', 'normalize', 'computeAvailableContainers'] as const;

export type Operation = (typeof OPERATIONS)[number];

/** The arguments of one call; an operation that takes fewer ignores the rest. */
export type Case = readonly [number[], number[], number[], number[]];

/** Too many for the processor to learn their branches, few enough for its cache. */
export const CASES = 4096;

type Range = readonly [least: number, most: number];

const amount = ([min, max]: Range): fc.Arbitrary<number> => fc.noBias(fc.integer({ min, max }));

function argumentsFor(operation: Operation, types: number): readonly fc.Arbitrary<number[]>[] {
  const resource = (memory: Range, vcores: Range, other: Range): fc.Arbitrary<number[]> =>
    fc.tuple(amount(memory), amount(vcores), ...Array.from({ length: types - 2 }, () => amount(other)));
  const cluster = resource([1e6, 5e8], [1000, 1e5], [1000, 1e5]);
  const usage = resource([0, 1e6], [0, 1000], [0, 1000]);
  const node = resource([0, 262144], [0, 64], [1, 16]);
  const container = resource([512, 65536], [1, 16], [0, 2]);
  const minimum = resource([128, 2048], [1, 2], [0, 1]);
  return {
    compare: [cluster, usage, usage],
    fitsIn: [container, node],
    normalize: [container, minimum, node, minimum],
    computeAvailableContainers: [node, container],
  }[operation];
}

export const casesFor = (operation: Operation, types: number): readonly (readonly number[][])[] =>
  fc.sample(fc.tuple(...argumentsFor(operation, types)), { numRuns: CASES, seed: types });
