import type { Answer } from '@allot/core';
import { codeOf, UNPRINTABLE } from './printable';

/** The answer as JSON, with every character that could act on a terminal escaped. */
export const toJson = (answer: Answer): string =>
  `${JSON.stringify(answer, undefined, 2).replace(UNPRINTABLE, (found) => (found === '\n' ? found : codeOf(found)))}\n`;
