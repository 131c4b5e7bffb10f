import { Resources } from '@allot/core';
import * as fc from 'fast-check';
import { fitsIn } from './amounts';
import { compare, divide, ratio } from './shares';

test('the example of Dominant Resource Fairness ends at 3 and 2 tasks', () => {
  const cluster = [18 * 1024, 9];
  const users = [
    { task: [4096, 1], tasks: 0 },
    { task: [1024, 3], tasks: 0 },
  ];
  const held = ({ task, tasks }) => Resources.scale(task, tasks);
  const next = () =>
    users
      .toSorted((a, b) => compare(cluster, held(a), held(b)))
      .find(({ task }) => fitsIn(users.map(held).reduce(Resources.add, task), cluster));
  for (let user = next(); user; user = next()) user.tasks++;
  expect(users.map(({ tasks }) => tasks)).toEqual([3, 2]);
});

test.each([
  ['the largest share decides', [100, 100], [20, 10], [10, 40], false, -1],
  ['whichever type it is of', [100, 100], [50, 10], [10, 50], false, 0],
  ['the next share breaks a tie', [100, 100], [50, 20], [50, 10], false, 1],
  ['but not with singleType', [100, 100], [50, 20], [50, 10], true, 0],
  ['singleType stops at 0', [100, 100], [-5, -5], [-9, -9], true, 0],
  ['a type that the cluster lacks is skipped', [100, 100, 0], [10, 10, 9], [10, 10, 1], false, 0],
  ['an empty cluster compares amounts', [0, 0], [2, 1], [1, 1], false, 1],
  ['and calls a mixed order a tie', [0, 0], [2, 1], [1, 2], false, 0],
  ['no limit on a scarce type is the larger', [1000, 100, 4], [Infinity, 1, 1], [1, 1, Infinity], false, -1],
])('%s', (_, cluster, lhs, rhs, singleType, order) => expect(compare(cluster, lhs, rhs, singleType)).toBe(order));

test('comparing is the same as sorting the shares', () => {
  const resource = fc.array(fc.constantFrom(0, 1, 2, 4), { minLength: 5, maxLength: 5 });
  const shares = (cluster, one) =>
    cluster.flatMap((total, index) => (total === 0 ? [] : one[index] / total)).sort((a, b) => b - a);
  fc.assert(
    fc.property(
      resource.filter((cluster) => cluster.some(Boolean)),
      resource,
      resource,
      (cluster, lhs, rhs) => {
        expect(compare(cluster, lhs, rhs)).toBe(Resources.order.compare(shares(cluster, lhs), shares(cluster, rhs)));
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test('ratios are 32-bit floats', () => {
  expect([ratio([1, 0], [10, 0]), ratio([1, 1], [10, 0]), ratio([-1, -1], [2, 2])]).toEqual([
    Math.fround(0.1),
    Infinity,
    0,
  ]);
  expect([divide([100, 10], [10, 0], [1, 3]), divide([100, 10], [0, 0], [0, 0])]).toEqual([Math.fround(1 / 3), NaN]);
});
