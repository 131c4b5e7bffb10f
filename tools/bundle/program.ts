import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

/** Compiling is most of a run's time, so the bundle comes with V8's code cache for the Node that built it. */
export interface Program {
  readonly run: () => void;
  /** The cache for what has run so far. */
  readonly cache: () => Buffer;
}

export const mainIn = (folder: string): string => join(folder, 'main.js');

export const cacheIn = (folder: string): string =>
  join(folder, `main.${process.version}-${process.platform}-${process.arch}.cache`);

/**
 * `main.js` is ASCII, which is read much faster than UTF-8. Its first line is a digest of the rest, since V8 itself
 * would accept a cache of any text of that length.
 */
export function compile(folder: string): Program {
  const filename = mainIn(folder);
  const source = readFileSync(filename, 'latin1');
  const stamp = Buffer.from(source.slice(0, source.indexOf('\n')));
  const stored = existsSync(cacheIn(folder)) ? readFileSync(cacheIn(folder)) : undefined;
  const cachedData = stored?.subarray(0, stamp.length).equals(stamp) ? stored.subarray(stamp.length) : undefined;
  const script = new Script(source, { filename, cachedData });
  return {
    run: () => (script.runInThisContext() as (require: NodeJS.Require) => void)(createRequire(filename)),
    cache: () => Buffer.concat([stamp, script.createCachedData()]),
  };
}
