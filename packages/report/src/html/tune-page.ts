import type { TuneAnswer } from '@allot/core';
import {
  boundSentences,
  currentSummary,
  fitTable,
  labelledOptions,
  labelledTradeoffs,
  tradeoffPhrase,
  tuneSummary,
  tuneVerdict,
  type LabelledOption,
} from '../tune-summary';
import { queueSentences } from '../plan-summary';
import { html, section, table, type Content } from './markup';
import { nodeFigures } from './nodes';
import { findingSection, type Page } from './page';
import { plots } from './plan-page';

function optionBlock({ paste }: TuneAnswer, option: LabelledOption, title: string): Content {
  const settings = paste === 'properties' ? option.properties.join('\n') : option.line;
  return html`<h3>${option.label}. ${title}</h3>
    ${option.note && html`<p>${option.note}</p>`}<code class="paste">${settings}</code>${nodeFigures(option.plan)}`;
}

export function tunePage(answer: TuneAnswer): Page {
  const [heading = [], ...rows] = fitTable(answer);
  const shown = answer.current?.plan ?? answer.options[0]?.plan;
  const now = currentSummary(answer);
  return {
    verdict: tuneVerdict(answer),
    tone: answer.options.length > 0 ? 'good' : 'bad',
    summary: tuneSummary(answer),
    body: [
      [...(now ? [now] : []), ...(shown ? queueSentences(shown, false) : [])].map((text) => html`<p>${text}</p>`),
      table(heading, rows),
      section(
        'Options',
        labelledOptions(answer).map((one) => optionBlock(answer, one, `${one.slots} task slots`)),
      ),
      section(
        'With less memory',
        labelledTradeoffs(answer).map((one) => optionBlock(answer, one, tradeoffPhrase(answer, one))),
      ),
      section(answer.current ? 'Cliffs of the job as it stands' : 'Cliffs of the first option', shown && plots(shown)),
      section(
        'Bounds',
        boundSentences(answer).map((text) => html`<p>${text}</p>`),
      ),
      findingSection(answer),
    ],
  };
}
