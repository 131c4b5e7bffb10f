import type { DiffAnswer, Finding, JobChange } from '@allot/core';
import { diffHeadline, diffTypes, jobOutcome, newFindings, queueRows } from './diff-summary';
import { printableCopy } from './printable';

// A comment on GitHub holds 65,536 characters.
const MOST_ROWS = 200;

/** Users' text stays text: no markup, link, mention or reference to an issue. */
const escape = (text: string): string =>
  text.replace(/[\\`*_[\]<>|~&$!]/g, '\\$&').replace(/[@#]|:(?=\S)|(?<=www)\./gi, '$&<!-- -->');

function table(heading: readonly string[], rows: readonly (readonly string[])[]): readonly string[] {
  if (rows.length === 0) return [];
  const line = (cells: readonly string[]): string => `| ${cells.join(' | ')} |`;
  const more = rows.length > MOST_ROWS ? ['', `And ${rows.length - MOST_ROWS} more rows.`] : [];
  return [line(heading), line(heading.map(() => '---')), ...rows.slice(0, MOST_ROWS).map(line), ...more];
}

const section = (title: string, lines: readonly string[]): readonly string[] =>
  lines.length === 0 ? [] : ['', `#### ${title}`, '', ...lines];

const findingLine = ({ severity, id, message, remedy, origin }: Finding): string =>
  `- **${severity}** ${escape([message, remedy ?? ''].join(' ').trim())} (${escape(origin ? `${id}, ${origin.file}, line ${origin.line}` : id)})`;

const findingLines = (findings: readonly Finding[]): readonly string[] =>
  findings.slice(0, MOST_ROWS / 4).map(findingLine);

function jobRow({ name, change, before, after }: JobChange): readonly string[] {
  const outcomes = [jobOutcome(before, after), jobOutcome(after, before)].map(escape);
  return [escape(name), change === 'worse' ? '**worse**' : change, ...outcomes];
}

/** A diff as a comment for a pull request. */
export function toMarkdown(given: DiffAnswer): string {
  const answer = printableCopy(given);
  const { verdict, summary } = diffHeadline(answer);
  const types = diffTypes(answer);
  const queues = answer.queues.flatMap((queue) =>
    queueRows(types, queue).map(({ subject, before, after }, index) => [
      index > 0 ? '' : `${escape(queue.path)}${queue.change === 'changed' ? '' : ` (**${queue.change}**)`}`,
      ...[subject, before, after].map(escape),
    ]),
  );
  const cluster = answer.clusterChanges.map(({ subject, before, after }) => [subject, before, after].map(escape));
  return [
    `### allot diff: ${verdict.toLowerCase()}`,
    '',
    escape(summary.charAt(0).toUpperCase() + summary.slice(1)),
    ...section('Jobs', table(['job', '', 'before', 'after'], answer.jobs.map(jobRow))),
    ...section('The cluster', table(['', 'before', 'after'], cluster)),
    ...section('Queues', table(['queue', '', 'before', 'after'], queues)),
    ...section(answer.loads ? 'New findings' : 'Findings', findingLines(newFindings(answer))),
    ...section('On a running cluster', findingLines(answer.rollout)),
    ...section('Findings that are gone', findingLines(answer.resolved.map((one) => ({ ...one, remedy: undefined })))),
    '',
  ].join('\n');
}
