import { fileOrigin, type Diagnostics, type SourceFile } from '@allot/core';
import { report } from './rules';

const MOST_LIST_BYTES = 1 << 20;

/** Whether a global pattern matches more than `most` times. Counting is far cheaper than parsing. */
export function matchesMore(text: string, pattern: RegExp, most: number): boolean {
  let count = 0;
  pattern.lastIndex = 0;
  if (text.length > most) while (count <= most && pattern.test(text)) count++;
  return count > most;
}

/** The error for a file of lines, such as properties or host names, that is too long to read; else nothing. */
export const overlong = ({ path, bytes }: SourceFile): Diagnostics =>
  bytes.length > MOST_LIST_BYTES
    ? [report('input-limit', 'allot reads no more than 1 MiB of this kind of file.', { origin: fileOrigin(path) })]
    : [];
