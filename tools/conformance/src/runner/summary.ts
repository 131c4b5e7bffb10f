import type { Outcome } from './run-suite';

type Row = readonly (string | number)[];

function table(rows: readonly Row[]): string {
  const width = Math.max(...rows.map(([title]) => String(title).length));
  const line = ([title, ...cells]: Row): string =>
    String(title).padEnd(width) + cells.map((cell) => String(cell).padStart(16)).join('');
  return rows.map(line).join('\n');
}

const distinct = <A>(items: readonly A[]): readonly A[] => [...new Set(items)];

const total = (outcomes: readonly Outcome[], field: 'cases' | 'unexplained'): number =>
  outcomes.reduce((sum, outcome) => sum + outcome[field], 0);

function coverageTable(name: string, outcomes: readonly Outcome[]): string {
  const tags = distinct(outcomes.flatMap(({ coverage }) => [...coverage.keys()])).toSorted();
  return table([
    [name, ...outcomes.map(({ version }) => version)],
    ['  cases', ...outcomes.map(({ cases }) => cases)],
    ...tags.map((tag) => [`  ${tag}`, ...outcomes.map(({ coverage }) => coverage.get(tag) ?? 0)]),
    ['  unexplained differences', ...outcomes.map(({ unexplained }) => unexplained)],
  ]);
}

function totalsTable(outcomes: readonly Outcome[]): string {
  const systemOf = ({ suite, version }: Outcome): string => `${suite.oracle} ${version}`;
  const kinds = distinct(outcomes.map(({ suite }) => suite.kind));
  const cell = (system: string, kind: string): number =>
    total(
      outcomes.filter((outcome) => systemOf(outcome) === system && outcome.suite.kind === kind),
      'cases',
    );
  const systems = distinct(outcomes.map(systemOf));
  return table([
    ['cases', ...kinds],
    ...systems.map((system) => [`  ${system}`, ...kinds.map((kind) => cell(system, kind))]),
  ]);
}

/** How many cases of each suite reached each tag, so that a hole shows; then the totals. */
export function summaryOf(outcomes: readonly Outcome[], seed: number): string {
  const tables = distinct(outcomes.map(({ suite }) => suite.name)).map((name) =>
    coverageTable(
      name,
      outcomes.filter(({ suite }) => suite.name === name),
    ),
  );
  const last = `${total(outcomes, 'cases')} cases with seed ${seed}: ${total(outcomes, 'unexplained')} unexplained differences.`;
  return ['', ...tables, totalsTable(outcomes), last].join('\n\n').slice(1);
}
