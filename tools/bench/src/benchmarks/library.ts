import type { PlanAnswer } from '@allot/core';
import { loadSite } from '@allot/node';
import { plan } from '@allot/planner';
import * as E from 'fp-ts/Either';
import { deepEqual, ok } from 'node:assert/strict';
import { startOracle } from '../../../conformance/src/oracle';
import { okOf } from '../../../conformance/src/suite';
import { FILES, FOLDER, grantIn, NODES, realGrant, type Grant } from '../example';
import { ratioFigure, type Benchmark } from '../figure';
import { HADOOP } from '../java';

const [WARM_UP_ROUNDS, ROUNDS] = [12, 9];

/** So that a round of allot's is long enough to time. */
const REPEATS = 50;

/** Each in two forms: a command line, and what Spark asks of YARN for it. */
const JOBS = Array.from({ length: 24 }, (_, index) => {
  const [heap, vcores, count] = [4096 + 640 * index, 1 + (index % 5), 4 + ((index * 7) % 40)];
  const queue = ['default', 'reports', 'adhoc'][index % 3];
  const line = `--queue ${queue} --num-executors ${count} --executor-cores ${vcores} --executor-memory ${heap}m app.jar`;
  const am = { resource: { 'memory-mb': 896, vcores: 1 } };
  const executor = { resource: { 'memory-mb': Math.floor(heap * 1.1), vcores }, count };
  return { job: line.split(' '), request: { op: 'plan', files: FILES, nodes: NODES, queue, am, executor } };
});

/** Gives the last answers, and the microseconds for each one. */
async function timed<A>(repeats: number, answerAll: () => Promise<A[]> | A[]): Promise<[A[], number]> {
  const start = performance.now();
  let answers: A[] = [];
  for (let repeat = 0; repeat < repeats; repeat++) answers = await answerAll();
  return [answers, ((performance.now() - start) * 1000) / (repeats * answers.length)];
}

/** Without remedies, since the ResourceManager gives none. */
export const library: Benchmark = async () => {
  const site = await loadSite({ from: [FOLDER], config: false, environment: {} });
  ok(E.isRight(site), 'The example does not load.');
  const oracle = await startOracle('yarn', HADOOP);
  const planAll = (): PlanAnswer[] => JOBS.map(({ job }) => plan(site.right.value, { job, remedies: false }));
  const askAll = (): Promise<Grant[]> =>
    Promise.all(JOBS.map(async ({ request }) => realGrant(okOf(await oracle.ask<Grant>(request)))));
  const [own, real]: [number[], number[]] = [[], []];
  try {
    for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
      const [grants, realTime] = await timed(1, askAll);
      const [plans, ownTime] = await timed(REPEATS, planAll);
      deepEqual(plans.map(grantIn), grants);
      if (round < 0) continue;
      real.push(realTime);
      own.push(ownTime);
    }
  } finally {
    await oracle.stop();
  }
  return [
    ratioFigure(
      "A warm ResourceManager's plan, over the library's",
      { name: 'JVM', samples: real },
      { name: 'allot', samples: own },
      'µs',
      { atLeast: 1000 },
    ),
  ];
};
