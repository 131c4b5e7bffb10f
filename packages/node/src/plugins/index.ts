import { failed, noted, type Checked, type Diagnostic, type Origin } from '@allot/core';
import { register, type Registry } from '@allot/registry';
import { describeThrown, guardPlugin } from '@allot/registry/guard';
import * as E from 'fp-ts/Either';
import { pipe } from 'fp-ts/function';
import * as O from 'fp-ts/Option';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { importFile } from './import-file';
import { resolvePlugin } from './resolve';
import { report } from './rules';

export { PluginFailure } from '@allot/registry/guard';
export { pluginRules } from './rules';

export interface PluginRequest {
  /** An npm package, or a path that starts with `./`, `../` or `/`. */
  readonly name: string;
  readonly options?: unknown;
  /** The folder to resolve the name from. */
  readonly from: string;
  readonly origin?: Origin;
}

export interface LoadedPlugins {
  readonly registry: Registry;
  /** By plugin name: the file that it was loaded from. */
  readonly paths: ReadonlyMap<string, string>;
}

function missing({ name, from, origin }: PluginRequest): Diagnostic {
  const isPath = /^[./]/.test(name);
  const remedy = existsSync(resolve(from, name))
    ? isPath
      ? 'Name the built JavaScript file, or a folder whose package.json has a "main" that exists.'
      : `Write ./${name}: without the ./ it names an npm package.`
    : isPath
      ? 'Correct the path.'
      : 'Check the name, and install the package in that folder with npm.';
  return report('plugin-missing', `Plugin ${name} cannot be found from ${resolve(from)}.`, { origin, remedy });
}

const hasDefault = (exported: unknown): exported is { readonly default: unknown } =>
  typeof exported === 'object' && exported !== null && 'default' in exported;

const isFactory = (exported: unknown): exported is (options: unknown) => unknown => typeof exported === 'function';

async function evaluate(file: string, { name, options }: PluginRequest): Promise<E.Either<string, unknown>> {
  try {
    const loaded: unknown = await importFile(file);
    if (!hasDefault(loaded)) return E.left(`Plugin ${name} has no default export.`);
    // CommonJS that was compiled from an ES module arrives with `default` inside `default`.
    const exported = hasDefault(loaded.default) ? loaded.default.default : loaded.default;
    if (isFactory(exported)) return E.right(await exported(options));
    return options === undefined ? E.right(exported) : E.left(`Plugin ${name} is given options, but takes none.`);
  } catch (error) {
    return E.left(`Plugin ${name} failed to load: ${describeThrown(error)}`);
  }
}

async function add(loaded: LoadedPlugins, request: PluginRequest): Promise<E.Either<Diagnostic, LoadedPlugins>> {
  const file = await resolvePlugin(request.name, resolve(request.from));
  if (O.isNone(file)) return E.left(missing(request));
  // A plugin named by both a flag and the configuration is loaded once.
  if (request.options === undefined && [...loaded.paths.values()].includes(file.value)) return E.right(loaded);
  return pipe(
    await evaluate(file.value, request),
    E.flatMap((exported) => guardPlugin(exported, request.name)),
    E.flatMap((plugin) =>
      pipe(
        register(loaded.registry, plugin),
        E.map((registry) => ({ registry, paths: new Map([...loaded.paths, [plugin.name, file.value]]) })),
      ),
    ),
    E.mapLeft((message) => report('plugin-rejected', message, { origin: request.origin })),
  );
}

/**
 * Runs the plugins' code and registers them, in order. From then on, one that throws or gives a malformed result
 * raises `PluginFailure`.
 */
export async function loadPlugins(
  registry: Registry,
  requests: readonly PluginRequest[],
): Promise<Checked<LoadedPlugins>> {
  let loaded: LoadedPlugins = { registry, paths: new Map() };
  const faults: Diagnostic[] = [];
  for (const request of requests) {
    const result = await add(loaded, request);
    if (E.isLeft(result)) faults.push(result.left);
    else loaded = result.right;
  }
  return faults.length > 0 ? failed(faults) : noted(loaded);
}
