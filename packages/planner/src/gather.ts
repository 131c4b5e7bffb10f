import {
  flagOrigin,
  type Diagnostic,
  type Inputs,
  type NodeGroup,
  type OpenFile,
  type Reading,
  type Setting,
  type Sourced,
} from '@allot/core';
import type { Registry } from '@allot/registry';
import * as E from 'fp-ts/Either';
import { parseNodeSpec } from './node-spec';
import { report } from './rules';
import { readSource, readStandardFiles, type FileReading, type Folder, type InputSource } from './sources';
import { textFiles } from './text-files';

export type Side = 'cluster' | 'job';

export interface GatherOptions {
  /** Settings merge and the later wins; a later list of nodes replaces an earlier one. */
  readonly sources?: readonly InputSource[];
  /** Where to look for a side that no source supplies. */
  readonly defaults?: Readonly<Partial<Record<Side, Folder>>>;
  readonly open?: OpenFile;
  /** As `--nodes` takes them. They replace the nodes of every source. */
  readonly nodes?: readonly string[];
  /** Each `KEY=VALUE`. */
  readonly overrides?: readonly string[];
  readonly environment?: Inputs['environment'];
  /** By system, such as `{ hadoop: '3.3' }`. They beat what a source says. */
  readonly versions?: Readonly<Record<string, string | undefined>>;
  readonly calculator?: string | Sourced<string>;
}

/** The standard files of a side: a plugin with a workload reads the job's, and the others the cluster's. */
const namesOf = ({ plugins }: Registry, side: Side): readonly string[] =>
  plugins
    .filter(({ contributions }) => contributions.some(({ kind }) => kind === 'workload') === (side === 'job'))
    .flatMap(({ contributions }) => contributions.flatMap((one) => (one.kind === 'reader' ? one.fileNames : [])));

const namesIn = (readings: readonly Reading[]): readonly string[] =>
  readings.flatMap(({ files = [], documents = [], nodes }) => [
    ...[...files, ...documents].map(({ name }) => name),
    ...(nodes ? ['nodes'] : []),
  ]);

const neededFallbacks = (readings: readonly Reading[]): readonly Reading[] =>
  readings.flatMap((one) => {
    const supplied = one.fallbacks ? namesIn(readings.filter((other) => other !== one)) : [];
    return (one.fallbacks ?? []).filter(({ lacking }) => !supplied.includes(lacking)).map(({ reading }) => reading);
  });

function readDefaults(
  registry: Registry,
  options: GatherOptions,
  given: readonly Reading[],
  open: OpenFile,
): FileReading[] {
  const supplied = namesIn([
    ...given,
    ...given.flatMap(({ fallbacks = [] }) => fallbacks.map(({ reading }) => reading)),
  ]);
  return (['cluster', 'job'] as const).flatMap((side) => {
    const [folder, names] = [options.defaults?.[side], namesOf(registry, side)];
    const isSupplied = names.some((name) => supplied.includes(name));
    return folder && !isSupplied ? readStandardFiles(registry, folder, names, open) : [];
  });
}

function parseOverride(text: string): E.Either<Diagnostic, Setting> {
  const [, key, value = ''] = /^\s*([^=\s]+)\s*=(.*)$/s.exec(text) ?? [];
  // The text is not shown: it could be a secret that lost its key.
  return key === undefined
    ? E.left(report('usage', '-D takes KEY=VALUE, and one of them has no key or no =.'))
    : E.right({ key, value, origin: flagOrigin('-D') });
}

/** A lone count and a lone size complete each other, whichever of the two the flag gives. */
function mergeNodes(fromFlags: readonly NodeGroup[], fromFiles: readonly NodeGroup[]): readonly NodeGroup[] {
  const [flag, file] = [fromFlags[0], fromFiles[0]];
  if (flag === undefined) return fromFiles;
  if (file === undefined || fromFlags.length > 1 || fromFiles.length > 1) return fromFlags;
  const sized = flag.amounts.size === 0 && flag.label === undefined ? file : flag;
  return [{ ...sized, count: flag.count ?? (file.count || undefined) }];
}

const rights = <A>(results: readonly E.Either<Diagnostic, A>[]): A[] =>
  results.filter(E.isRight).map((one) => one.right);

const lefts = (results: readonly E.Either<Diagnostic, unknown>[]): Diagnostic[] =>
  results.filter(E.isLeft).map((one) => one.left);

/** Reads the sources and the user's options into one set of inputs. */
export function gather(registry: Registry, options: GatherOptions = {}): Inputs {
  const { open = textFiles({}).open, calculator, versions = {} } = options;
  const given = (options.sources ?? []).flatMap((source) => readSource(registry, source, open));
  const read = [...readDefaults(registry, options, given, open), ...given];
  const specs = (options.nodes ?? []).map(parseNodeSpec);
  const overrides = (options.overrides ?? []).map(parseOverride);
  const flagged = rights(specs);
  const readings: readonly FileReading[] = [...neededFallbacks([...read, ...flagged]), ...read];
  return {
    files: readings.flatMap(({ files = [] }) => files),
    documents: readings.flatMap(({ documents = [] }) => documents),
    submissions: readings.flatMap(({ submissions = [] }) => submissions),
    nodes: mergeNodes(
      flagged.flatMap(({ nodes = [] }) => nodes),
      readings.findLast(({ nodes }) => nodes !== undefined)?.nodes ?? [],
    ),
    labels: [...readings, ...flagged].flatMap(({ labels = [] }) => labels),
    versions: Object.fromEntries(
      [...readings.map((reading) => reading.versions ?? {}), versions]
        .flatMap((some) => Object.entries(some))
        .filter((entry): entry is [string, string] => entry[1] !== undefined),
    ),
    overrides: rights(overrides),
    environment: options.environment ?? {},
    calculator:
      typeof calculator === 'string'
        ? { key: '--calculator', value: calculator, origin: flagOrigin('--calculator') }
        : calculator,
    diagnostics: [
      ...[...readings, ...flagged].flatMap(({ diagnostics = [] }) => diagnostics),
      ...lefts(specs),
      ...lefts(overrides),
    ],
    paths: readings.flatMap(({ paths = [] }) => paths),
    open,
  };
}
