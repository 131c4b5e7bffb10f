import { at, failed, isError, noted, type Admission, type Checked, type Diagnostic } from '@allot/core';
import type { Diagnostics, Job, Submitter } from '@allot/core';
import * as E from 'fp-ts/Either';
import { grant } from './grant';
import { PREFIX, STATIC_GROUPS } from './keys';
import type { Model } from './model';
import { checkAccess } from './placement/access';
import { chooseQueue } from './placement/choose';
import { report } from './rules';
import type { Queue } from './tree/queue';
import { readParallel } from './tree/read-queue';

/** Hadoop can be told a user's groups in its own files: `alice=staff,etl;bob=staff`. */
function identify({ config }: Model, job: Job, submitter: Submitter): Submitter {
  const user = job.user ?? submitter.user;
  const entries = config.text(STATIC_GROUPS, '').value.split(';');
  const entry = entries.find((text) => text.startsWith(`${user.value}=`));
  const groups =
    submitter.groups ??
    entry
      ?.slice(user.value.length + 1)
      .split(',')
      .filter(Boolean);
  return { user, ...(groups && { groups }) };
}

function checkRunning({ path, stopped }: Queue): Diagnostics {
  if (!stopped.value) return [];
  const details = { ...at(stopped), remedy: `Name another queue, or set ${stopped.key} to RUNNING.` };
  return [report('capacity-queue-stopped', `${path} is stopped, and accepts no job.`, details)];
}

export function admit(model: Model, job: Job, submitter: Submitter): Checked<Admission> {
  const before = new Set(model.config.diagnostics().map(({ message }) => message));
  const who = identify(model, job, submitter);
  const chosen = chooseQueue(model, job, who);
  if (E.isLeft(chosen)) return chosen;
  const { value: placement, diagnostics } = chosen.right;
  const found: Diagnostic[] = [
    ...diagnostics,
    ...checkRunning(placement.leaf),
    ...checkAccess(model, placement.leaf, who),
  ];
  const user = who.user.value;
  const userRunning = readParallel(
    { note: (finding) => found.push(finding), ...model },
    `${PREFIX}user.${user}.max-parallel-apps`,
    `${PREFIX}user.max-parallel-apps`,
  );
  // Templates and users' settings are read only now.
  const findings = [...found, ...model.config.diagnostics().filter(({ message }) => !before.has(message))];
  if (findings.some(isError)) return failed(findings);
  const admitted = { job, user, userRunning, ...placement };
  return noted({ queue: placement.choice, grant: (role, part) => grant(model, admitted, role, part) }, findings);
}
