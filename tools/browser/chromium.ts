import { run } from 'allot';
import { join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

export const ROOT = join(__dirname, '..', '..');

/** Debian's Chromium, unless CHROMIUM names another. */
export const launchChromium = (): Promise<Browser> =>
  chromium.launch({ executablePath: process.env['CHROMIUM'] ?? '/usr/bin/chromium' });

/** The HTML report of one command, run from the root of the repository. */
export async function htmlOf([command = '', ...args]: readonly string[]): Promise<string> {
  const written = { stdout: '', stderr: '' };
  const status = await run([command, '--format', 'html', '--no-config', ...args], {
    cwd: ROOT,
    environment: {},
    stdout: { write: (text) => void (written.stdout += text) },
    stderr: { write: (text) => void (written.stderr += text) },
  });
  if (status > 1) throw new Error(written.stderr);
  return written.stdout;
}

export const README_JOB: readonly string[] = (
  '--nodes 10:memory=53g,vcores=16 -- --master yarn --num-executors 29 --executor-cores 5 --executor-memory 16g ' +
  '--conf spark.executor.memoryOverhead=2g app.jar'
).split(' ');
