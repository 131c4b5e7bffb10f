import type { CheckAnswer, PlanAnswer, QueuesAnswer } from '@allot/core';
import { deepEqual, equal } from 'node:assert/strict';
import { median, peakFigure, ratioFigure, type Benchmark, type Figure } from '../figure';
import { nodesReply, realNodes, SHAPES } from '../node-replies';
import { allot, answerOf, interleave, type Command, type Runs } from '../processes';
import { queueFlags } from '../queue-files';

/** Loads the whole program, and does next to nothing. */
const START_UP = allot('convert', '1G', 'M');

/** `commandFor` also checks the answer at that size. */
function growthOf(work: string, size: number, commandFor: (size: number) => Command): readonly Figure[] {
  const runs = interleave(7, { idle: START_UP, tenth: commandFor(size / 10), whole: commandFor(size) });
  const net = (quantity: keyof Runs, name: string, unit: string): Figure => {
    const above = (side: Runs): number[] => side[quantity].map((sample) => sample - median(runs.idle[quantity]));
    return ratioFigure(
      `${work}, over a tenth of them: net ${name}`,
      { name: 'all', samples: above(runs.whole) },
      { name: 'a tenth', samples: above(runs.tenth) },
      unit,
      { atMost: 12 },
    );
  };
  return [
    net('milliseconds', 'time', 'ms'),
    net('megabytes', 'memory', 'MB'),
    peakFigure(work, runs.whole.megabytes, 400),
  ];
}

export const queues: Benchmark = () => [
  ...growthOf('`queues` on 5,000 queues', 5000, (count) => {
    const command = allot('queues', ...queueFlags(count));
    equal((answerOf(command) as QueuesAnswer).queues.length, count + 1);
    return command;
  }),
  ...growthOf('`check` on 5,000 queues', 5000, (count) => {
    const command = allot('check', ...queueFlags(count));
    equal((answerOf(command) as CheckAnswer).outcome, 'yes');
    return command;
  }),
];

export const nodes: Benchmark = async () => {
  const samples = await realNodes();
  // 7 GiB for each executor. The application master takes 1 GiB, which costs one executor on some node.
  const job = '--num-executors 1000000 --executor-memory 6g --conf spark.executor.memoryOverhead=1g app.jar';
  const onOneOfEach = SHAPES.reduce((sum, { memory }) => sum + Math.floor(memory / 7168), 0);
  return growthOf('`plan` on 10,000 nodes', 10_000, (count) => {
    const command = allot('plan', '--from', nodesReply(samples, count), '--', ...job.split(' '));
    const { cluster, roles } = answerOf(command) as PlanAnswer;
    deepEqual(
      [cluster?.nodes.length, roles['executor']?.placed],
      [SHAPES.length, (onOneOfEach * count) / SHAPES.length - 1],
    );
    return command;
  });
};
