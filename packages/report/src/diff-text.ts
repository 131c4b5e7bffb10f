import type { DiffAnswer, JobChange, QueueChange } from '@allot/core';
import { basisLines } from './basis-text';
import { indent, paragraphs, table, widest, wrap } from './columns';
import { diffHeadline, diffTypes, jobOutcome, newFindings, queueRows, type DiffRow } from './diff-summary';
import { findingBlocks, findingInBrief } from './findings-text';
import type { Style } from './style';

const MOST_QUEUES = 40;

function rowLines(rows: readonly DiffRow[], isBoth: boolean, style: Style): readonly string[] {
  const cells = rows.map(({ subject, before, after }) =>
    isBoth ? [subject, before || 'none', '→', after || 'none'] : [subject, before || after],
  );
  const beside = indent(table(cells));
  if (widest(beside) <= style.width || !isBoth) return beside;
  return indent(
    table(
      rows.flatMap(({ subject, before, after }) => [
        [subject, '', before || 'none'],
        ['', '→', after || 'none'],
      ]),
    ),
  );
}

function jobLines({ name, change, before, after }: JobChange, style: Style): readonly string[] {
  const paint = { worse: style.red, better: style.green, changed: style.yellow, same: style.dim }[change];
  const lines = [
    ...(change === 'same' ? [] : wrap(jobOutcome(before, after), style.width, '  before  ')),
    ...wrap(jobOutcome(after, before), style.width, change === 'same' ? '  ' : '  after   '),
    ...(change === 'worse' ? after.remedies : []).flatMap(({ changes }, index) =>
      changes.map(
        ({ text, note }, step) =>
          `  ${step > 0 ? '  and   ' : index > 0 ? 'or      ' : 'fix     '}${text}${note ? style.dim(`   (${note})`) : ''}`,
      ),
    ),
  ];
  return [`${style.bold(name)}  ${paint(change)}`, ...lines];
}

export function diffText(answer: DiffAnswer, style: Style): string {
  const { verdict, summary } = diffHeadline(answer);
  const types = diffTypes(answer);
  const titled = (title: string, lines: readonly string[]): readonly string[] =>
    lines.length === 0 ? [] : [style.bold(title), ...lines];
  const queueLines = (queue: QueueChange): readonly string[] => [
    `${style.bold(queue.path)}${{ added: `  ${style.green('added')}`, removed: `  ${style.red('removed')}`, changed: '' }[queue.change]}`,
    ...rowLines(queueRows(types, queue), queue.change === 'changed', style),
  ];
  const shown = style.verbose ? answer.queues : answer.queues.slice(0, MOST_QUEUES);
  const hidden = answer.queues.length - shown.length;
  return paragraphs([
    wrap(`${style.bold((answer.outcome === 'yes' ? style.green : style.red)(`${verdict}:`))} ${summary}`, style.width),
    ...answer.jobs.map((job) => jobLines(job, style)),
    titled('The cluster', rowLines(answer.clusterChanges, true, style)),
    ...shown.map(queueLines),
    hidden > 0 ? [style.dim(`--verbose shows ${hidden} more queues.`)] : [],
    ...findingBlocks(newFindings(answer), style),
    titled(
      'On a running cluster',
      answer.rollout.flatMap((finding) => findingInBrief(finding, style)),
    ),
    titled(
      'Gone',
      answer.resolved.flatMap(({ message, id }) => wrap(`${message} ${style.dim(`[${id}]`)}`, style.width, '  ')),
    ),
    [
      ...basisLines({ ...answer, cluster: undefined, ...answer.before }, style, ['Before:']),
      ...basisLines(answer, style, ['After:']),
    ],
  ]);
}
