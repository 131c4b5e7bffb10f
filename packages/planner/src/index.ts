import type { Rule } from '@allot/core';
import { rules } from './rules';
import { tuneRules } from './tune/rules';

export { answer, judge, type Standards } from './answer';
export { check } from './check';
export { gather, type GatherOptions, type Side } from './gather';
export { plan, type PlanOptions } from './plan';
export { chooseWorkload, type JobOptions } from './question';
export { queues, type QueuesOptions } from './queues';
export { load, type Site } from './site';
export type { Folder, InputSource } from './sources';
export { textFile, textFiles } from './text-files';
export { diff, type DiffOptions } from './diff/diff';
export { tune, type TuneOptions } from './tune';

/** Every diagnostic that this package can report. */
export const plannerRules: readonly Rule[] = [...rules, ...tuneRules];
