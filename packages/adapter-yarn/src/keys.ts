import type { KeyDeclaration } from '@allot/registry';

export const YARN_SITE = 'yarn-site.xml';
const SITE_FILES: readonly string[] = ['core-site.xml', YARN_SITE];
export const TYPE_FILES: readonly string[] = [...SITE_FILES, 'resource-types.xml'];
export const NODE_FILES: readonly string[] = [...SITE_FILES, 'node-resources.xml'];

export const SCHEDULER_CLASS = 'yarn.resourcemanager.scheduler.class';
export const RESOURCE_TYPES = 'yarn.resource-types';
export const NODE_MEMORY = 'yarn.nodemanager.resource.memory-mb';
export const NODE_VCORES = 'yarn.nodemanager.resource.cpu-vcores';
export const NODE_TYPE_PREFIX = 'yarn.nodemanager.resource-type.';
export const DETECT_HARDWARE = 'yarn.nodemanager.resource.detect-hardware-capabilities';
export const NODE_PLUGINS = 'yarn.nodemanager.resource-plugins';
export const NODE_LABELS = 'yarn.node-labels.enabled';

export type Bound = 'minimum' | 'maximum';

export const schedulerKey = (bound: Bound, suffix: string): string => `yarn.scheduler.${bound}-allocation-${suffix}`;

export const typeKey = (type: string, property: string): string => `${RESOURCE_TYPES}.${type}.${property}`;

export const devicesKey = (device: string): string => `${NODE_PLUGINS}.${device}.allowed-${device}-devices`;

/** Switches that are off by default and that change what a job gets, with what each does. */
export const NOT_MODELLED: ReadonlyMap<string, string> = new Map([
  ['yarn.resourcemanager.reservation-system.enable', 'reservations can take capacity from a queue'],
  ['yarn.federation.enabled', 'a job can run across several clusters'],
]);

const inSite = (key: string, byDefault?: string): KeyDeclaration => ({
  key,
  files: SITE_FILES.toReversed(),
  default: byDefault,
});

const inTypes = (key: string): KeyDeclaration => ({ key, files: TYPE_FILES.toReversed() });

export const keys: readonly KeyDeclaration[] = [
  inSite(SCHEDULER_CLASS, 'CapacityScheduler'),
  ...[
    inSite(schedulerKey('minimum', 'mb'), '1024'),
    inSite(schedulerKey('maximum', 'mb'), '8192'),
    inSite(schedulerKey('minimum', 'vcores'), '1'),
    inSite(schedulerKey('maximum', 'vcores'), '4'),
  ].map((declaration) => ({ ...declaration, files: [...declaration.files, 'resource-types.xml'] })),
  inSite(NODE_MEMORY, '8192'),
  inSite(NODE_VCORES, '8'),
  inSite(DETECT_HARDWARE, 'false'),
  inSite(NODE_PLUGINS),
  inSite(devicesKey('gpu'), 'auto'),
  inSite(devicesKey('fpga'), 'auto'),
  inSite(NODE_LABELS, 'false'),
  ...[...NOT_MODELLED.keys()].map((key) => inSite(key, 'false')),
  inTypes(RESOURCE_TYPES),
  ...['units', 'type', 'minimum-allocation', 'maximum-allocation'].map((property) => inTypes(typeKey('*', property))),
  { key: `${NODE_TYPE_PREFIX}*`, files: NODE_FILES.toReversed() },
];
