import type { Hardware, Job, PlanScenario } from '../scenario';
import { fairFiles } from './allocations';

const size = (memory: number, vcores = 1): Job['am'] => ({ resource: { 'memory-mb': memory, vcores } });

const HARDWARE: Hardware = {
  nodes: [{ count: 4, resource: { 'memory-mb': 10240, vcores: 10 } }],
  hasGpus: false,
  minimum: size(1024).resource,
  maximum: size(10240, 10).resource,
  increment: size(1024).resource,
};

const example = (xml: string, job: Partial<Job> = {}): PlanScenario => ({
  files: fairFiles(HARDWARE, `<allocations>${xml}</allocations>`),
  nodes: HARDWARE.nodes,
  job: { am: size(1024), executor: { ...size(2048), count: 30 }, ...job },
  groups: ['g1', 'g2'],
});

const policy = (rules: string): string => `<queuePlacementPolicy>${rules}<rule name="reject"/></queuePlacementPolicy>`;

const SECONDARY = '<rule name="secondaryGroupExistingQueue"/>';

/** Ways of placing a job that the generator seldom reaches. */
export const planExamples: readonly PlanScenario[] = [
  example(`<queue name="g1"/><queue name="g2"/>${policy(SECONDARY)}`),
  example(`<queue name="g1"/>${policy(SECONDARY)}`),
  example(`<queue name="g2" type="parent"/>${policy(`<rule name="nestedUserQueue">${SECONDARY}</rule>`)}`),
  example(`<queue name="a" type="parent"/>${policy('<rule name="user"><rule name="specified"/></rule>')}`, {
    queue: 'a',
  }),
  example(`<queue name="u1"/>${policy('<rule name="user" create="false"/>')}`, { queue: 'root.U1' }),
  example('<queue name="a"><reservation/><maxChildResources>25%</maxChildResources></queue>', { queue: 'a' }),
  example('<queue name="default"><queue name="a"/></queue>', { queue: 'default.a' }),
  example('<queue name="root"><maxContainerAllocation>2500 mb, 2 vcores</maxContainerAllocation></queue>', {
    am: size(4096),
  }),
  example('<queue name="root"><maxChildResources>8192 mb, 8 vcores</maxChildResources></queue>', {
    queue: 'root.default',
  }),
];
