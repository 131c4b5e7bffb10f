import { fileOrigin, listed, type Diagnostic, type Diagnostics, type SourceFile } from '@allot/core';
import { report } from './rules';
import type { Found, Run } from './state';
import type { Cut } from './syntax';

const CUTS: Readonly<Record<Cut['cause'], readonly [what: string, remedy: string]>> = {
  comment: ['A comment cannot stand inside a continued command', 'Move the comment above the command.'],
  'blank-after-backslash': ['A blank follows this backslash', 'Make the backslash the last character of its line.'],
  'empty-line': ['An empty line follows a backslash', 'Remove the empty line.'],
  'no-backslash': ['This line lacks a backslash', 'End the line with a blank and a backslash.'],
};

export function cutFindings({ cut, submission: { words } }: Found): Diagnostics {
  if (cut === undefined) return [];
  const [what, remedy] = CUTS[cut.cause];
  const message = `${what}: a shell ends the command here, and runs the next line as a command of its own.`;
  const mayBeApplication = words.some(
    ({ text, unknown }, index) =>
      index > 0 &&
      (unknown !== undefined || /^[^-].*\.(jar|py|R)$/.test(text)) &&
      !/^--[^=]*$/.test(words[index - 1]?.text ?? ''),
  );
  const details = { origin: cut.origin, remedy };
  return mayBeApplication || words[0]?.text.includes('submit') !== true
    ? [report('shell-lines-lost', message, details)]
    : [report('shell-command-cut', `${message} spark-submit gets no application file, and fails.`, details)];
}

export function lineEnds({ path, text }: SourceFile): Diagnostics {
  if (!/^#![^\n]*\r/.test(text)) return [];
  const message = 'The script has Windows line ends. It is read as if it had none, but a shell on Linux fails on them.';
  return [report('shell-line-ends', message, { origin: fileOrigin(path), remedy: 'Save it with LF line ends.' })];
}

export function assumptions({ path: { assumed }, unread }: Run): Diagnostics {
  const [origin] = assumed.values();
  const names = new Set([...assumed.keys()].map((name) => (/^[\d#@*]/.test(name) ? 'arguments' : `$${name}`)));
  const shown = names.size > 6 ? [...[...names].slice(0, 5), `${names.size - 5} more`] : [...names];
  const sourced = [...new Set(unread)].slice(0, 3).map((at): Diagnostic => {
    const message = 'The file sourced here could not be read, so whatever it sets is left out.';
    return report('shell-source-unread', message, { origin: at });
  });
  if (origin === undefined) return sourced;
  const message = `The script is taken to run without ${listed(shown)}, so its own defaults apply.`;
  return [...sourced, report('shell-assumed-unset', message, { origin })];
}
