import type { PlanAnswer } from '@allot/core';
import { deepEqual } from 'node:assert/strict';
import type { Reply } from '../../../conformance/src/oracle';
import { okOf } from '../../../conformance/src/suite';
import { FILES, grantIn, JOB, NODES, PLAN, realGrant, type Grant } from '../example';
import { ratioFigure, type Benchmark } from '../figure';
import { HADOOP, quickOracle, SPARK } from '../java';
import { answerOf, interleave, outputOf, type Command } from '../processes';

interface SparkRequest {
  readonly queue: string;
  readonly am: object;
  readonly executor: object;
  readonly initialExecutors: number;
}

const replyOf = (command: Command): unknown => okOf(JSON.parse(outputOf(command)) as Reply<unknown>);

/** Spark turns the command line into requests; then a ResourceManager grants what it will. */
export const answer: Benchmark = async () => {
  const spark = await quickOracle('spark', SPARK, 'LeanSpark', { op: 'request', args: JOB, files: FILES });
  const { queue, am, executor, initialExecutors: count } = replyOf(spark) as SparkRequest;
  const request = { op: 'plan', files: FILES, nodes: NODES, queue, am, executor: { ...executor, count } };
  const yarn = await quickOracle('yarn', HADOOP, 'LeanYarn', request);
  deepEqual(grantIn(answerOf(PLAN) as PlanAnswer), realGrant(replyOf(yarn) as Grant));

  const runs = interleave(9, { spark, yarn, plan: PLAN });
  const both = runs.spark.milliseconds.map((time, round) => time + (runs.yarn.milliseconds[round] ?? NaN));
  return [
    ratioFigure(
      'Spark and then a ResourceManager, over that `plan`',
      { name: 'JVMs', samples: both },
      { name: 'allot', samples: runs.plan.milliseconds },
      'ms',
      { atLeast: 25 },
    ),
  ];
};
