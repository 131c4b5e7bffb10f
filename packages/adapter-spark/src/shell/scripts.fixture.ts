import * as E from 'fp-ts/Either';
import { diagnosticsOf, type Inputs, type SourceFile } from '@allot/core';
import { textFiles } from '@allot/planner';
import { shellSubmissions } from './index';

export const scriptFile = (text: string): SourceFile => ({
  path: 'job.sh',
  name: 'job.sh',
  text,
  bytes: new Uint8Array(),
});

export function read(text: string, environment: Inputs['environment'] = {}, beside: Record<string, string> = {}) {
  const result = shellSubmissions(scriptFile(text), { environment, open: textFiles(beside).open });
  const submissions = E.isRight(result) ? result.right.value : [];
  const diagnostics = diagnosticsOf(result);
  return {
    submissions,
    diagnostics,
    ids: diagnostics.map(({ id }) => id),
    /** Each command's arguments; an unknown one as `?` and its causes. */
    commands: submissions.map(({ words }) =>
      words.slice(1).map(({ text, unknown }) => (unknown ? `?${unknown.join()}` : text)),
    ),
  };
}
