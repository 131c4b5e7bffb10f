import { at, atKey, Resources, type ClusterChange, type Diagnostics } from '@allot/core';
import { report } from '../rules';
import { schedulerContext, type Site, type WorkingSite } from '../site';

/** Node amounts that a file sets differently. Flags describe the same nodes on both sides. */
function resizedNodes(
  { cluster: before }: WorkingSite,
  { cluster: after }: Required<Pick<Site, 'cluster'>>,
): Diagnostics {
  const [old, fresh] = [before.nodes[0], after.nodes[0]];
  if (old === undefined || fresh === undefined || before.nodes.length > 1 || after.nodes.length > 1) return [];
  return after.types.flatMap(({ name }, index) => {
    const source = fresh.sources[index];
    const earlier = Resources.amountAt(
      old.resource,
      before.types.findIndex((type) => type.name === name),
    );
    if (source === undefined || earlier === Resources.amountAt(fresh.resource, index)) return [];
    const details = { ...atKey(source), remedy: 'Restart the NodeManagers.' };
    return report('needs-restart', `A running node does not read ${source.key} again.`, details);
  });
}

/** What a running cluster rejects when it reloads its queues, or takes up only after a restart. */
export function rollout(before: WorkingSite, after: Site, changes: readonly ClusterChange[]): Diagnostics {
  const { cluster, registry, inputs } = after;
  if (cluster === undefined) return [];
  const hasChanged = (subject: string): boolean => changes.some((change) => change.subject === subject);
  const remedy = 'Restart the ResourceManager.';
  const nodes = resizedNodes(before, { cluster });
  if (hasChanged('scheduler')) {
    return [
      ...nodes,
      report('needs-restart', 'A running cluster keeps its scheduler.', { ...at(cluster.scheduler), remedy }),
    ];
  }
  if (hasChanged('resource types')) {
    const details = { remedy: 'Restart the ResourceManager, then the NodeManagers.' };
    return [
      ...nodes,
      report(
        'needs-restart',
        'A running cluster keeps its resource types, and a new one can make a refresh of its queues fail.',
        details,
      ),
    ];
  }
  const { scheduler } = before.loaded;
  if (after.loaded !== undefined && after.loaded.scheduler !== scheduler) return nodes;
  const contexts = [
    schedulerContext(registry, before.inputs, before.cluster),
    schedulerContext(registry, inputs, cluster),
  ] as const;
  return [...nodes, ...(scheduler.refresh?.(...contexts) ?? [])];
}
