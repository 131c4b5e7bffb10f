import type { PlanAnswer } from '@allot/core';
import { plan } from '@allot/planner';
import * as fc from 'fast-check';
import type { Oracle } from '../oracle';
import {
  formOf,
  hardware,
  nudge,
  observePlan,
  observeTree,
  realPlan,
  seldom,
  siteOf,
  yarnFiles,
  type Ask,
  type Job,
  type PlanForm,
  type RealPlans,
  type Scenario,
} from '../scenario';
import { HADOOP_VERSIONS, okOf, type Suite, type Trial } from '../suite';
import { queueFile, scheduler, schedulerSettings } from './one-queue';

interface Submission extends Scenario {
  readonly args: readonly string[];
}

interface Requests {
  readonly refusal?: { readonly stage: string };
  readonly queue: string;
  readonly am: Ask;
  readonly executor: Ask;
  readonly initialExecutors: number;
  readonly maxExecutors?: number;
}

type Observed =
  { readonly refusedBy: string } | { readonly job: Job; readonly needed: number; readonly plans: RealPlans };

const size = fc.oneof(
  fc.integer({ min: 1, max: 20 }).map((gibibytes) => `${gibibytes}g`),
  // With the default overhead, each of these ends on a multiple of 1024.
  fc.tuple(fc.constantFrom(640, 1664, 3712, 4655, 7448, 14_895), nudge).map(([heap, by]) => `${heap + by}m`),
);

const line: fc.Arbitrary<readonly string[]> = fc
  .record({
    '--deploy-mode': fc.constantFrom('client', 'cluster'),
    '--driver-memory': seldom(2, fc.constantFrom('2g', '1664m', '1665m')),
    '--driver-cores': seldom(4, fc.constantFrom(2, 5)),
    '--executor-memory': size,
    '--executor-cores': seldom(2, fc.integer({ min: 1, max: 6 })),
    '--num-executors': fc.constantFrom(2, 5, 12, 100),
    'spark.yarn.am.memory': seldom(4, fc.constantFrom('640m', '641m', '2g')),
    'spark.executor.memoryOverhead': seldom(4, fc.constantFrom('1g', '512')),
    'spark.executor.memoryOverheadFactor': seldom(5, fc.constantFrom(0.1875, 0.4)),
    'spark.executor.pyspark.memory': seldom(5, fc.constant('1g')),
    offHeap: seldom(6, fc.constantFrom('1g', '1025m')),
    gpus: seldom(4, fc.constantFrom(1, 2)),
    most: seldom(4, fc.constantFrom(100, 150)),
    program: fc.constantFrom('app.jar', 'app.py'),
  })
  .map(({ offHeap, gpus, most, program, ...plain }) => {
    const settings = {
      ...plain,
      ...(offHeap && { 'spark.memory.offHeap.enabled': true, 'spark.memory.offHeap.size': offHeap }),
      ...(gpus && {
        'spark.executor.resource.gpu.amount': gpus,
        'spark.executor.resource.gpu.discoveryScript': 'gpus.sh',
      }),
      ...(most && { 'spark.dynamicAllocation.enabled': true, 'spark.dynamicAllocation.maxExecutors': most }),
    };
    const words = Object.entries<string | number | boolean | undefined>(settings).flatMap(([key, value]) => {
      if (value === undefined) return [];
      return key.startsWith('--') ? [key, String(value)] : ['--conf', `${key}=${value}`];
    });
    return ['--master', 'yarn', ...words, program];
  });

const inputs: fc.Arbitrary<Submission> = fc
  .record({ scheduler, hardware, args: line })
  .map(({ scheduler: wanted, hardware: cluster, args }) => {
    const name = wanted === 'default' && cluster.hasGpus ? 'dominant' : wanted;
    return {
      files: { ...yarnFiles(cluster, schedulerSettings(name)), ...queueFile(name) },
      nodes: cluster.nodes,
      args,
    };
  });

async function observe({ args, ...scenario }: Submission, yarn: Oracle, _: string, spark?: Oracle): Promise<Observed> {
  if (spark === undefined) throw new Error('The suite needs its companion.');
  const { maximumAllocation: maximum } = await observeTree(scenario, yarn);
  const asked = okOf(await spark.ask<Requests>({ op: 'request', args, files: scenario.files, maximum }));
  if (asked.refusal) return { refusedBy: asked.refusal.stage };
  const { queue, am, executor, initialExecutors: needed, maxExecutors: count = needed } = asked;
  const job = { queue, am, executor: { ...executor, count } };
  return { job, needed, plans: await observePlan({ ...scenario, job }, yarn) };
}

function real({ input, observed, version }: Trial<Submission, Observed>): PlanForm {
  if ('refusedBy' in observed) return { verdict: 'refused' };
  const { job, needed, plans } = observed;
  // A job that scales itself runs short only below its initial count.
  const initial = { ...job, executor: { ...job.executor, count: needed } };
  return realPlan({ input: { ...input, job: initial }, observed: plans, version });
}

const answerOf = ({ input, version }: Trial<Submission, Observed>): PlanAnswer =>
  plan(siteOf(input, version), { job: input.args, user: 'u1', groups: ['u1'], remedies: false });

/** Real Spark makes the requests of a spark-submit line, and a real ResourceManager answers them. */
export const submissions: Suite<Submission, Observed> = {
  name: 'submissions',
  kind: 'plans',
  oracle: 'yarn',
  versions: HADOOP_VERSIONS,
  companion: { oracle: 'spark', version: '3.5.9' },
  counts: { full: 100, slice: 0, recorded: 40 },
  inputs: () => inputs,
  observe,
  real,
  allot: (trial) => formOf(answerOf(trial), 'plans' in trial.observed ? trial.observed.plans : []),
  tags: (trial) => [
    `verdict: ${real(trial).verdict}`,
    ...('refusedBy' in trial.observed ? [`refused by Spark: ${trial.observed.refusedBy}`] : []),
  ],
};
