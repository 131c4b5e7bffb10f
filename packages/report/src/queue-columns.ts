import type { Amounts, EntitlementAnswer, QueueAnswer } from '@allot/core';

export interface QueueColumn {
  readonly heading: string;
  readonly amounts: (entitlement: EntitlementAnswer) => Amounts | undefined;
}

/** The amounts worth a column for these queues. A scheduler with shares calls its guarantee a minimum. */
export function queueColumns(entitlements: readonly EntitlementAnswer[]): readonly QueueColumn[] {
  const hasShares = entitlements.some(({ steadyShare }) => steadyShare);
  const columns: readonly QueueColumn[] = [
    { heading: hasShares ? 'minimum' : 'guarantee', amounts: ({ guaranteed }) => guaranteed },
    { heading: 'steady share', amounts: ({ steadyShare }) => steadyShare },
    { heading: 'share now', amounts: ({ share }) => share },
    { heading: 'maximum', amounts: ({ maximum }) => maximum },
    { heading: 'AM limit', amounts: ({ amLimit }) => amLimit },
    { heading: 'one user', amounts: ({ userLimit }) => userLimit },
  ];
  return columns.filter(({ amounts }) =>
    entitlements.some((one) => Object.values(amounts(one) ?? {}).some((amount) => amount !== 0)),
  );
}

export interface TreeRow {
  readonly queue: QueueAnswer;
  readonly name: string;
  /** For each level below the root, whether the queue on the way here is the last of its siblings. */
  readonly lasts: readonly boolean[];
}

/** The queues depth first, each with its own part of the path. */
export function treeRows(queues: readonly QueueAnswer[]): readonly TreeRow[] {
  const children = new Map<string | undefined, QueueAnswer[]>();
  for (const queue of queues) {
    const siblings = children.get(queue.parent) ?? [];
    siblings.push(queue);
    children.set(queue.parent, siblings);
  }
  const below = (parent: string | undefined, lasts: readonly boolean[]): readonly TreeRow[] =>
    (children.get(parent) ?? []).flatMap((queue, index, siblings) => {
      const own = parent === undefined ? [] : [...lasts, index === siblings.length - 1];
      const name =
        parent !== undefined && queue.path.startsWith(`${parent}.`) ? queue.path.slice(parent.length + 1) : queue.path;
      return [{ queue, name, lasts: own }, ...below(queue.path, own)];
    });
  return below(undefined, []);
}
