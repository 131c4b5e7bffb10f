import type { PlanAnswer } from '@allot/core';
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ROOT } from '../workspace/packages';
import { install, newProject, run, write } from './shell';

export type Command = readonly [string, ...string[]];

export const commandIn = (project: string): string => join(project, 'node_modules', '.bin', 'allot');

export const planWith = (cwd: string, command: Command, args: string): PlanAnswer =>
  JSON.parse(run(cwd, ...command, 'plan', '--format', 'json', ...args.split(' '))) as PlanAnswer;

const SITE = `<?xml version="1.0" encoding="GBK"?>
<configuration><!-- \xc4\xda\xb4\xe6 -->
  <property><name>yarn.scheduler.maximum-allocation-mb</name><value>54272</value></property>
</configuration>`;

const EMR = '- Classification: spark-defaults\n  ConfigurationProperties:\n    spark.executor.memoryOverhead: 2g\n';

const PLUGIN = `export default { name: 'import-only', version: '1.0.0', apiVersion: 1, contributions: [] };`;

/** Plans from GBK, from YAML and with an ES module, since each of them needs a part that is loaded on demand. */
export function plansAJob(scratch: string, command: Command): void {
  const cwd = mkdtempSync(join(scratch, 'job-'));
  const manifest = '{ "name": "self", "exports": { "import": "./plugin.mjs" } }';
  write(cwd, { 'emr.yaml': EMR, 'package.json': manifest, 'plugin.mjs': PLUGIN });
  writeFileSync(join(cwd, 'yarn-site.xml'), SITE, 'latin1');
  const cluster = '-f yarn-site.xml -f emr.yaml --nodes 10:memory=53g,vcores=16 --plugin self';
  const { roles } = planWith(cwd, command, `${cluster} -- --num-executors 29 --executor-memory 16g app.jar`);
  assert.deepEqual([roles['executor']?.granted?.['memory-mb'], roles['executor']?.placed], [18432, 20]);
}

const gitUrl = (): string => `git+${pathToFileURL(ROOT).href}#${run(ROOT, 'git', 'rev-parse', 'HEAD').trim()}`;

export function fromGit(scratch: string): void {
  const project = newProject(scratch, 'git');
  install(project, gitUrl());
  plansAJob(scratch, [commandIn(project)]);
}

export function fromGitGlobally(scratch: string): void {
  const prefix = join(scratch, 'global');
  install(scratch, '--global', '--prefix', prefix, gitUrl());
  plansAJob(scratch, [join(prefix, 'bin', 'allot')]);
}

/** conda-forge's build where micromamba is at hand, and otherwise the npm package. */
function fetchNode(scratch: string, major: number): string {
  const folder = join(scratch, `node-${major}`);
  if (spawnSync('micromamba', ['--version']).status === 0) {
    run(scratch, 'micromamba', 'create', '-y', '-q', '-p', folder, '-c', 'conda-forge', `nodejs=${major}`);
    return join(folder, 'bin', 'node');
  }
  install(newProject(scratch, `node-${major}`), `node@${major}`);
  return join(folder, 'node_modules', '.bin', 'node');
}

export function onNode(scratch: string, project: string, major: number): void {
  const node = fetchNode(scratch, major);
  assert.match(run(scratch, node, '--version'), new RegExp(`^v${major}\\.`));
  plansAJob(scratch, [node, commandIn(project)]);
}
