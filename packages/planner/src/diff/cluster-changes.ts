import { counted, describeResource, listed, type ClusterChange } from '@allot/core';
import type { WorkingSite } from '../site';

const MOST_SHAPES = 3;

function describeNodes({ cluster: { nodes, types, counted: isCounted, total } }: WorkingSite): string {
  if (nodes.length === 0) return isCounted ? 'none' : 'unknown';
  const all = nodes.reduce((sum, { count }) => sum + count, 0);
  if (nodes.length > MOST_SHAPES) return `${counted(all, 'node')} with ${describeResource(types, total)} in all`;
  const shapes = nodes.map(
    ({ count, resource, label }) =>
      `${isCounted ? `${count} × ` : ''}${describeResource(types, resource)}${label && `, label ${label}`}`,
  );
  return shapes.toSorted().join('; ');
}

const SUBJECTS: ReadonlyMap<string, (site: WorkingSite) => string> = new Map([
  ['scheduler', ({ loaded }) => loaded.scheduler.name],
  ['calculator', ({ loaded }) => loaded.scheduling.calculator.value],
  [
    'resource types',
    ({ cluster }) =>
      listed(cluster.types.map(({ name, unit }, i) => (unit && i > 0 ? `${name} in ${unit}` : name)).sort()),
  ],
  ['nodes', describeNodes],
  ['minimum allocation', ({ cluster }) => describeResource(cluster.types, cluster.minimum.amounts)],
  ['maximum allocation', ({ cluster }) => describeResource(cluster.types, cluster.maximum.amounts)],
]);

export const clusterChanges = (before: WorkingSite, after: WorkingSite): readonly ClusterChange[] =>
  [...SUBJECTS]
    .map(([subject, describe]) => ({ subject, before: describe(before), after: describe(after) }))
    .filter((change) => change.before !== change.after);
