import type { Amounts, TuneOption } from '@allot/core';
import { tune } from '@allot/planner';
import { amountsOf, observePlan, siteOf, type Job, type RealPlan, type Sizes } from '../scenario';
import { HADOOP_VERSIONS, type Suite, type Trial } from '../suite';
import { QUEUE, questions, type Question } from './questions';

interface Observed {
  readonly job: Job;
  /** One run for each node shape that takes the AM. */
  readonly runs: readonly RealPlan[];
  /** Where vcores are ignored, a run that asks for all it can get. It shows how many executors YARN puts on a node. */
  readonly greedy: readonly (RealPlan & { readonly placedByShape?: readonly number[] })[];
}

/** What a recommendation promises. */
interface Promised {
  readonly requested?: Amounts;
  readonly granted?: unknown;
  readonly placed?: number;
  readonly withinVcores: boolean;
}

const PLENTY = 300;

function recommendation(question: Question, version: string): TuneOption | undefined {
  const { options, tradeoffs } = tune(siteOf(question, version), question.options);
  const all = [...options, ...tradeoffs];
  return all[question.pick % all.length];
}

function jobOf({ plan, count }: TuneOption): Job {
  const sizeOf = (role: string): Sizes => ({ 'memory-mb': 0, vcores: 0, ...plan.roles[role]?.requested });
  return {
    am: { resource: sizeOf('application-master') },
    executor: { resource: sizeOf('executor'), count },
    queue: QUEUE,
  };
}

function real({ input, observed: { job, runs, greedy } }: Trial<Question, Observed>): Promised {
  const { resource, count } = job.executor;
  const overflows = (placed: number, shape: number): boolean => {
    const { count: nodes = 1, resource: offered } = input.nodes[shape] ?? {};
    return Math.min(count, Math.ceil(placed / nodes)) * resource.vcores > (offered?.vcores ?? 0);
  };
  return {
    requested: resource,
    granted: runs[0]?.executor && amountsOf(runs[0].executor),
    placed: Math.min(...runs.map(({ placed = 0 }) => placed)),
    withinVcores: greedy.every(({ placedByShape }) => placedByShape?.some(overflows) === false),
  };
}

function allot({ input, version }: Trial<Question, Observed>): Promised {
  const option = recommendation(input, version);
  const { requested, granted } = option?.plan.roles['executor'] ?? {};
  return { requested, granted, placed: option?.count, withinVcores: true };
}

function tags({ input, version }: Trial<Question, Observed>): readonly string[] {
  const { plan, limitedBy = 'The room on the nodes', settings = {} } = recommendation(input, version) ?? {};
  const { job, slots, keep } = input.options;
  return [
    `scheduler: ${plan?.cluster?.scheduler.name}, ${plan?.cluster?.calculator?.name}`,
    slots === undefined ? `limit: ${limitedBy}` : 'aim: --slots',
    job ? 'from a job' : 'from the cluster',
    ...(keep ? ['keeps a setting'] : []),
    ...('spark.dynamicAllocation.maxExecutors' in settings ? ['dynamic allocation'] : []),
    ...('spark.task.resource.gpu.amount' in settings ? ['GPUs'] : []),
  ];
}

/** Each recommendation is granted in full wherever the AM lands, and no node can get more cores than it has. */
const recommendations: Suite<Question, Observed> = {
  name: 'tune-recommendations',
  kind: 'plans',
  oracle: 'yarn',
  versions: HADOOP_VERSIONS,
  counts: { full: 200, slice: 10, recorded: 10 },
  inputs: (version) => questions.filter((question) => recommendation(question, version) !== undefined),
  observe: async (question, oracle, version) => {
    const option = recommendation(question, version);
    if (option === undefined) throw new Error('tune recommends nothing for this case.');
    const job = jobOf(option);
    const all = { ...job, executor: { ...job.executor, count: PLENTY } };
    const runs = await observePlan({ ...question, job }, oracle);
    const mayOverflow = option.plan.cluster?.calculator?.name === 'default';
    return { job, runs, greedy: mayOverflow ? await observePlan({ ...question, job: all }, oracle) : [] };
  },
  real,
  allot,
  tags,
};

export const suites: readonly Suite[] = [recommendations];
