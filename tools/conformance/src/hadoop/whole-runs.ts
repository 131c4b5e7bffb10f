import type { Verdict } from '@allot/core';
import { plan } from '@allot/planner';
import * as fc from 'fast-check';
import { hadoopXml, siteOf, type Nodes, type Sizes } from '../scenario';
import { okOf, type Suite } from '../suite';
import { queueFile } from './one-queue';

interface Submission {
  readonly files: Readonly<Record<string, string>>;
  readonly nodes: Nodes;
  readonly executors: number;
  readonly args: readonly string[];
}

interface RealRun {
  readonly exit?: number;
  readonly exception?: unknown;
  readonly am?: Sizes;
  readonly executors?: readonly Sizes[];
  readonly job?: { readonly executors: number };
}

// The release of Hadoop in the whole-run oracle; the suite's own version is Spark's.
const HADOOP = '3.3.6';

const submission = (executors: number, memory: string, mode: string): Submission => ({
  files: {
    'yarn-site.xml': hadoopXml({ 'minimum-allocation-mb': 256, 'maximum-allocation-mb': 2048 }, 'yarn.scheduler.'),
    ...queueFile('default'),
  },
  nodes: { count: 2, resource: { 'memory-mb': 2048, vcores: 4 } },
  executors,
  args: `--master yarn --deploy-mode ${mode} --driver-memory 512m --num-executors ${executors} --executor-memory ${memory} app.jar`.split(
    ' ',
  ),
});

// 640m and its overhead are exactly 1024 MiB, and 1664m is exactly the maximum.
const SUBMISSIONS = [
  submission(3, '640m', 'cluster'),
  submission(3, '641m', 'client'),
  submission(1, '1665m', 'client'),
];

function verdictOf({ exit, exception, job }: RealRun, wanted: number): Verdict | 'fails' {
  if (exit === 0 && job) return job.executors < wanted ? 'runs-short' : 'runs';
  return /above the max threshold/.test(JSON.stringify(exception ?? '')) ? 'refused' : 'fails';
}

/** A real spark-submit on a MiniYARNCluster. A run takes too long for the slice. */
export const wholeRuns: Suite<Submission, RealRun> = {
  name: 'whole-runs',
  kind: 'runs',
  oracle: 'whole',
  versions: ['3.5.9'],
  counts: { full: SUBMISSIONS.length, slice: 0, recorded: SUBMISSIONS.length },
  examples: SUBMISSIONS,
  inputs: () => fc.constantFrom(...SUBMISSIONS),
  observe: async ({ files, nodes, args }, oracle) =>
    okOf(await oracle.ask<RealRun>({ op: 'whole', files, nodes, args })),
  real({ input, observed }) {
    const verdict = verdictOf(observed, input.executors);
    return verdict === 'refused' ? { verdict } : { verdict, am: observed.am, executors: observed.executors };
  },
  allot({ input: { files, nodes, args } }) {
    const { verdict, roles } = plan(siteOf({ files, nodes: [nodes] }, HADOOP), {
      job: args,
      user: 'u1',
      remedies: false,
    });
    if (verdict === 'refused') return { verdict };
    const { granted, placed = 0 } = roles['executor'] ?? {};
    return {
      verdict,
      am: roles['application-master']?.granted,
      executors: Array.from({ length: placed }, () => granted),
    };
  },
  tags: ({ input, observed }) => [`verdict: ${verdictOf(observed, input.executors)}`],
};
