import { existsSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';

export const CONFIG_NAME = 'allot.config.json';

export interface Search {
  readonly found?: string;
  /** Nearer files that lie in an excluded folder. */
  readonly skipped: readonly string[];
}

const upwardFrom = (folder: string): readonly string[] =>
  dirname(folder) === folder ? [folder] : [folder, ...upwardFrom(dirname(folder))];

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** The nearest configuration file at or above `cwd`. One among the examined files could name code to run. */
export function findConfig(cwd: string, excluded: readonly string[]): Search {
  const files = upwardFrom(resolve(cwd))
    .map((folder) => join(folder, CONFIG_NAME))
    .filter(existsSync);
  const examined = excluded.map((path) => resolve(cwd, path)).filter(existsSync);
  const isExamined = (file: string): boolean =>
    examined.some((folder) => isWithin(realpathSync(folder), realpathSync(dirname(file))));
  return { found: files.find((file) => !isExamined(file)), skipped: files.filter(isExamined) };
}
