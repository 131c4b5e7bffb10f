import { isError, type Answer, type DiffAnswer, type Finding, type JobChange, type QueueAnswer } from '@allot/core';
import { toFindings } from '../answer';
import { check } from '../check';
import { plan } from '../plan';
import type { JobOptions } from '../question';
import { queueAnswers } from '../queues';
import { isWorking, type Site, type WorkingSite } from '../site';
import { clusterChanges } from './cluster-changes';
import { jobChange } from './job-changes';
import { queueChanges } from './queue-changes';
import { rollout } from './rollout';

export interface DiffOptions {
  /** Jobs to plan on both sides. */
  readonly jobs?: readonly (JobOptions & { readonly name: string })[];
}

// A finding is the same one wherever its lines have moved, and a note whichever queues it sums up.
const identity = ({ id, severity, queue, message }: Finding): string =>
  severity === 'info' ? id : `${id} ${queue} ${message.replace(/(?<!\S)\S+:\d+/g, '')}`;

function without(findings: readonly Finding[], others: readonly Finding[]): readonly Finding[] {
  const known = new Set(others.map(identity));
  return findings.filter((finding) => !known.has(identity(finding)));
}

const idleQueues = (site: WorkingSite): readonly QueueAnswer[] => queueAnswers(site, site.loaded.scheduling.queues([]));

/** What a change of configuration means for queues and jobs, and for a cluster that is running. */
export function diff(before: Site, after: Site, options: DiffOptions = {}): DiffAnswer {
  const [old, fresh] = [check(before), check(after)];
  const jobs = (options.jobs ?? []).map(({ name, ...job }): JobChange => {
    const plans = { before: plan(before, { ...job, remedies: false }), after: plan(after, job) };
    return { name, change: jobChange(plans.before, plans.after), ...plans };
  });
  const answers: readonly Answer[] = [old, fresh, ...jobs.flatMap((job) => [job.before, job.after])];
  const unanswered = answers.find(({ outcome }) => outcome === 'none');

  const bothLoad = isWorking(before) && isWorking(after);
  const changes = bothLoad ? clusterChanges(before, after) : [];
  const running = isWorking(before) && !unanswered ? toFindings(rollout(before, after, changes)) : [];
  const found = [
    ...fresh.diagnostics.filter(isError),
    ...without(fresh.diagnostics, old.diagnostics).filter((one) => !isError(one)),
  ];
  const fails = fresh.outcome === 'no' || jobs.some(({ change }) => change === 'worse');
  return {
    ...fresh,
    command: 'diff',
    outcome: unanswered ? 'none' : fails ? 'no' : 'yes',
    diagnostics: unanswered?.diagnostics ?? [...found, ...running],
    loads: fresh.outcome === 'yes',
    before: { loads: old.outcome === 'yes', files: old.files, ...(old.cluster && { cluster: old.cluster }) },
    clusterChanges: changes,
    queues: bothLoad ? queueChanges(idleQueues(before), idleQueues(after)) : [],
    jobs,
    rollout: running,
    // A configuration that does not load hides findings; it does not resolve them.
    resolved: isWorking(after) ? without(old.diagnostics, fresh.diagnostics) : [],
  };
}
