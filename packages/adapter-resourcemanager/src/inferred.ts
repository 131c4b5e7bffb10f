import type { Reading } from '@allot/core';
import type { ResourceInfo, TypeAmount } from './codecs';

/** What a scheduler's reply shows of the files behind it. */
export interface Inferred {
  /** The standard file that `queues` stands in for. */
  readonly queueFile: string;
  readonly queues: Reading;
  /** Of the nodes without a label. */
  readonly total?: ResourceInfo;
  readonly maximum?: ResourceInfo;
  /** Types as the ResourceManager declares them, each with its minimum allocation. */
  readonly minimums: readonly TypeAmount[];
}
