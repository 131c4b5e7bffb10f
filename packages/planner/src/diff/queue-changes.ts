import type { QueueAnswer, QueueChange } from '@allot/core';

const MOVES_WITH_THE_TEXT: readonly string[] = ['origin', 'from'];

// A type that one side lacks is the same as none of it.
const meaningOf = (queue: QueueAnswer): string =>
  JSON.stringify(queue, (key, value: unknown) =>
    MOVES_WITH_THE_TEXT.includes(key) || value === 0 ? undefined : value,
  );

/** The queues that differ, in the order of the new tree, and then those that are gone. */
export function queueChanges(before: readonly QueueAnswer[], after: readonly QueueAnswer[]): readonly QueueChange[] {
  const earlier = new Map(before.map((queue) => [queue.path, queue]));
  const kept = new Set(after.map(({ path }) => path));
  return [
    ...after.flatMap((queue): readonly QueueChange[] => {
      const { path } = queue;
      const old = earlier.get(path);
      if (old === undefined) return [{ path, change: 'added', after: queue }];
      return meaningOf(old) === meaningOf(queue) ? [] : [{ path, change: 'changed', before: old, after: queue }];
    }),
    ...before
      .filter(({ path }) => !kept.has(path))
      .map((queue): QueueChange => ({ path: queue.path, change: 'removed', before: queue })),
  ];
}
