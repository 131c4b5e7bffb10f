import * as fc from 'fast-check';
import { hadoopXml, type Settings } from '../scenario';

/** The Capacity scheduler under either calculator, or the Fair scheduler. */
export type Scheduler = 'default' | 'dominant' | 'fair';

export const scheduler: fc.Arbitrary<Scheduler> = fc.constantFrom('dominant', 'fair', 'default');

const YARN = 'org.apache.hadoop.yarn';

export const schedulerSettings = (name: Scheduler): Settings =>
  name === 'fair'
    ? { 'yarn.resourcemanager.scheduler.class': `${YARN}.server.resourcemanager.scheduler.fair.FairScheduler` }
    : {};

/** A queue file in which `root.default` may have the whole cluster. */
export function queueFile(name: Scheduler): Readonly<Record<string, string>> {
  if (name === 'fair') return { 'fair-scheduler.xml': '<allocations><queue name="default"/></allocations>' };
  const calculator = `${YARN}.util.resource.${name === 'default' ? 'Default' : 'Dominant'}ResourceCalculator`;
  const settings = { 'root.queues': 'default', 'root.default.capacity': 100, 'resource-calculator': calculator };
  return { 'capacity-scheduler.xml': hadoopXml(settings, 'yarn.scheduler.capacity.') };
}
