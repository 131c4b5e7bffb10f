import { builtInRegistry } from '@allot/node';
import { check, gather, load, plan, queues, textFiles } from '@allot/planner';

export interface Setup {
  /** What stands inside `<allocations>`; no file when absent. */
  readonly xml?: string;
  readonly site?: Record<string, string | number | boolean>;
  readonly files?: Record<string, string>;
  readonly nodes?: string[];
  readonly overrides?: string[];
  readonly hadoop?: string;
  readonly calculator?: string;
}

export const GPUS = { site: { 'yarn.resource-types': 'yarn.io/gpu' }, nodes: ['10:memory=10240,vcores=10,gpu=2'] };

function yarnSite(site: Setup['site']) {
  const settings = {
    'yarn.resourcemanager.scheduler.class':
      'org.apache.hadoop.yarn.server.resourcemanager.scheduler.fair.FairScheduler',
    'yarn.scheduler.maximum-allocation-mb': 10240,
    'yarn.scheduler.maximum-allocation-vcores': 10,
    ...site,
  };
  const properties = Object.entries(settings).map(
    ([name, value]) => `<property><name>${name}</name><value>${value}</value></property>`,
  );
  return `<configuration>${properties.join('\n')}</configuration>`;
}

/** Ten nodes of 10240 MiB and 10 vcores, unless others are given. */
export function siteOf({ xml, site, files, nodes, overrides = [], hadoop = '3.4', calculator }: Setup) {
  const inputs = gather(builtInRegistry, {
    ...textFiles({
      'yarn-site.xml': yarnSite(site),
      ...(xml !== undefined && { 'fair-scheduler.xml': `<allocations>${xml}</allocations>` }),
      ...files,
    }),
    nodes: nodes ?? ['10:memory=10240,vcores=10'],
    overrides,
    versions: { hadoop, spark: '3.5' },
    environment: {},
    calculator,
  });
  return load(builtInRegistry, inputs);
}

export const queue = (name: string, elements: Record<string, string | number> = {}, ...children: string[]) =>
  `<queue name="${name}">${Object.entries(elements)
    .map(([tag, text]) => `<${tag}>${text}</${tag}>`)
    .join('')}${children.join('')}</queue>`;

export const findingsOf = (setup: Setup) => check(siteOf(setup)).diagnostics.filter(({ id }) => id.startsWith('fair-'));

export const idsOf = (setup: Setup) => findingsOf(setup).map(({ id }) => id);

export const queuesOf = (setup: Setup, ...active: string[]) =>
  Object.fromEntries(queues(siteOf(setup), { active }).queues.map((one) => [one.path, one]));

export const amounts = (memory: number | null, vcores: number | null) => ({ 'memory-mb': memory, vcores });

export interface Submit {
  readonly queue?: string;
  readonly user?: string;
  readonly groups?: string[];
  readonly args?: string[];
}

/** An AM of 896 MiB, and 20 executors of 4096 MiB and 1 vcore. */
export function planOf(setup: Setup, submit: Submit = {}) {
  const { queue: name, user, groups, args = [] } = { user: 'ann', ...submit };
  const sizes = ['--num-executors', '20', '--executor-memory', '3712m'];
  const job = ['--master', 'yarn', ...sizes, ...(name ? ['--queue', name] : []), ...args, 'app.jar'];
  return plan(siteOf(setup), { job, user, groups });
}
