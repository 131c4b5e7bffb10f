import * as fc from 'fast-check';
import { changed, pick, picked, type Draft } from './clusters';

type Values = Readonly<Record<string, readonly (string | undefined)[]>>;

/** Values that people get wrong, or nearly. Many of them load. */
const OF_QUEUE: Values = {
  capacity: [
    ...[undefined, '0', '10', '50%', '101', '-1', '0.6', ' 50 ', '2w', '0w', '2w ', '20000w', 'w', 'half', '1e1'],
    ...['[memory=2048,vcores=2]', '[memory=2Gi]', '[memory=2G,vcores=1]', '[memory=2GB,vcores=1]', '[vcores=2]'],
    ...['[memory=1.5Gi,vcores=1]', '[memory=2048, vcores=2]', '[memory= 2048]', ' [memory=2048,vcores=2]', '[]'],
    ...['[memory-mb=2048,vcores=1,gpu=1]', '[memory=50%,vcores=2w]', '[memory=much]', '[memory=999999,vcores=999]'],
  ],
  'maximum-capacity': [
    ...['0', '1', '150', '-1', '-5', '50%', '2w', '[memory=1024,vcores=1]', '[memory=1024,vcores=999]'],
    ...['[memory=9999999,vcores=9999]', '[memory=8Gi]', '[memory=50%,vcores=50%]', '[memory=2w,vcores=2w]'],
  ],
  queues: ['p', 'p,p', 'p, ', ' ', ',', 'p.q', undefined],
  state: ['RUNNING', 'STOPPED', 'running', 'DRAINING', ' RUNNING', 'OFF'],
  'user-limit-factor': ['two', '0', ' 2 ', '-2'],
  'minimum-user-limit-percent': ['12.5', '0', '200', '50%'],
  'user-settings.u2.weight': ['2', '-1', '1.5', 'x', '11'],
  'maximum-am-resource-percent': ['10%', '0', '-1'],
  'maximum-applications': ['1.5', '-1', '0x10'],
  'max-parallel-apps': [' 5', 'many', '-1'],
  'maximum-allocation-mb': ['999999', '8g', '0', '-1'],
  'maximum-allocation-vcores': ['999', '1'],
  'maximum-allocation': [
    'memory=2Gi',
    'memory=2g',
    'vcores=1',
    'gpu=1,memory=1G,vcores=1',
    'memory=900G',
    '[memory=1G]',
    'cpu=1',
  ],
  'accessible-node-labels': ['x', '*', ' ', 'x,y', 'y,*'],
  'accessible-node-labels.x': ['50'],
  'accessible-node-labels.x.capacity': ['100', '50', '0', '1w', '[memory=1024,vcores=1]', undefined],
  'accessible-node-labels.y.capacity': ['100', '0', '1w'],
  'accessible-node-labels.x.maximum-capacity': ['-1', '150', '10'],
  'default-node-label-expression': ['x', 'y', ' ', 'x && y'],
  'ordering-policy': ['fair', 'fifo', 'FAIR', 'utilization', 'priority-utilization', 'drf'],
  priority: ['1', 'high'],
  acl_application_max_priority: [
    '[user=u1 max_priority=x]',
    '[users=u1]',
    '[user=u1]',
    '[max_priority=1]',
    '[user=u1 max_priority=2]',
  ],
  'default-application-priority': ['1', 'high'],
  'default-application-lifetime': ['100', '10', '1h'],
  'maximum-application-lifetime': ['50', '0'],
  'allow-zero-capacity-sum': ['true'],
  'auto-create-child-queue.enabled': ['true'],
  'auto-queue-creation-v2.enabled': ['true'],
  'leaf-queue-template.capacity': ['10', '110', '[memory=1024,vcores=1]'],
  'multi-node-sorting.policy': ['resource-based'],
};

const OF_ALL: Values = {
  'resource-calculator': [
    'DominantResourceCalculator',
    'org.apache.hadoop.yarn.util.resource.DominantCalculator',
    undefined,
  ],
  'maximum-applications': ['1e4', '0'],
  'maximum-am-resource-percent': ['10%'],
  'node-locality-delay': ['forty', '-1'],
  'legacy-queue-mode.enabled': ['false', 'true'],
  'minimum-user-limit-percent': ['x', '50'],
  'workflow-priority-mappings': ['w:root.default:1', 'w:1'],
  'mapping-rule-format': ['JSON', 'json'],
  'root.gone.accessible-node-labels.z.capacity': ['100'],
  'queue-mappings': [
    ...['u:u1:default', 'u:u1:gone', 'u:u1:root.a', 'u:u1:b', 'u:u1:a.x', 'u:%user:%user', 'u:%user:a.%user', 'u:u1'],
    ...['x:u1:default', 'u:%user:root.%user', 'g:g1:root.gone.%user', 'u:%user:%primary_group.%user', 'u:u1:root'],
  ],
};

const flat = (values: Values): fc.Arbitrary<readonly [string, string | undefined]> =>
  fc.noBias(
    fc.constantFrom(...Object.entries(values).flatMap(([key, list]) => list.map((value) => [key, value] as const))),
  );

export interface Slip {
  /** Which queue; absent for a setting of all queues. */
  readonly queue?: number;
  readonly setting: readonly [key: string, value: string | undefined];
}

export const slip: fc.Arbitrary<Slip> = fc.oneof(
  { weight: 5, arbitrary: fc.record({ queue: pick, setting: flat(OF_QUEUE) }) },
  { weight: 1, arbitrary: fc.record({ setting: flat(OF_ALL) }) },
);

export function withSlip(before: Draft, { queue, setting: [key, value] }: Slip): Draft {
  const paths = [...before.queues.map(({ path }) => path), 'root'];
  return changed(before, { [queue === undefined ? key : `${picked(paths, queue)}.${key}`]: value });
}
