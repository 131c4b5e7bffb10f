import type { PlanAnswer } from '@allot/core';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../workspace/packages';
import { allot } from './processes';

/** A configuration folder with ten nodes and three leaf queues. */
export const FOLDER = join(ROOT, 'examples', 'capacity');

export const FILES = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, readFileSync(join(FOLDER, name), 'utf8')]),
);

export const NODES = [{ count: 10, resource: { 'memory-mb': 54272, vcores: 16 } }];

/** It runs short, so allot also searches for remedies. */
export const JOB = [
  ...['--deploy-mode', 'cluster', '--queue', 'default'],
  ...['--num-executors', '29', '--executor-cores', '5', '--executor-memory', '17g', 'app.jar'],
];

export const PLAN = allot('plan', '--from', FOLDER, '--', ...JOB);

/** What allot and a ResourceManager must agree on. */
export interface Grant {
  readonly queue?: string;
  readonly am?: unknown;
  readonly executor?: unknown;
  readonly placed?: number;
}

export const grantIn = ({ queue, roles }: PlanAnswer): Grant => ({
  queue: queue?.path,
  am: roles['application-master']?.granted,
  executor: roles['executor']?.granted,
  placed: roles['executor']?.placed,
});

export const realGrant = ({ queue, am, executor, placed }: Grant): Grant => ({ queue, am, executor, placed });
