import type { OpenFile, SourceFile } from '@allot/core';
import * as E from 'fp-ts/Either';
import { report } from './rules';
import type { InputSource } from './sources';

const baseName = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** A file that is already text. */
export const textFile = (path: string, text: string): SourceFile => ({
  path,
  name: baseName(path),
  bytes: new TextEncoder().encode(text),
  text: text.replace(/^\uFEFF/, ''),
});

/** A folder in memory, by file name, for a browser or a test. Spread it into the options of `gather`. */
export function textFiles(texts: Readonly<Record<string, string>>): { sources: InputSource[]; open: OpenFile } {
  const files = new Map(Object.entries(texts).map(([path, text]) => [path, textFile(path, text)]));
  return {
    sources: files.size === 0 ? [] : [{ folder: { path: '.', names: [...files.keys()] } }],
    open: (path) => {
      const file =
        files.get(path.replace(/^\.\//, '')) ?? (/^(file:)?\//.test(path) ? files.get(baseName(path)) : undefined);
      return file
        ? E.right(file)
        : E.left({ reason: 'missing', diagnostic: report('file-missing', `${path} does not exist.`) });
    },
  };
}
