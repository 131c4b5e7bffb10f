import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../workspace/packages';
import { median } from './figure';
import { save } from './scratch';

export interface Command {
  readonly words: readonly string[];
  readonly input?: string;
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
}

/** By round. */
export interface Runs {
  readonly milliseconds: number[];
  readonly megabytes: number[];
}

// Nothing else is inherited: NODE_EXTRA_CA_CERTS alone slows `node -e 0` enough to flatter every ratio over it.
const ENVIRONMENT = { PATH: process.env['PATH'], HOME: process.env['HOME'], USER: 'bench' };

const ALLOT = join(ROOT, 'packages', 'cli', 'dist', 'allot.js');

/** The bundled command, started as its installed link starts it. */
export const allot = (...args: readonly string[]): Command => ({ words: [ALLOT, ...args] });

export const BARE_NODE: Command = { words: ['node', '-e', '0'] };

/** Throws unless it exits with 0. */
export function outputOf({ words: [program = '', ...args], input, cwd = ROOT, env = ENVIRONMENT }: Command): string {
  const options = { input, cwd, env, encoding: 'utf8', maxBuffer: Infinity, timeout: 300_000 } as const;
  const { error, status, stdout, stderr } = spawnSync(program, args, options);
  if (error) throw new Error(`${program} did not run: ${error.message}`);
  if (status !== 0) throw new Error(`${program} ended with ${status}.\n${stdout.slice(-2000)}${stderr.slice(-2000)}`);
  return stdout;
}

/** What an allot command answers as JSON. */
export const answerOf = ({ words }: Command): unknown =>
  JSON.parse(outputOf({ words: words.toSpliced(2, 0, '--format', 'json') }));

function measure(command: Command): { milliseconds: number; megabytes: number } {
  const report = save('peak.txt', '');
  const start = performance.now();
  outputOf({ ...command, words: ['time', '--format=%M', `--output=${report}`, ...command.words] });
  const milliseconds = performance.now() - start;
  return { milliseconds, megabytes: (Number(readFileSync(report, 'utf8')) * 1024) / 1e6 };
}

/** Runs the commands in turn, each round starting with the next one. Times are net of the cost of measuring. */
export function interleave<Name extends string>(rounds: number, commands: Record<Name, Command>): Record<Name, Runs> {
  const overhead = median(Array.from({ length: 9 }, () => measure({ words: ['true'] }).milliseconds));
  const sides = Object.entries<Command>(commands).map(([name, command]) => {
    const runs: Runs = { milliseconds: [], megabytes: [] };
    return { name, command, runs };
  });
  for (let round = 0; round < rounds; round++) {
    const first = round % sides.length;
    for (const { command, runs } of [...sides.slice(first), ...sides.slice(0, first)]) {
      const { milliseconds, megabytes } = measure(command);
      runs.milliseconds.push(milliseconds - overhead);
      runs.megabytes.push(megabytes);
    }
  }
  return Object.fromEntries(sides.map(({ name, runs }) => [name, runs])) as Record<Name, Runs>;
}
