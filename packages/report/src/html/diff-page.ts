import type { DiffAnswer, JobChange, QueueChange } from '@allot/core';
import type { TypeSummary } from '../amounts';
import { diffHeadline, diffTypes, jobOutcome, newFindings, queueRows, type DiffRow } from '../diff-summary';
import { html, section, table, type Content } from './markup';
import { nodeFigures } from './nodes';
import { findingList, type Page } from './page';
import { meter, meterKey } from './queues-page';

const TONES: Readonly<Record<string, string>> = { worse: 'bad', removed: 'bad', better: 'good', added: 'good' };

const title = (name: string, change: string): Content =>
  html`<h3>${name} <span class="${TONES[change] ?? 'soft'}">${change}</span></h3>`;

const cellsOf = ({ subject, before, after }: DiffRow): readonly Content[] => [subject, before, after];

const jobBlock = ({ name, change, before, after }: JobChange): Content => [
  title(name, change),
  table(
    ['', ''],
    [
      ['before', jobOutcome(before, after)],
      ['after', jobOutcome(after, before)],
    ],
    'words bare',
  ),
  change !== 'same' && nodeFigures(after),
];

const queueBlock = (types: readonly TypeSummary[], queue: QueueChange): Content => [
  title(queue.path, queue.change),
  table(
    ['', 'before', 'after'],
    [
      ['share', queue.before && meter(queue.before), queue.after && meter(queue.after)],
      ...queueRows(types, queue).map(cellsOf),
    ],
    'words even',
  ),
];

export function diffPage(answer: DiffAnswer): Page {
  const { jobs, queues, clusterChanges, rollout, resolved, outcome } = answer;
  return {
    ...diffHeadline(answer),
    tone: outcome === 'yes' ? 'good' : 'bad',
    body: [
      section('Jobs', jobs.map(jobBlock)),
      section('The cluster', table(['', 'before', 'after'], clusterChanges.map(cellsOf), 'words even')),
      section(
        'Queues',
        queues.map((queue) => queueBlock(diffTypes(answer), queue)),
        queues.length > 0 && meterKey(),
      ),
      section(answer.loads ? 'New findings' : 'Findings', findingList(newFindings(answer))),
      section('On a running cluster', findingList(rollout)),
      section('Findings that are gone', findingList(resolved.map((one) => ({ ...one, remedy: undefined })))),
    ],
  };
}
