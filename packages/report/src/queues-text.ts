import { counted, describeType, type EntitlementAnswer, type QueuesAnswer } from '@allot/core';
import { bareAmount, percent, typesOf, type TypeSummary } from './amounts';
import { basisLines } from './basis-text';
import { paragraphs, table, widest, wrap } from './columns';
import { findingBlocks } from './findings-text';
import { queueColumns, treeRows, type TreeRow } from './queue-columns';
import type { Style } from './style';

const BAR_WIDTH = 10;

interface Row extends TreeRow {
  readonly entitlement: EntitlementAnswer;
}

const branch = ({ lasts }: TreeRow): string =>
  lasts.map((last, level) => (level < lasts.length - 1 ? (last ? '  ' : '│ ') : last ? '└ ' : '├ ')).join('');

/** The tree's lines beside the rows that continue a queue's own. */
const stem = ({ lasts, queue }: TreeRow): string =>
  lasts.map((last) => (last ? '  ' : '│ ')).join('') + (queue.leaf ? '' : '│');

function bar({ guaranteedFraction = 0, maximumFraction = 1 }: EntitlementAnswer, style: Style): string {
  const cells = (fraction: number): number =>
    Math.min(BAR_WIDTH, Math.max(fraction > 0 ? 1 : 0, Math.round(fraction * BAR_WIDTH) || 0));
  const sure = cells(guaranteedFraction);
  const most = Math.max(sure, cells(maximumFraction));
  return style.cyan('█'.repeat(sure)) + style.dim('░'.repeat(most - sure) + '·'.repeat(BAR_WIDTH - most));
}

type Cells = readonly (readonly string[])[];

function percentCells(rows: readonly Row[], style: Style): readonly Cells[] {
  const show = (fraction?: number): string => (fraction === undefined ? '?' : percent(fraction));
  return [
    [['queue', 'set to', 'share', 'maximum']],
    ...rows.map((row) => {
      const { configured, guaranteedFraction, maximumFraction } = row.entitlement;
      const drawn = guaranteedFraction === undefined ? '' : bar(row.entitlement, style);
      return [[branch(row) + row.name, configured, show(guaranteedFraction), show(maximumFraction), drawn]];
    }),
  ];
}

/** `stacked` gives each type a line of its own, for a narrow terminal. */
function amountCells(
  rows: readonly Row[],
  types: readonly TypeSummary[],
  stacked: boolean,
  style: Style,
): readonly Cells[] {
  const columns = queueColumns(rows.map(({ entitlement }) => entitlement));
  const cells = ({ entitlement }: Row, shown: readonly TypeSummary[]): readonly string[] =>
    columns.map(({ amounts }) => {
      const resource = amounts(entitlement);
      return resource === undefined ? '' : shown.map((type) => bareAmount(type, resource[type.name])).join('/');
    });
  return [
    [['queue', 'set to', ...columns.map(({ heading }) => heading)]],
    ...rows.map((row) => [
      [
        branch(row) + row.name,
        row.entitlement.configured,
        ...cells(row, stacked ? types.slice(0, 1) : types),
        bar(row.entitlement, style),
      ],
      ...(stacked ? types.slice(1) : []).map((type) => [
        stem(row),
        style.dim(describeType(type.name)),
        ...cells(row, [type]),
      ]),
    ]),
  ];
}

const MOST_CONFIGURED = 14;

function treeLines(all: readonly Row[], types: readonly TypeSummary[], style: Style): readonly string[] {
  // A long setting, such as a list of amounts, would push every other column aside.
  const isLong = ({ entitlement }: Row): boolean => entitlement.configured.length > MOST_CONFIGURED;
  const rows = all.map((row) => (isLong(row) ? { ...row, entitlement: { ...row.entitlement, configured: '' } } : row));
  const draw = (groups: readonly Cells[]): readonly string[] =>
    table(groups.flat(), `ll${'r'.repeat((groups[0]?.[0]?.length ?? 2) - 2)}l`);
  const isSized = rows.some(({ entitlement }) => entitlement.guaranteed);
  const compact = isSized ? amountCells(rows, types, false, style) : percentCells(rows, style);
  const stacked = isSized && widest(draw(compact)) > style.width;
  const groups = stacked ? amountCells(rows, types, true, style) : compact;
  const [heading = '', ...drawn] = draw(groups);
  let next = 0;
  const lines = all.flatMap((row, index) => {
    const own = drawn.slice(next, (next += groups[index + 1]?.length ?? 1));
    const notes = [...(isLong(row) ? [row.entitlement.configured] : []), ...row.queue.traits].join(', ');
    return notes === '' ? own : [...own, `${stem(row)} ${style.dim(notes)}`];
  });
  const units = isSized && !stacked ? `Amounts are ${types.map(({ name }) => describeType(name)).join('/')}. ` : '';
  const legend = `${units}█ share of the memory, ░ up to the maximum.${isSized ? '' : ' Give --nodes with a count for amounts.'}`;
  return [style.dim(heading), ...lines, ...wrap(legend, style.width).map(style.dim)];
}

function headline(answer: QueuesAnswer, style: Style): readonly string[] {
  const { queues, cluster } = answer;
  if (queues.length === 0)
    return wrap(
      `${style.bold(style.red('Does not load:'))} the cluster would not start with this configuration.`,
      style.width,
    );
  const nodes = cluster?.nodes.reduce((sum, { count }) => sum + (count ?? 0), 0) ?? 0;
  const total = typesOf(answer).map(
    (type, index) =>
      `${bareAmount(type, cluster?.total?.[type.name])}${index === 0 ? '' : ` ${describeType(type.name)}`}`,
  );
  const size = cluster?.total ? ` on ${counted(nodes, 'node')}: ${total.join(', ')}` : '';
  return wrap(style.bold(counted(queues.length, 'queue')) + size, style.width);
}

export function queuesText(answer: QueuesAnswer, style: Style): string {
  const rows = treeRows(answer.queues);
  const labels = [...new Set(answer.queues.flatMap(({ labels: own = [] }) => own.map(({ label }) => label)))];
  const types = typesOf(answer);
  const labelled = labels.map((label) => {
    const members = rows.flatMap((row) => {
      const entitlement = row.queue.labels?.find((one) => one.label === label);
      return entitlement ? { ...row, entitlement, queue: { ...row.queue, traits: [] } } : [];
    });
    return [
      style.bold(`Nodes labelled ${label}`),
      ...treeLines(members, types, style).filter((line) => !line.includes('█ share')),
    ];
  });
  const notes = answer.diagnostics.filter(({ severity }) => severity !== 'info' || style.verbose);
  const hidden = answer.diagnostics.length - notes.length;
  return paragraphs([
    headline(answer, style),
    rows.length === 0
      ? []
      : treeLines(
          rows.map((row) => ({ ...row, entitlement: row.queue })),
          types,
          style,
        ),
    ...labelled,
    ...findingBlocks(notes, style),
    basisLines(answer, style, hidden > 0 ? [`--verbose shows ${counted(hidden, 'note')}.`] : []),
  ]);
}
