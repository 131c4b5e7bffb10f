import * as fc from 'fast-check';
import { seldom, sometimes, yarnFiles, type Hardware, type Settings } from '../scenario';

/** Elements by name. A value of `undefined` is left out. */
export type Elements = Readonly<Record<string, string | number | undefined>>;

export interface QueueDraft {
  readonly name: string;
  readonly tag: string;
  readonly typed: boolean;
  readonly elements: Elements;
  readonly children: readonly QueueDraft[];
}

/** An allocation file before it is written out. */
export interface FileDraft {
  readonly top: Elements;
  /** Absent when the file has no element for root. */
  readonly root?: Elements;
  readonly queues: readonly QueueDraft[];
  /** More XML for the top level. */
  readonly extra?: string;
}

const GPU_TERM = /, yarn\.io\/gpu=[^,<]*/g;

const memory = sometimes(
  3,
  fc.integer({ min: 1000, max: 150_000 }),
  fc.integer({ min: 2, max: 120 }).map((gibibytes) => gibibytes * 1024),
);
const vcores = sometimes(20, fc.constant(0), fc.constantFrom(100, 40, 16, 9, 5, 2));
const gpus = fc.constantFrom(4, 0, 1, 2, 7);
const percent = fc.constantFrom(50, 25, 29, 33.3, 57, 70, 75.5, 100, 120, 10, 5);

/** A resource in each spelling. */
export const resource: fc.Arbitrary<string> = fc.oneof(
  { weight: 5, arbitrary: fc.tuple(memory, vcores).map(([m, v]) => `${m} mb, ${v} vcores`) },
  { weight: 1, arbitrary: fc.tuple(memory, vcores).map(([m, v]) => `${v}VCORES ${m}.5MB`) },
  { weight: 3, arbitrary: fc.tuple(memory, vcores).map(([m, v]) => `memory-mb=${m}, vcores=${v}`) },
  {
    weight: 3,
    arbitrary: fc.tuple(memory, vcores, gpus).map(([m, v, g]) => `memory-mb=${m}, vcores=${v}, yarn.io/gpu=${g}`),
  },
  {
    weight: 1,
    arbitrary: fc.oneof(
      memory.map((m) => `memory-mb=${m}`),
      vcores.map((v) => `vcores=${v}`),
    ),
  },
  { weight: 3, arbitrary: percent.map((all) => `${all}%`) },
  { weight: 2, arbitrary: fc.tuple(percent, percent).map(([m, v]) => `${m}% memory, ${v}% cpu`) },
  { weight: 2, arbitrary: fc.tuple(percent, percent).map(([m, g]) => `memory-mb=${m}%, yarn.io/gpu=${g}%`) },
);

const amShare = fc.constantFrom(0.5, 0.1, -1, 1, 0.3, 0.05, 0.8, '0.25f', 10, 0, -0.5);
const apps = sometimes(6, fc.constantFrom(0, -1), fc.constantFrom(50, 20));
const acl = fc.constantFrom(' ', 'u1', 'u2', 'u2,u1 ', ' g1', 'u2 g2,a', ' u1', '*', 'u2 *', 'u2, u1', '\n  u1\n');
const weight = fc.constantFrom(2, 1, 3, 0.5, 0.1, 1.7, 10, 33.3, 0, -1, 1000, 123456, '1e-3', '4.0d');

const queueElements = (policyOneIn: number): fc.Arbitrary<Elements> =>
  fc.record({
    weight: seldom(2, weight),
    minResources: seldom(5, resource),
    maxResources: seldom(3, resource),
    maxChildResources: seldom(4, resource),
    maxContainerAllocation: seldom(8, resource),
    maxRunningApps: seldom(8, apps),
    maxAMShare: seldom(4, amShare),
    schedulingPolicy: seldom(policyOneIn, fc.constantFrom('fair', 'drf', 'fifo', 'DRF')),
    schedulingMode: seldom(40, fc.constantFrom('fair', 'drf')),
    aclSubmitApps: seldom(4, acl),
    aclAdministerApps: seldom(8, acl),
    fairSharePreemptionTimeout: seldom(20, fc.constant(60)),
    allowPreemptionFrom: seldom(20, fc.constantFrom('false', 'maybe')),
  });

const name = fc.noBias(fc.constantFrom('a', 'b', 'etl', 'default', 'g1', 'g2', 'u1', 'users', 'Ad-hoc'));

function siblings(depth: number): fc.Arbitrary<readonly QueueDraft[]> {
  const queue = fc.record({
    name,
    tag: sometimes(12, fc.constant('pool'), fc.constant('queue')),
    typed: sometimes(8, fc.constant(true), fc.constant(false)),
    elements: queueElements(9),
    children: depth === 0 ? fc.constant([]) : sometimes(3, siblings(depth - 1), fc.constant([])),
  });
  const distinct = fc.uniqueArray(queue, { minLength: 1, maxLength: 4, selector: (one) => one.name });
  return sometimes(10, fc.array(queue, { minLength: 2, maxLength: 5 }), distinct);
}

const closedRoot = fc.record({ aclSubmitApps: acl, aclAdministerApps: fc.constantFrom(' ', ' ', 'u2', ' g2') });

const rootElements = fc
  .tuple(seldom(3, queueElements(2)), seldom(2, closedRoot))
  .map(([elements, acls]): Elements => ({ ...elements, ...acls }));

/** A file that loads. */
export const fileDraft: fc.Arbitrary<FileDraft> = fc.record({
  top: fc.record({
    defaultQueueSchedulingPolicy: seldom(2, fc.constantFrom('drf', 'drf', 'drf', 'fair')),
    queueMaxResourcesDefault: seldom(10, resource),
    queueMaxAMShareDefault: seldom(6, amShare),
    queueMaxAppsDefault: seldom(12, apps),
    userMaxAppsDefault: seldom(12, apps),
  }),
  root: seldom(2, rootElements),
  queues: siblings(2),
});

const elementsXml = (elements: Elements): string =>
  Object.entries(elements)
    .map(([tag, text]) => (text === undefined ? '' : `<${tag}>${text}</${tag}>`))
    .join('');

function queueXml({ name: queue, tag, typed, elements, children }: QueueDraft): string {
  const own = typed || children.length > 0 ? { ...elements, maxAMShare: undefined } : elements;
  const attributes = `name="${queue}"${typed ? ' type="parent"' : ''}`;
  return `<${tag} ${attributes}>${elementsXml(own)}${children.map(queueXml).join('')}</${tag}>\n`;
}

export function allocationsXml({ top, root, queues, extra = '' }: FileDraft): string {
  const outer = root ? [{ name: 'root', tag: 'queue', typed: false, elements: root, children: queues }] : queues;
  return `<allocations>\n${elementsXml(top)}${outer.map(queueXml).join('')}${extra}</allocations>\n`;
}

const FAIR = 'org.apache.hadoop.yarn.server.resourcemanager.scheduler.fair.FairScheduler';

/** A cluster's files. Where it has no GPUs, they are taken out of the allocation file. */
export const fairFiles = (
  hardware: Hardware,
  xml: string,
  settings: Settings = {},
): Readonly<Record<string, string>> => ({
  ...yarnFiles(hardware, { 'yarn.resourcemanager.scheduler.class': FAIR, ...settings }),
  'fair-scheduler.xml': hardware.hasGpus ? xml : xml.replace(GPU_TERM, ''),
});

/** Every queue of the draft with its path, parents first. */
export const queuesIn = (queues: readonly QueueDraft[], parent = 'root'): readonly (QueueDraft & { path: string })[] =>
  queues.flatMap((queue) => {
    const path = `${parent}.${queue.name}`;
    return [{ ...queue, path }, ...queuesIn(queue.children, path)];
  });

export const isLeaf = ({ typed, children }: QueueDraft): boolean => !typed && children.length === 0;
