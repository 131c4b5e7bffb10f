import { isError, type TuneAnswer } from '@allot/core';
import { basisLines } from './basis-text';
import { indent, paragraphs, table, widest, wrap } from './columns';
import { findingBlocks } from './findings-text';
import type { Style } from './style';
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
} from './tune-summary';

function headline(answer: TuneAnswer, style: Style): readonly string[] {
  const paint = answer.options.length > 0 ? style.green : style.red;
  const now = currentSummary(answer);
  return [
    ...wrap(`${style.bold(paint(`${tuneVerdict(answer)}:`))} ${tuneSummary(answer)}`, style.width),
    ...(now === undefined ? [] : wrap(now, style.width)),
  ];
}

/** Where the table is too wide, what is stranded goes below each row. */
function tableLines(answer: TuneAnswer, style: Style): readonly string[] {
  const rows = fitTable(answer);
  const [heading] = rows;
  if (heading === undefined) return [];
  const align = `l${'r'.repeat(heading.length - 2)}l`;
  const wide = indent(table(rows, align));
  const isWide = widest(wide) <= style.width;
  const [first = '', ...body] = isWide
    ? wide
    : indent(
        table(
          rows.map((row) => row.slice(0, -1)),
          align,
        ),
      );
  const below = (index: number): readonly string[] =>
    isWide ? [] : wrap(`${rows[index + 1]?.at(-1)} stranded`, style.width, '       ').map(style.dim);
  const lines = body.map((line, index) => [line, ...below(index)]);
  const apart = lines.length - answer.tradeoffs.length;
  return [
    style.dim(first),
    ...lines.slice(0, apart).flat(),
    ...(apart < lines.length ? [style.dim('  with a little less heap per task'), ...lines.slice(apart).flat()] : []),
  ];
}

const commented = (line: string): string => `#${line.slice(1)}`;

function optionLines(answer: TuneAnswer, option: LabelledOption, aside: string, style: Style): readonly string[] {
  const { label, line, properties, note } = option;
  const remark = [aside, note].filter(Boolean).join('; ');
  // The settings are never broken, so that they can be copied.
  return answer.paste === 'properties'
    ? [
        ...wrap(`${label}${remark && `: ${remark}`}`, style.width, '# ')
          .map(commented)
          .map(style.dim),
        ...properties,
      ]
    : [`  ${label}  ${style.bold(line)}`, ...wrap(remark, style.width, '     ').map(style.dim)];
}

function settingBlocks(answer: TuneAnswer, style: Style): readonly (readonly string[])[] {
  const titled = (title: string, lines: readonly string[]): readonly string[] =>
    lines.length === 0 ? [] : [style.bold(title), ...lines];
  const options = labelledOptions(answer).flatMap((one) => optionLines(answer, one, '', style));
  const tradeoffs = labelledTradeoffs(answer).flatMap((one) =>
    optionLines(answer, one, tradeoffPhrase(answer, one), style),
  );
  return [
    titled(answer.current ? "Settings, in place of the job's own" : 'Settings', options),
    titled('If tasks can do with less', tradeoffs),
  ];
}

export function tuneText(answer: TuneAnswer, style: Style): string {
  const queue = (answer.options[0] ?? answer.current ?? answer.tradeoffs[0])?.plan.queue;
  const those = (areErrors: boolean): readonly (readonly string[])[] =>
    findingBlocks(
      answer.diagnostics.filter((one) => isError(one) === areErrors),
      style,
    );
  return paragraphs([
    headline(answer, style),
    ...those(true),
    tableLines(answer, style),
    ...settingBlocks(answer, style),
    wrap(boundSentences(answer).join(' '), style.width),
    ...those(false),
    basisLines(answer, style, queue ? [`Queue ${queue.path}, ${queue.reason}.`] : []),
  ]);
}
