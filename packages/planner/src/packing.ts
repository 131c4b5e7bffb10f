import { Resources, type NodeShape, type Resource } from '@allot/core';
import type { Operations } from '@allot/registry';
import * as O from 'fp-ts/Option';

/** Nodes of one shape that hold the same containers. Packing splits these, and never looks at a single node. */
export interface Bin {
  readonly shape: NodeShape;
  readonly count: number;
  readonly free: Resource;
  readonly containers: readonly { readonly role: string; readonly count: number }[];
}

/** Containers of one size, looking for nodes with one label. */
export interface Demand {
  readonly role: string;
  readonly size: Resource;
  readonly label: string;
  readonly calculator: Operations;
}

export const emptyBins = (shapes: readonly NodeShape[]): readonly Bin[] =>
  shapes.map((shape) => ({ shape, count: shape.count, free: shape.resource, containers: [] }));

/** How many containers of `size` fit in `free`, as the calculator sees it. */
export function timesIn(calculator: Operations, size: Resource, free: Resource): number {
  const times = calculator.computeAvailableContainers(free, size);
  return O.isSome(times) ? Math.max(0, times.value) : Infinity;
}

const roomOnEach = ({ shape, free }: Bin, { calculator, size, label }: Demand): number =>
  shape.label === label ? timesIn(calculator, size, free) : 0;

/** How many containers the bins still hold. */
export const room = (bins: readonly Bin[], demand: Demand): number =>
  bins.reduce((sum, bin) => sum + bin.count * roomOnEach(bin, demand), 0);

const filled = (bin: Bin, nodes: number, each: number, { role, size }: Demand): Bin => ({
  shape: bin.shape,
  count: nodes,
  free: Resources.subtract(bin.free, Resources.scale(size, each)),
  containers: [...bin.containers, { role, count: each }],
});

/** Puts one container on a node of `shape`. That node comes last, so that empty nodes fill first. */
export function packOne(bins: readonly Bin[], shape: NodeShape, demand: Demand): readonly Bin[] {
  const others = bins.map((bin) => (bin.shape === shape ? { ...bin, count: bin.count - 1 } : bin));
  const taken = bins.filter((bin) => bin.shape === shape).map((bin) => filled(bin, 1, 1, demand));
  return [...others.filter(({ count }) => count > 0), ...taken];
}

/** Fills nodes in order with up to `total` containers. */
export function pack(bins: readonly Bin[], demand: Demand, total: number): readonly Bin[] {
  let left = total;
  return bins.flatMap((bin) => {
    const each = Math.min(roomOnEach(bin, demand), left);
    if (each === 0 || each === Infinity) return [bin];
    const full = Math.min(bin.count, Math.floor(left / each));
    const rest = full < bin.count ? left - full * each : 0;
    const partly = rest > 0 ? 1 : 0;
    left -= full * each + rest;
    return [
      filled(bin, full, each, demand),
      filled(bin, partly, rest, demand),
      { ...bin, count: bin.count - full - partly },
    ].filter(({ count }) => count > 0);
  });
}
