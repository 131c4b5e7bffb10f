import { run } from 'allot';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Files } from './samples';

export interface Result {
  readonly status: number;
  readonly stdout: string;
  /** Both streams. */
  readonly output: string;
}

export type Allot = (args: readonly string[], environment?: Readonly<Record<string, string>>) => Promise<Result>;

/** The command, run in this process. */
const allotIn =
  (cwd: string): Allot =>
  async (args, environment = {}) => {
    let [stdout, stderr] = ['', ''];
    const status = await run(args, {
      cwd,
      environment: { USER: 'ann', ALLOT_DEBUG: '1', ...environment },
      stdout: { write: (text) => void (stdout += text) },
      stderr: { write: (text) => void (stderr += text) },
    });
    return { status, stdout, output: stdout + stderr };
  };

export function writeFiles(folder: string, files: Files): void {
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
}

/** Gives `use` the command in a fresh folder that holds these files. */
export async function inFolder<A>(files: Files, use: (allot: Allot, folder: string) => Promise<A>): Promise<A> {
  const folder = mkdtempSync(join(tmpdir(), 'allot files '));
  try {
    writeFiles(folder, files);
    return await use(allotIn(folder), folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
