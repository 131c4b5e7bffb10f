import { textFile } from '@allot/planner';
import { resourceManagerReader } from './reader';

/** A value as the ResourceManager writes it in XML. */
export const xmlOf = (data: object): string =>
  Object.entries(data)
    .flatMap(([name, value]) => [value].flat().map((one) => [name, one]))
    .filter(([, one]) => one !== undefined)
    .map(([name, one]) => `<${name}>${typeof one === 'object' ? xmlOf(one) : one}</${name}>\n`)
    .join('');

export const jsonOf = (data: object): string => JSON.stringify(data, undefined, 1);

export function read(text: string, name = 'saved') {
  const file = textFile(name, text);
  if (!resourceManagerReader.accepts(file)) throw new Error('not accepted');
  return resourceManagerReader.read(file, () => {
    throw new Error('opened a file');
  });
}

export const resource = (memory: number, vCores: number, custom: Record<string, number> = {}) => ({
  memory,
  vCores,
  resourceInformations: {
    resourceInformation: [
      { name: 'memory-mb', units: 'Mi', value: memory, minimumAllocation: 512 },
      { name: 'vcores', units: '', value: vCores, minimumAllocation: 1 },
      ...Object.entries(custom).map(([name, value]) => ({ name, units: name === 'disk' ? 'G' : '', value })),
    ],
  },
});

export const node = (memory: number, rest: object = {}) => ({
  state: 'RUNNING',
  usedMemoryMB: 1024,
  availMemoryMB: memory - 1024,
  usedVirtualCores: 1,
  availableVirtualCores: 7,
  totalResource: resource(memory, 8),
  ...rest,
});

export const capacityQueue = (queueName: string, capacity: number, partition: object = {}, rest: object = {}) => ({
  queueName,
  capacity,
  maxCapacity: 100,
  nodeLabels: ['*'],
  maximumAllocation: resource(8192, 4),
  capacities: {
    queueCapacitiesByPartition: [
      {
        partitionName: '',
        capacity,
        maxCapacity: 100,
        maxAMLimitPercentage: 10,
        configuredMinResource: resource(0, 0),
        effectiveMinResource: resource(1000 * capacity, Math.floor(capacity)),
        ...partition,
      },
    ],
  },
  ...rest,
});

export const capacityReply = (...queue: object[]) => ({
  scheduler: { schedulerInfo: { type: 'capacityScheduler', ...capacityQueue('root', 100), queues: { queue } } },
});

export const fairQueue = (queueName: string, steady: number, rest: object = {}) => ({
  queueName,
  maxApps: 2147483647,
  schedulingPolicy: 'fair',
  minResources: resource(0, 0),
  maxResources: resource(40960, 40),
  clusterResources: resource(40960, 40),
  steadyFairResources: resource(steady, 0),
  numActiveApps: 0,
  ...rest,
});
