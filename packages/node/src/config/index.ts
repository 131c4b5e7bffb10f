import { failed, fileOrigin, noted, type Checked, type Diagnostic, type Diagnostics, type Sourced } from '@allot/core';
import { parseStructured, type Structured } from '@allot/formats';
import * as E from 'fp-ts/Either';
import { pipe } from 'fp-ts/function';
import { dirname, isAbsolute, relative, resolve } from 'node:path';
import { readNamedFile } from '../files';
import type { PluginRequest } from '../plugins';
import { decodeConfig, type StoredConfig } from './decode';
import { CONFIG_NAME, findConfig } from './find';
import { report } from './rules';

export { configRules } from './rules';

/** What allot.config.json says. Relative paths start in the working folder. */
export interface ProjectConfig {
  readonly path: string;
  readonly plugins: readonly PluginRequest[];
  readonly calculator?: Sourced<string>;
  readonly workload?: string;
  readonly from: readonly string[];
  readonly nodes: readonly string[];
  readonly versions: Readonly<Record<string, string>>;
  readonly ignore: readonly string[];
}

export interface ConfigOptions {
  readonly cwd: string;
  /** The file to read. Without it, the nearest allot.config.json at or above `cwd`. */
  readonly path?: string;
  /** The folders being examined. No file is taken from them unless `path` names it. */
  readonly excluded: readonly string[];
}

function interpret(cwd: string, path: string, document: Structured, stored: StoredConfig): ProjectConfig {
  const { plugins = [], calculator, from = [], nodes = [], versions = {}, ignore = [] } = stored;
  const folder = dirname(resolve(cwd, path));
  const locate = (source: string): string =>
    source === '-' || /^\w+:\/\//.test(source) || isAbsolute(source)
      ? source
      : relative(cwd, resolve(folder, source)) || '.';
  return {
    path,
    plugins: plugins.map((plugin, index) => ({
      ...(typeof plugin === 'string' ? { name: plugin } : plugin),
      from: folder,
      origin: document.get('plugins', index).origin(),
    })),
    ...(calculator !== undefined && {
      calculator: { key: 'calculator', value: calculator, origin: document.get('calculator').origin() },
    }),
    workload: stored.workload,
    from: from.map(locate),
    nodes,
    versions,
    ignore,
  };
}

const readConfig = (cwd: string, path: string): E.Either<Diagnostics, ProjectConfig> =>
  pipe(
    readNamedFile(cwd, path),
    E.mapLeft(({ diagnostic }) => diagnostic),
    E.flatMap(({ text }) => parseStructured({ path, name: CONFIG_NAME, text })),
    E.mapLeft((fault) => [fault]),
    E.flatMap((document) =>
      pipe(
        decodeConfig(document),
        E.map((stored) => interpret(cwd, path, document, stored)),
      ),
    ),
  );

const skippedNote = (path: string): Diagnostic =>
  report('config-skipped', `${path} is not used, because it lies among the files being examined.`, {
    origin: fileOrigin(path),
    remedy: 'If you trust it, name it with --config.',
  });

/** Finds and reads allot's own configuration. It runs no plugin. */
export function loadConfig({ cwd, path, excluded }: ConfigOptions): Checked<ProjectConfig | undefined> {
  const { found, skipped } = path === undefined ? findConfig(cwd, excluded) : { found: path, skipped: [] };
  const notes = skipped.map((file) => skippedNote(relative(cwd, file)));
  if (found === undefined) return noted(undefined, notes);
  return pipe(
    readConfig(cwd, path ?? relative(cwd, found)),
    E.match(
      (faults): Checked<ProjectConfig> => failed([...notes, ...faults]),
      (config) => noted(config, notes),
    ),
  );
}
