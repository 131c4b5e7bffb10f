import { Resources, type Checked, type Diagnostic, type Diagnostics, type Resource } from '@allot/core';
import type { SchedulerContext } from '@allot/registry';
import * as E from 'fp-ts/Either';
import { readMapper } from './placement/mapper';
import type { Mapper } from './placement/mapping';
import { setUp } from './setup';
import { quotasOf, type Quotas } from './shares/quotas';
import { checkGeneralSettings, checkSettings } from './tree/check-settings';
import { checkShares } from './tree/check-shares';
import { checkSiblings } from './tree/check-siblings';
import { indexKeys } from './tree/key-index';
import type { Queue, Reading } from './tree/queue';
import { readTree, type Tree } from './tree/tree';

/** A Capacity Scheduler that has read its configuration. */
export interface Model extends Omit<Reading, 'note'>, Quotas {
  readonly tree: Tree;
  readonly mapper: Mapper;
}

export const checkQueue = (reading: Reading, queue: Queue): Diagnostics => [
  ...checkShares(reading, queue),
  ...checkSettings(reading, queue),
];

/** Reads the queues as a ResourceManager does when it starts, or, with its nodes registered, when it refreshes. */
export function loadModel(context: SchedulerContext, moment: 'start' | 'refresh' = 'start'): Checked<Model> {
  const settled = setUp(context);
  if (E.isLeft(settled)) return settled;
  const setup = settled.right.value;
  const quotas = quotasOf(setup);
  const { value: index, diagnostics: badKeys } = indexKeys(setup);
  const registered = (label?: string): Resource => {
    if (moment === 'start' || !setup.cluster.counted) return Resources.zero(setup.cluster.types);
    return label === undefined ? quotas.total : quotas.partitionOf(label);
  };
  const found: Diagnostic[] = [];
  const reading: Reading = { ...setup, index, registered, note: (finding) => found.push(finding) };
  const read = readTree(reading);
  if (E.isLeft(read)) return E.left([read.left]);
  const tree = read.right;
  const faults = [
    ...checkGeneralSettings(reading),
    ...badKeys.flatMap(({ queue = '', ...fault }) =>
      setup.release.rootHasAllLabels || tree.find(queue)?.path === queue ? [fault] : [],
    ),
    ...tree.queues.flatMap((queue) => [...checkQueue(reading, queue), ...checkSiblings(reading, queue)]),
  ];
  const mapper = readMapper(reading, tree);
  return E.right({
    value: { ...setup, ...quotas, index, registered, tree, mapper },
    diagnostics: [...setup.config.diagnostics(), ...settled.right.diagnostics, ...found, ...faults],
  });
}
