import type { PlanAnswer, TuneAnswer } from '@allot/core';
import { deepEqual, ok } from 'node:assert/strict';
import { grantIn } from '../example';
import { ratioFigure, type Benchmark } from '../figure';
import { SHAPES } from '../node-replies';
import { allot, answerOf, interleave } from '../processes';

const ARGS = [
  ...SHAPES.map(({ memory, vcores }) => `--nodes=50:memory=${memory},vcores=${vcores}`),
  ...'-- --num-executors 2000 --executor-cores 2 --executor-memory 6g app.jar'.split(' '),
];

export const tune: Benchmark = () => {
  const commands = { tune: allot('tune', ...ARGS), plan: allot('plan', ...ARGS) };
  const { current, options } = answerOf(commands.tune) as TuneAnswer;
  ok(current && options.length > 0, 'tune found nothing.');
  deepEqual(grantIn(current.plan), grantIn(answerOf(commands.plan) as PlanAnswer));
  const runs = interleave(20, commands);
  return [
    ratioFigure(
      '`tune` on 20 node shapes, over `plan`',
      { name: '`tune`', samples: runs.tune.milliseconds },
      { name: '`plan`', samples: runs.plan.milliseconds },
      'ms',
      { atMost: 3 },
    ),
  ];
};
