import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Without what `npm run` adds, nothing of the checkout can stand in for what an installation lacks. */
const ENVIRONMENT = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_)|npm_config_local_prefix|NODE_PATH|(HADOOP|YARN|SPARK)_)/.test(name),
    ),
  ),
  PATH: (process.env['PATH'] ?? '')
    .split(delimiter)
    .filter((folder) => !folder.includes('node_modules'))
    .join(delimiter),
};

/** The standard output of a command that must succeed. */
export function run(cwd: string, program: string, ...args: readonly string[]): string {
  const { status, stdout, stderr, error } = spawnSync(program, args, { cwd, env: ENVIRONMENT, encoding: 'utf8' });
  assert.ok(status === 0, `${program} ${args.join(' ')} failed in ${cwd}:\n${error?.message ?? stdout + stderr}`);
  return stdout;
}

export const install = (cwd: string, ...args: readonly string[]): string =>
  run(cwd, 'npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...args);

export function write(folder: string, files: Readonly<Record<string, string>>): void {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

export function newProject(parent: string, name: string): string {
  const folder = join(parent, name);
  mkdirSync(folder);
  write(folder, { 'package.json': '{ "private": true }' });
  return folder;
}
