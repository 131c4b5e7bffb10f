import type { PlanAnswer } from '@allot/core';
import { equal } from 'node:assert/strict';
import { grantIn } from '../example';
import { ratioFigure, type Benchmark } from '../figure';
import { allot, answerOf, interleave, type Command } from '../processes';

function planFor(count: number): Command {
  const command = allot('plan', '--nodes', '10000:memory=256g,vcores=64', '--', `--num-executors=${count}`, 'app.jar');
  equal(grantIn(answerOf(command) as PlanAnswer).placed, count);
  return command;
}

/** "The same time" allows 5% for noise. */
export const executors: Benchmark = () => {
  const { many, few } = interleave(40, { many: planFor(100_000), few: planFor(10) });
  return [
    ratioFigure(
      '`plan` for 100,000 executors, over 10',
      { name: 'many', samples: many.milliseconds },
      { name: 'few', samples: few.milliseconds },
      'ms',
      { atMost: 1.05 },
    ),
  ];
};
