import type { EntitlementAnswer, QueuesAnswer } from '@allot/core';
import { percent, roughAmounts, typesOf, type TypeSummary } from '../amounts';
import { labelledRows, queueColumns, queuesSummary, treeRows, type TreeRow } from '../queue-columns';
import { cssPercent, html, section, type Content, type Markup } from './markup';
import { findingSection, type Page } from './page';

const DEEPEST_INDENT = 8;

export const meter = ({ guaranteedFraction = 0, maximumFraction = 1 }: EntitlementAnswer): Markup =>
  html`<div class="meter" role="img" aria-label="${percent(guaranteedFraction)} of the memory, at most ${percent(maximumFraction)}">
    <span class="borrow" style="width:${cssPercent(maximumFraction)}"></span>
    <span class="sure" style="width:${cssPercent(guaranteedFraction)}"></span>
  </div>`;

export const meterKey = (): Markup =>
  html`<p class="soft"><span class="key sure"></span>share of the memory &emsp;<span class="key borrow"></span>up to the maximum</p>`;

function tree(rows: readonly TreeRow[], types: readonly TypeSummary[]): Content {
  if (rows.length === 0) return false;
  const columns = queueColumns(rows.map(({ entitlement }) => entitlement));
  const facts = (entitlement: EntitlementAnswer): readonly (readonly [string, string])[] => {
    const { guaranteedFraction: share, maximumFraction: most } = entitlement;
    if (columns.length === 0) {
      return [
        ...(share === undefined ? [] : [['share', percent(share)] as const]),
        ...(most === undefined ? [] : [['maximum', percent(most)] as const]),
      ];
    }
    return columns.flatMap(({ heading, amounts }) => {
      const resource = amounts(entitlement);
      return resource ? [[heading, roughAmounts(types, resource)] as const] : [];
    });
  };
  const drawn = rows.map(
    ({ queue, name, lasts, entitlement }) => html`<div class="queue">
      <div style="padding-left:${Math.min(lasts.length, DEEPEST_INDENT)}rem" title="${queue.path}">
        <b>${name}</b> <span class="soft">${[entitlement.configured, ...queue.traits].join(', ')}</span>
      </div>
      <div>${meter(entitlement)}<dl>${facts(entitlement).map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl></div>
    </div>`,
  );
  return [drawn, meterKey()];
}

export function queuesPage(answer: QueuesAnswer): Page {
  const [rows, types] = [treeRows(answer.queues), typesOf(answer)];
  return {
    ...queuesSummary(answer),
    tone: rows.length > 0 ? 'good' : 'bad',
    body: [
      section('Queues', tree(rows, types)),
      [...labelledRows(answer.queues)].map(([label, members]) =>
        section(`Nodes labelled ${label}`, tree(members, types)),
      ),
      findingSection(answer),
    ],
  };
}
