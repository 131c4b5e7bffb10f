import type { PlanAnswer, RemedyAnswer } from '@allot/core';
import { withOrigin } from '../basis-text';
import {
  bindingLimits,
  placeOf,
  planSummary,
  queueSentences,
  remedyHeading,
  remedyResult,
  sizeCells,
  VERDICT_WORDS,
  workersOf,
} from '../plan-summary';
import { html, section, table, type Content, type Markup } from './markup';
import { nodeFigures } from './nodes';
import { findingSection, type Page } from './page';
import { cliffPlot } from './plot';

function remedyItem(plan: PlanAnswer, remedy: RemedyAnswer): Markup {
  const changes = remedy.changes.map(
    (change, index) => html`${index > 0 && ' and '}<code>${change.text}</code>
      <span class="soft">${[change.note ?? [], placeOf(change)].flat().join(', ')}</span>`,
  );
  return html`<li><b>${remedy.where === 'job' ? 'In the job' : 'On the cluster'}:</b> ${changes} ${remedyResult(plan, remedy)}</li>`;
}

export const plots = (plan: PlanAnswer): Content =>
  workersOf(plan).map((role) => cliffPlot(role, plan.cluster?.total === undefined));

export function planPage(plan: PlanAnswer): Page {
  const { verdict = 'refused', remedies, cliffs } = plan;
  const { heading, rows } = sizeCells(plan);
  const paragraph = (text: string): Markup => html`<p>${text}</p>`;
  return {
    verdict: VERDICT_WORDS[verdict],
    tone: verdict === 'runs' || verdict === 'fits' ? 'good' : verdict === 'runs-short' ? 'fair' : 'bad',
    summary: planSummary(plan),
    body: [
      queueSentences(plan, true).map(paragraph),
      bindingLimits(plan).map(
        (limit) =>
          html`<p>${limit.explanation} <span class="soft">${limit.key && withOrigin(limit.key, limit)}</span></p>`,
      ),
      section(
        remedyHeading(plan),
        remedies.length > 0 && html`<ul>${remedies.map((one) => remedyItem(plan, one))}</ul>`,
      ),
      section(
        'Containers',
        table(
          [...heading, ''],
          rows.map(({ cells, rounding }) => [...cells, html`<span class="soft">${rounding}</span>`]),
        ),
      ),
      section('Nodes', nodeFigures(plan), cliffs.length > 0 && paragraph(cliffs.join(' '))),
      section('Cliffs', plots(plan)),
      findingSection(plan),
    ],
  };
}
