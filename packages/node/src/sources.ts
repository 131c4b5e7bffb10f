import { failed, noted, type Checked, type Diagnostic, type Inputs, type Noted } from '@allot/core';
import type { Folder, InputSource, Side } from '@allot/planner';
import * as E from 'fp-ts/Either';
import { readdirSync, statSync } from 'node:fs';
import { join, normalize, resolve } from 'node:path';
import { openError, readNamedFile } from './files';
import { report } from './rules';
import { fetchResourceManager } from './url';

export const isFolder = (cwd: string, path: string): boolean =>
  E.getOrElse(() => false)(E.tryCatch(() => statSync(resolve(cwd, path)).isDirectory(), String));

const listFolder = (cwd: string, path: string): E.Either<Diagnostic, Folder> =>
  E.tryCatch(
    () => ({ path: normalize(path).replace(/^\.\/$/, '.'), names: readdirSync(resolve(cwd, path)) }),
    (error) => openError(path, error).diagnostic,
  );

export const isUrl = (from: string): boolean => /^https?:\/\//i.test(from);

/** Opens what `--from` names: a folder, a file, `-`, or a ResourceManager. */
export async function openSource(cwd: string, from: string): Promise<Checked<InputSource>> {
  if (isUrl(from)) {
    const fetched = await fetchResourceManager(from);
    return E.isLeft(fetched) ? fetched : noted({ files: fetched.right.value }, fetched.right.diagnostics);
  }
  if (from !== '-' && isFolder(cwd, from)) {
    const folder = listFolder(cwd, from);
    return E.isLeft(folder) ? failed([folder.left]) : noted({ folder: folder.right });
  }
  const file = readNamedFile(cwd, from);
  if (E.isRight(file)) return noted({ files: [file.right] });
  // What precedes an @ may be a password.
  const isAddress = file.left.reason === 'missing' && /^[^/]+:\d+\/?$|:\/\/|:.*@/.test(from);
  const message = 'There is no such path. The address of a ResourceManager starts with http:// or https://.';
  return failed([isAddress ? report('path-missing', message) : file.left.diagnostic]);
}

const VARIABLES: Readonly<Record<Side, readonly (readonly [variable: string, below?: string])[]>> = {
  cluster: [['HADOOP_CONF_DIR'], ['YARN_CONF_DIR']],
  job: [['SPARK_CONF_DIR'], ['SPARK_HOME', 'conf']],
};

/** The folders that the environment names for each side. */
export function environmentFolders(
  cwd: string,
  environment: Inputs['environment'],
): Noted<Partial<Record<Side, Folder>>> {
  const diagnostics: Diagnostic[] = [];
  const folderFor = (side: Side): Folder | undefined => {
    const folders = VARIABLES[side].flatMap(([variable, below = '']) => {
      const path = environment[variable];
      if (!path) return [];
      const folder = listFolder(cwd, join(path, below));
      if (E.isRight(folder)) return folder.right;
      // A Spark installed by pip has no conf folder, and that is no fault.
      if (below === '') diagnostics.push(report('environment-folder', `$${variable} is not a readable folder.`));
      return [];
    });
    return folders.find(({ names }) => side === 'job' || names.includes('yarn-site.xml')) ?? folders[0];
  };
  return { value: { cluster: folderFor('cluster'), job: folderFor('job') }, diagnostics };
}
