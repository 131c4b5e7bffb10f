// Plain JavaScript, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '..', '..');
export const COMMAND = join(ROOT, 'packages', 'cli', 'dist', 'allot.js');

/** @type {(command: string) => void} */
function run(command) {
  // Standard output belongs to the command that the user asked for.
  const { status } = spawnSync(command, { cwd: ROOT, shell: true, stdio: ['ignore', 2, 2] });
  if (status !== 0) process.exit(2);
}

/** @type {(path: string) => Record<string, { version?: string, optional?: boolean } | undefined>} */
const packagesIn = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {});

/** @type {() => boolean} */
function isInstalled() {
  const installed = packagesIn(join(ROOT, 'node_modules', '.package-lock.json'));
  return Object.entries(packagesIn(join(ROOT, 'package-lock.json'))).every(
    ([path, locked]) =>
      path === '' || locked?.optional || (path in installed && installed[path]?.version === locked?.version),
  );
}

/** @type {(path: string) => number} */
const modified = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

/** @type {(folder: string) => string[]} */
const within = (folder) =>
  existsSync(folder)
    ? readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => join(folder, name))
    : [];

/** @type {() => boolean} */
function isBundled() {
  const packages = readdirSync(join(ROOT, 'packages')).map((name) => join(ROOT, 'packages', name, 'src'));
  const sources = [join(ROOT, 'package-lock.json'), ...[import.meta.dirname, ...packages].flatMap(within)];
  const bundled = modified(COMMAND);
  return sources.every((source) => modified(source) < bundled);
}

/**
 * Installs the locked dependencies and bundles the command, each only if it is missing or stale.
 * @type {() => void}
 */
export function getReady() {
  if (!isInstalled()) {
    console.error('Installing dependencies…');
    run('npm install --no-save --global=false --include=dev --ignore-scripts --loglevel=error');
  }
  if (!isBundled()) run('node -r esbuild-register tools/bundle/bundle.ts');
}
