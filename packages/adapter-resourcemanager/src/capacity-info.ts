import type * as t from 'io-ts';
import { Flag, many, mapping, maybe, Numeric, RawText, ResourceInfo, Text } from './codecs';

const Vector = mapping({ capacityVectorEntries: many(mapping({ resourceName: Text, resourceValue: Text })) });

const Template = maybe(mapping({ property: many(mapping({ name: Text, value: RawText })) }));

const Partition = mapping({
  partitionName: maybe(Text),
  capacity: Numeric,
  maxCapacity: Numeric,
  weight: maybe(Numeric),
  maxAMLimitPercentage: maybe(Numeric),
  queueCapacityVectorInfo: maybe(Vector),
  configuredMinResource: maybe(ResourceInfo),
  configuredMaxResource: maybe(ResourceInfo),
  effectiveMinResource: maybe(ResourceInfo),
});

/** What allot takes from a queue in the Capacity Scheduler's reply. Hadoop 2 has only a few of these. */
export const CapacityQueue = mapping({
  queueName: Text,
  capacity: Numeric,
  maxCapacity: Numeric,
  absoluteCapacity: maybe(Numeric),
  capacities: maybe(mapping({ queueCapacitiesByPartition: many(Partition) })),
  state: maybe(Text),
  nodeLabels: many(Text),
  defaultNodeLabelExpression: maybe(Text),
  maximumAllocation: maybe(ResourceInfo),
  queueAcls: maybe(mapping({ queueAcl: many(mapping({ accessType: Text, accessControlList: RawText })) })),
  maxParallelApps: maybe(Numeric),
  maxApplications: maybe(Numeric),
  userLimit: maybe(Numeric),
  userLimitFactor: maybe(Numeric),
  configuredMaxAMResourceLimit: maybe(Numeric),
  AMResourceLimit: maybe(ResourceInfo),
  autoCreateChildQueueEnabled: maybe(Flag),
  autoCreationEligibility: maybe(Text),
  leafQueueTemplate: Template,
  autoQueueTemplateProperties: Template,
  autoQueueParentTemplateProperties: Template,
  autoQueueLeafTemplateProperties: Template,
});

export type CapacityQueue = t.TypeOf<typeof CapacityQueue>;

export type Partition = Pick<t.TypeOf<typeof Partition>, 'capacity' | 'maxCapacity'> &
  Partial<t.TypeOf<typeof Partition>>;

/** The nodes without a label come first. */
export function partitionsOf(queue: CapacityQueue): readonly [Partition, ...Partition[]] {
  const all = queue.capacities?.queueCapacitiesByPartition ?? [];
  const { capacity, maxCapacity } = queue;
  const unlabelled = all.find(({ partitionName }) => partitionName === undefined) ?? { capacity, maxCapacity };
  return [unlabelled, ...all.filter(({ partitionName }) => partitionName !== undefined)];
}
