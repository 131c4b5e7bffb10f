import { Resources, type Limit, type Resource } from '@allot/core';
import * as O from 'fp-ts/Option';
import type { Setup } from '../setup';
import type { Queue } from '../tree/queue';

/** What a queue comes to on one partition. */
export interface Quota {
  readonly guaranteed: Resource;
  readonly maximum: Resource;
  /** Hadoop's absolute capacities: float32 shares of the partition. */
  readonly fraction: number;
  readonly maximumFraction: number;
  /** Whether the fractions hold for a cluster of any size. */
  readonly relative: boolean;
}

/** A parent's quota, about to be shared among its children. */
export interface Division {
  readonly parent: Queue;
  readonly quota: Quota;
  readonly label: string;
  readonly partition: Resource;
  /** All partitions together. */
  readonly total: Resource;
  readonly quotaOf: (queue: Queue) => Quota;
}

export function nothing({ cluster }: Setup): Quota {
  const zero = Resources.zero(cluster.types);
  return { guaranteed: zero, maximum: zero, fraction: 0, maximumFraction: 0, relative: true };
}

/** Hadoop's `min`: one side whole, whichever the calculator ranks lower. */
export const lesser = <A extends Limit>({ calc }: Setup, total: Resource, first: A, second: A): A =>
  calc.compare(total, first, second) <= 0 ? first : second;

export const greater = <A extends Limit>({ calc }: Setup, total: Resource, first: A, second: A): A =>
  calc.compare(total, first, second) >= 0 ? first : second;

export const roundedDown = ({ calc, cluster }: Setup, resource: Resource): Resource =>
  O.getOrElse(() => resource)(calc.roundDown(resource, cluster.minimum.amounts));

/** The fractions of a child whose amounts are already known. */
export function fractionsOf(
  { calc }: Setup,
  total: Resource,
  parent: Quota,
  { guaranteed, maximum }: Pick<Quota, 'guaranteed' | 'maximum'>,
): Pick<Quota, 'fraction' | 'maximumFraction'> {
  const part = (own: Resource, whole: Resource, ofParent: number): number => {
    const ratio = calc.divide(total, own, whole);
    return Number.isFinite(ratio) ? Math.fround(ratio * ofParent) : 0;
  };
  return {
    fraction: part(guaranteed, parent.guaranteed, parent.fraction),
    maximumFraction: part(maximum, parent.maximum, parent.maximumFraction),
  };
}
