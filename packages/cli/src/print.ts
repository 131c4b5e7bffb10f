import { toGithub, toJson, toText, type AnyAnswer } from '@allot/report';
import type { Flags } from './flags';
import { hasColour, widthOf, type Output, type Terminal } from './terminal';

const STATUSES: Readonly<Record<AnyAnswer['outcome'], number>> = { yes: 0, no: 1, none: 2 };

/** Prints an answer to stdout, or the reasons for giving none to stderr, and gives the exit status. */
export function print(answer: AnyAnswer, { format, verbose }: Flags, terminal: Terminal): number {
  const text = (output: Output): string =>
    toText(answer, { width: widthOf(terminal, output), colour: hasColour(terminal, output), verbose });
  const { stdout, stderr } = terminal;
  if (answer.outcome === 'none') stderr.write(text(stderr));
  else if (format === 'json') stdout.write(toJson(answer));
  else if (format === 'github') stdout.write(toGithub(answer));
  else stdout.write(text(stdout));
  return STATUSES[answer.outcome];
}
