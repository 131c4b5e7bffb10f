import { NO_LABEL, Resources, type Resource } from '@allot/core';
import type { Setup } from '../setup';
import type { Queue } from '../tree/queue';

/** Whether Hadoop takes the queue for one with absolute capacities. */
export function isAbsolute({ legacy, release }: Setup, { shares, dynamic }: Queue, label = NO_LABEL): boolean {
  const capacity = shares.get(label)?.capacity;
  if (!legacy) return capacity?.vector?.every(({ mode }) => mode === 'absolute') ?? false;
  return release.weights ? (capacity?.bracketed ?? false) : !dynamic && capacity?.amounts !== undefined;
}

/** What the children's absolute capacities add up to. */
export const absoluteSum = ({ cluster }: Setup, { children }: Queue, label: string): Resource =>
  children.reduce(
    (sum, child) => Resources.add(sum, child.shares.get(label)?.capacity.amounts ?? []),
    Resources.zero(cluster.types),
  );

/** A queue's absolute maximum. One with an absolute capacity and no maximum takes its parent's. */
export function configuredMaximum({ shares, parent }: Queue, label: string): Resource | undefined {
  const share = shares.get(label);
  return share?.maximum.amounts ?? (share?.capacity.amounts && parent && configuredMaximum(parent, label));
}
