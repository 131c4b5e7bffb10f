import { buildSync } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../workspace/packages';
import type { Example } from './examples';

/** The same on every machine: no HADOOP_CONF_DIR, no colour, no real user name. */
const ENVIRONMENT = { PATH: process.env['PATH'], USER: 'user', ALLOT: join(ROOT, 'packages/cli/dist/allot.js') };

function output(command: readonly [string, ...string[]], cwd: string, statuses: readonly number[], input = ''): string {
  const [program, ...args] = command;
  const { status, stdout, stderr } = spawnSync(program, args, { cwd, input, env: ENVIRONMENT, encoding: 'utf8' });
  if (status === null || !statuses.includes(status))
    throw new Error(`It ended with status ${String(status)}:\n${stderr}`);
  return (stdout + stderr).replaceAll(`${ROOT}/`, '');
}

function runProgram(contents: string, cwd: string): string {
  const { outputFiles } = buildSync({
    stdin: { contents, loader: 'ts', resolveDir: ROOT },
    bundle: true,
    write: false,
    platform: 'node',
    format: 'esm',
    conditions: ['@allot/source'],
    banner: { js: `const require = process.getBuiltinModule('module').createRequire(${JSON.stringify(__filename)});` },
    logLevel: 'silent',
  });
  return output([process.execPath, '--input-type=module'], cwd, [0], outputFiles[0]?.text);
}

function runCommand(line: string, cwd: string): string {
  if (/https?:\/\//.test(line))
    throw new Error('A command that needs a server belongs in a bash block, which is not run.');
  return output(['bash', '--norc', '-o', 'pipefail', '-c', `allot() { node "$ALLOT" "$@"; }\n${line}`], cwd, [0, 1]);
}

/** What an example prints. It runs in a mirror of the workspace's root, so that the files it makes are thrown away. */
export function runExample({ language, scripts }: Example): string {
  const cwd = mkdtempSync(join(tmpdir(), 'allot-docs-'));
  try {
    for (const entry of readdirSync(ROOT, { withFileTypes: true })) {
      if (entry.isDirectory()) symlinkSync(join(ROOT, entry.name), join(cwd, entry.name));
    }
    return scripts.map((script) => (language === 'ts' ? runProgram : runCommand)(script, cwd)).join('');
  } finally {
    rmSync(cwd, { recursive: true });
  }
}
