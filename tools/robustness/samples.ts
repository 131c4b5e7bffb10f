import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

/** Every sample holds this password, where real files hold theirs. */
export const SECRET = 'hunter2pw';

export type Files = Readonly<Record<string, string | Uint8Array>>;

export interface Sample {
  readonly name: string;
  readonly files: Readonly<Record<string, string>>;
}

const FIXTURES = join(__dirname, 'fixtures');

export function sample(name: string): Sample {
  const read = (file: string): [string, string] => [file, readFileSync(join(FIXTURES, name, file), 'utf8')];
  return { name, files: Object.fromEntries(readdirSync(join(FIXTURES, name)).sort().map(read)) };
}

/** Valid folders that hold every format between them. */
export const SAMPLES: readonly Sample[] = readdirSync(FIXTURES).sort().map(sample);

/** The arguments that give the job, when `file` is the one of interest. */
export const jobFor = (file: string): readonly string[] =>
  file.startsWith('job.') ? ['--job', file] : ['--', '--num-executors', '40', '--queue', 'etl', 'report.jar'];

/** The arguments that make allot read a sample, when `file` is the one of interest. */
export const clusterFor = (file: string): readonly string[] =>
  file === 'allot.config.json' ? ['--from', '.', '--config', file] : ['--from', '.', '--no-config'];
