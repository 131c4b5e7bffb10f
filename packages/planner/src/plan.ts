import {
  counted,
  isError,
  isStated,
  type Change,
  type ChangeAnswer,
  nounOf,
  type Diagnostic,
  type Diagnostics,
  type PlanAnswer,
  type RemedyAnswer,
} from '@allot/core';
import * as E from 'fp-ts/Either';
import { answer, provenance } from './answer';
import { assumptionNotes } from './assumptions';
import { cliffs } from './cliffs';
import { clusterRemedies } from './cluster-remedies';
import { withCurves } from './curve';
import { goalFor } from './goal';
import { jobRemedies, type Remedy } from './job-remedies';
import { keyTable } from './key-findings';
import { questionOf, type JobOptions } from './question';
import { recording } from './recording';
import { layoutAnswers, roleAnswers } from './role-answers';
import { report } from './rules';
import { isWorking, type Site } from './site';
import { attempt, starts, type Question, type Trial } from './trial';

export interface PlanOptions extends JobOptions {
  /** Fewer containers of a worker role than this make the answer no. */
  readonly minWorkers?: number;
  /** `false` leaves out what takes planning again: remedies, and notes on assumptions that matter. */
  readonly remedies?: boolean;
  /** Also gives each worker's count at other memory sizes. */
  readonly curve?: boolean;
}

function touches(queue: string | undefined, diagnostic: Diagnostic): boolean {
  if (isError(diagnostic)) return true;
  if (diagnostic.checkOnly) return false;
  return diagnostic.queue === undefined || `${queue}.`.startsWith(`${diagnostic.queue}.`);
}

function shortOf(least: number, trial: Trial): Diagnostics {
  if (least === 0 || !starts(trial)) return [];
  if (trial.verdict === 'fits') {
    const remedy = 'Give the count, as in --nodes 10.';
    return [report('nodes-unknown', 'A minimum number of executors needs the number of nodes.', { remedy })];
  }
  return (trial.placement?.workers ?? [])
    .filter(({ count }) => count < least)
    .map(({ role, count }) =>
      report('too-few-workers', `The job gets ${counted(count, nounOf(role))}; ${least} are required.`),
    );
}

function changeAnswer({ registry }: Site, { key, value, text, note, origin }: Change): ChangeAnswer {
  const addTo =
    text === undefined && !(origin && isStated(origin)) ? keyTable(registry).find(key)[0]?.files[0] : undefined;
  return {
    key,
    value,
    text: text ?? `${key}=${value}`,
    ...(note && { note }),
    ...provenance(origin),
    ...(addTo && { addTo }),
  };
}

const remedyAnswer = (site: Site, { where, changes, trial }: Remedy): RemedyAnswer => ({
  where,
  changes: changes.map((change) => changeAnswer(site, change)),
  verdict: trial.verdict ?? 'runs',
  placed: Object.fromEntries(
    trial.verdict === 'fits' ? [] : (trial.placement?.workers ?? []).map(({ role, count }) => [role.name, count]),
  ),
});

function remediesFor(site: Site, question: Question, trial: Trial, least: number): readonly RemedyAnswer[] {
  const goal = goalFor(trial, least);
  if (!isWorking(site) || goal.laggard(trial) === undefined) return [];
  return [...jobRemedies(site, question, trial, goal), ...clusterRemedies(site, question, trial, goal)].map((remedy) =>
    remedyAnswer(site, remedy),
  );
}

/** What the cluster grants one job, what limits it, and what would lift the limit. */
export function plan(site: Site, options: PlanOptions): PlanAnswer {
  const { minWorkers = 0, remedies = true } = options;
  const asked = questionOf(site, options);
  if (E.isLeft(asked))
    return { ...answer('plan', [asked.left], site), roles: {}, layout: [], cliffs: [], remedies: [] };
  const question = asked.right;
  const { open, opened } = recording(site.inputs.open);
  const trial = attempt({ ...site, inputs: { ...site.inputs, open } }, question);
  const { verdict, job, admission, placement } = trial;
  const script = question.submission.origin;
  const queue = admission?.queue;
  const user = job?.user ?? question.submitter.user;
  const common = answer(
    'plan',
    [
      ...site.diagnostics.filter((diagnostic) => touches(queue?.path, diagnostic)),
      ...trial.diagnostics,
      ...shortOf(minWorkers, trial),
      ...(remedies ? assumptionNotes(site, question, trial) : []),
    ],
    site,
  );
  const roles = roleAnswers(site, trial);
  const isPlaced = placement !== undefined && isWorking(site);
  return {
    ...common,
    outcome: common.outcome === 'yes' && !starts(trial) ? 'no' : common.outcome,
    files: [...new Set([...common.files, ...opened, ...(script?.kind === 'file' ? [script.file] : [])])],
    ...(verdict && { verdict }),
    ...(verdict === 'refused' && { refusedBy: trial.unsent ? ('client' as const) : ('scheduler' as const) }),
    ...(script && { job: provenance(script) }),
    user: { name: user.value, ...provenance(user.origin) },
    ...(queue && { queue: { path: queue.path, reason: queue.reason, ...provenance(queue.origin) } }),
    roles: options.curve && isPlaced ? withCurves(site, trial, roles) : roles,
    layout: isPlaced ? layoutAnswers(site, placement) : [],
    cliffs: isPlaced ? cliffs(site, placement) : [],
    remedies: remedies ? remediesFor(site, question, trial, minWorkers) : [],
  };
}
