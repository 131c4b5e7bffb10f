import type { Inputs } from '@allot/core';

/** Where the Fair Scheduler differs between versions of Hadoop. */
export interface Behaviour {
  /** root.default exists before the allocation file is read, and so takes a steady share. */
  readonly startsWithDefaultQueue: boolean;
  /** The rule secondaryGroupExistingQueue tries the primary group too. */
  readonly primaryCountsAsSecondary: boolean;
}

const SINCE_3_4: Behaviour = { startsWithDefaultQueue: false, primaryCountsAsSecondary: true };

const BEHAVIOURS: Readonly<Record<string, Behaviour>> = {
  '3.3': { startsWithDefaultQueue: true, primaryCountsAsSecondary: false },
  '3.4': SINCE_3_4,
  '3.5': SINCE_3_4,
};

export const behaviourOf = ({ versions }: Inputs): Behaviour => BEHAVIOURS[versions['hadoop'] ?? ''] ?? SINCE_3_4;
