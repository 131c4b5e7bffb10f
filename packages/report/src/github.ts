import type { Answer, Finding } from '@allot/core';
import { tally } from './findings-text';
import { printableCopy } from './printable';

const COMMANDS: Readonly<Record<Finding['severity'], string>> = { error: 'error', warning: 'warning', info: 'notice' };

const escape = (text: string, special: RegExp): string => text.replace(special, encodeURIComponent);

function annotation({ id, severity, message, remedy, origin }: Finding): string {
  const place = origin ? { file: origin.file, line: origin.line, col: origin.column } : {};
  const properties = Object.entries({ ...place, title: id }).map(
    ([key, value]) => `${key}=${escape(String(value), /[%:,]/g)}`,
  );
  return `::${COMMANDS[severity]} ${properties.join()}::${escape(remedy ? `${message}\n${remedy}` : message, /[%\n]/g)}`;
}

/** The findings as GitHub Actions annotations. */
export function toGithub(answer: Answer): string {
  const { diagnostics, command } = printableCopy(answer);
  return [...diagnostics.map(annotation), `allot ${command}: ${tally(diagnostics) || 'no problems'}.`, ''].join('\n');
}
