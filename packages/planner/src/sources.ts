import { fileOrigin, type OpenFile, type Reading, type SourceFile } from '@allot/core';
import { contributions, type Reader, type Registry } from '@allot/registry';
import * as E from 'fp-ts/Either';
import { recording } from './recording';
import { report } from './rules';

export interface Folder {
  readonly path: string;
  /** The names of the files in it. */
  readonly names: readonly string[];
}

/** Files that the user named, or a folder to choose from. */
export type InputSource = { readonly files: readonly SourceFile[] } | { readonly folder: Folder };

/** What one file gave. */
export interface FileReading extends Reading {
  /** The file, and those that it named. */
  readonly paths?: readonly string[];
}

// A later plugin gets the first look, so that it can claim what a general reader would also take.
const readerOf = (readers: readonly Reader[], file: SourceFile): Reader | undefined =>
  readers.findLast(({ fileNames }) => fileNames.includes(file.name)) ?? readers.findLast((one) => one.accepts(file));

function readFile(readers: readonly Reader[], file: SourceFile, open: OpenFile): FileReading {
  const reader = readerOf(readers, file);
  const named = recording(open);
  if (reader) return { ...reader.read(file, named.open), paths: [file.path, ...named.opened] };
  const message = file.text.trim() === '' ? 'This file is empty.' : 'This is no kind of file that allot reads.';
  const remedy = '`allot plugins` lists the readers. A spark-submit script goes to --job.';
  return { diagnostics: [report('file-unknown', message, { origin: fileOrigin(file.path), remedy })] };
}

function readNames(
  readers: readonly Reader[],
  folder: Folder,
  names: readonly string[],
  open: OpenFile,
): FileReading[] {
  const isStandard = (name: string): boolean => readers.some(({ fileNames }) => fileNames.includes(name));
  return names.flatMap((name) => {
    const opened = open(folder.path === '.' ? name : `${folder.path.replace(/[\\/]+$/, '')}/${name}`);
    if (E.isLeft(opened)) return isStandard(name) ? { diagnostics: [opened.left.diagnostic] } : [];
    return readerOf(readers, opened.right) ? readFile(readers, opened.right, open) : [];
  });
}

/** Reads the files in a folder that have one of the standard names `wanted`, in that order. */
export const readStandardFiles = (
  registry: Registry,
  folder: Folder,
  wanted: readonly string[],
  open: OpenFile,
): readonly FileReading[] =>
  readNames(
    contributions(registry, 'reader'),
    folder,
    [...new Set(wanted)].filter((name) => folder.names.includes(name)),
    open,
  );

const MOST_CANDIDATES = 200;

function readFolder(registry: Registry, folder: Folder, open: OpenFile): readonly FileReading[] {
  const readers = contributions(registry, 'reader');
  const standardNames = readers.flatMap(({ fileNames }) => fileNames);
  const standard = readStandardFiles(registry, folder, standardNames, open);
  if (standard.length > 0) return standard;
  // Cloud descriptions and saved replies have no standard name.
  const candidates = folder.names.filter((name) => /\.(json|ya?ml|xml|properties|conf)$/i.test(name));
  const others = readNames(readers, folder, candidates.toSorted().slice(0, MOST_CANDIDATES), open);
  if (others.length > 0) return others;
  const remedy = 'Name the folder that holds files such as yarn-site.xml, or name the files themselves.';
  return [{ diagnostics: [report('nothing-to-read', `${folder.path} holds no file that allot reads.`, { remedy })] }];
}

export const readSource = (registry: Registry, source: InputSource, open: OpenFile): readonly FileReading[] =>
  'folder' in source
    ? readFolder(registry, source.folder, open)
    : source.files.map((file) => readFile(contributions(registry, 'reader'), file, open));
