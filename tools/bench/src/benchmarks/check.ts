import type { QueuesAnswer } from '@allot/core';
import { deepEqual } from 'node:assert/strict';
import { ratioFigure, type Benchmark } from '../figure';
import { ownClassPath, quickJvm } from '../java';
import { allot, answerOf, interleave, outputOf } from '../processes';
import { queueFile } from '../queue-files';

const shares = (queues: readonly (readonly unknown[])[]): ReadonlyMap<unknown, string> =>
  new Map(queues.map(([path, share]) => [path, Number(share).toFixed(6)]));

/** Both must load the file, and find the same queues with the same shares in it. */
export const check: Benchmark = () => {
  const file = queueFile(500);
  const jvm = quickJvm({ main: 'LoadQueues', classPath: ownClassPath(), args: [file] });
  const { queues } = answerOf(allot('queues', file)) as QueuesAnswer;
  const lines = outputOf(jvm).trim().split('\n');
  deepEqual(
    shares(queues.map(({ path, guaranteedFraction }) => [path, guaranteedFraction])),
    shares(lines.map((line) => line.split(' '))),
  );

  const runs = interleave(11, { jvm, check: allot('check', file) });
  return [
    ratioFigure(
      'The real scheduler loading 500 queues, over `check`',
      { name: 'JVM', samples: runs.jvm.milliseconds },
      { name: 'allot', samples: runs.check.milliseconds },
      'ms',
      { atLeast: 10 },
    ),
  ];
};
