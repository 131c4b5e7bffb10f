import { builtInRegistry } from '@allot/node';
import { gather, load, textFiles } from '../index';

export const siteOf = (nodes: string[], more: object = {}, registry = builtInRegistry) =>
  load(registry, gather(registry, { ...textFiles({}), nodes, ...more }));

/** A bare `spark.k=v` stands for `--conf spark.k=v`. */
export const jobOf = (line: string, application = 'app.jar') => [
  ...line
    .split(' ')
    .filter(Boolean)
    .flatMap((word) => (word.startsWith('spark.') ? ['--conf', word] : word)),
  application,
];

export const README_NODES = ['10:memory=53g,vcores=16'];

export const README_JOB =
  '--num-executors 29 --executor-cores 5 --executor-memory 16g spark.executor.memoryOverhead=2g';
