import { parseArgs } from 'node:util';

export const USAGE = `npm run conformance -- [OPTIONS]

  --suite NAME   only suites whose name starts so; repeatable
  --version V    only versions that start so, such as 3.4; repeatable
  --slice        the first cases of most suites
  --count N      N cases of each suite
  --seed S       the generators' seed (1)
  --case N       only the case with this number
  --input FILE   only the case in this JSON file
  --shrink N     shrink the first N differences of each suite (2)
  --jobs N       run N real systems at once (2)
  --record       rewrite the sample that the tests replay
  --list         name the suites`;

export interface Options {
  readonly suites: readonly string[];
  readonly versions: readonly string[];
  readonly size: 'full' | 'slice' | 'recorded';
  readonly count?: number;
  readonly seed: number;
  readonly only?: number;
  readonly inputFile?: string;
  readonly shrink: number;
  readonly jobs: number;
  readonly list: boolean;
}

function whole(flag: string, text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text)) return Number(text);
  throw new Error(`--${flag} takes a whole number, not "${text}".`);
}

export function parseOptions(args: string[]): Options {
  const [text, texts, flag] = [{ type: 'string' }, { type: 'string', multiple: true }, { type: 'boolean' }] as const;
  const numbers = { count: text, seed: text, case: text, shrink: text, jobs: text };
  const { values } = parseArgs({
    args,
    options: { ...numbers, suite: texts, version: texts, input: text, slice: flag, record: flag, list: flag },
  });
  return {
    suites: values.suite ?? [''],
    versions: values.version ?? [''],
    size: values.record ? 'recorded' : values.slice ? 'slice' : 'full',
    count: whole('count', values.count),
    seed: whole('seed', values.seed) ?? 1,
    only: whole('case', values.case),
    inputFile: values.input,
    shrink: whole('shrink', values.shrink) ?? 2,
    jobs: Math.max(1, whole('jobs', values.jobs) ?? 2),
    list: values.list ?? false,
  };
}
