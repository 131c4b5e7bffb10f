import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Inputs stay here after a run, for profiling. */
export const scratch = (...names: readonly string[]): string => join(__dirname, '..', 'target', ...names);

/** Gives the path of the new file. */
export function save(name: string, text: string): string {
  const path = scratch(name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}
