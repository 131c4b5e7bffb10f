import type { OpenFile } from '@allot/core';
import * as E from 'fp-ts/Either';

/** Opens files as `open` does, and keeps their paths so that an answer can list what was read. */
export function recording(open: OpenFile): { readonly open: OpenFile; readonly opened: ReadonlySet<string> } {
  const opened = new Set<string>();
  return {
    opened,
    open: (path, beside) => {
      const file = open(path, beside);
      if (E.isRight(file)) opened.add(file.right.path);
      return file;
    },
  };
}
