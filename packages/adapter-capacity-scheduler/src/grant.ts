import { at, describeAmount, describeResource, describeType, failed, listed, NO_LABEL, noted } from '@allot/core';
import { counted, nounOf, Resources } from '@allot/core';
import type { Access, Checked, Diagnostics, Gate, Grant, Job, Resource, Role, Sourced } from '@allot/core';
import * as E from 'fp-ts/Either';
import { allocationGates, minimumGates } from './gates/allocation';
import { applicationGates } from './gates/applications';
import { maximumGates } from './gates/queue-maximum';
import { userGates } from './gates/user-limit';
import { AM_FRACTION, MASTER_BORROWS } from './keys';
import { masterLimit } from './limits';
import type { Model } from './model';
import type { Placement } from './placement/choose';
import { labelFor } from './placement/labels';
import { report } from './rules';
import { mayUse, type Queue } from './tree/queue';
import { countedOnly } from './views';

const { amountAt } = Resources;

/** A job in its queue. */
export interface Admitted extends Placement {
  readonly job: Job;
  readonly user: string;
  readonly userRunning: Sourced<number>;
}

/** A queue's own maximum allocation only checks the request; the cluster's caps the rounding. */
const sizeOf = ({ calc, cluster }: Model, { requested }: Role): Resource =>
  calc.normalize(requested, cluster.minimum.amounts, cluster.maximum.amounts, cluster.minimum.amounts);

function describeRounding({ cluster, counts }: Model, requested: Resource, size: Resource): string {
  const changes = cluster.types.flatMap((type, index) => {
    const [asked, given, step] = [requested, size, cluster.minimum.amounts].map((amounts) => amountAt(amounts, index));
    if (!counts[index] || given === undefined || asked === undefined || !step || given <= asked) return [];
    const subject = index === 0 ? '' : `${describeType(type.name)} `;
    if (given % step !== 0) return [`${subject}rounded up to the maximum allocation, ${describeAmount(type, given)}`];
    return [`${subject}rounded up to a multiple of ${step}`];
  });
  return listed(changes);
}

function aboveMasterLimit(model: Model, leaf: Queue, label: string, size: Resource): Diagnostics {
  const setting = leaf.shares.get(label)?.masterFraction;
  const limit = masterLimit(model, leaf, label);
  if (!model.cluster.counted || !setting || model.calc.fitsIn(size, limit)) return [];
  const message = `The master is above the AM limit of ${leaf.path}, ${describeResource(model.cluster.types, countedOnly(model, limit))}. It starts only while no other application runs there.`;
  const details = { ...at(setting), queue: leaf.path, remedy: `Raise ${AM_FRACTION} to run jobs side by side.` };
  return [report('capacity-master-limit', message, details)];
}

function vcoresDropped({ calculator }: Model, job: Job, role: Role, size: Resource): Diagnostics {
  const [asked, shown] = [Resources.vcoresOf(role.requested), Resources.vcoresOf(size)];
  const tasks = job.phases.flat().find(({ name }) => name === role.name)?.tasksEach;
  if (shown >= asked || tasks === undefined) return [];
  const message = `YARN will show ${counted(shown, 'vcore')} per ${nounOf(role)}: the ${calculator.value} calculator counts memory only. Each still runs ${counted(tasks, 'task')}.`;
  return [report('capacity-one-vcore', message, { origin: calculator.origin })];
}

function noAccess({ path, labels }: Queue, label: string): Gate {
  return {
    ...{ id: 'queue-labels', title: `The label access of ${path}`, source: { key: labels.key, origin: labels.origin } },
    explain: () => `${path} has no access to the nodes of label ${label}.`,
    allows: () => 0,
    remedies: () => [],
  };
}

export function grant(model: Model, admitted: Admitted, role: Role, part: 'master' | 'worker'): Checked<Grant> {
  const { cluster, config, release, counts } = model;
  const { leaf, user, job } = admitted;
  const isMaster = part === 'master';
  const label = labelFor(model, admitted, role, isMaster);
  if (E.isLeft(label)) return failed([label.left]);
  const size = sizeOf(model, role);
  const uneven = [size, sizeOf(model, job.master)].some((amounts) =>
    amounts.some((amount, index) => counts[index] && amount % (amountAt(cluster.minimum.amounts, index) || 1) !== 0),
  );
  const everywhere = [
    cluster.maximumGate(role),
    ...minimumGates(model),
    ...(isMaster && !admitted.checksMaster ? [] : allocationGates(model, leaf, role)),
    ...(isMaster ? applicationGates(model, leaf, admitted.userRunning) : []),
  ];
  const accessTo = (name: string, borrowing: boolean): Access => {
    const weight = leaf.userWeights.get(user)?.value ?? 1;
    const ofQueue = mayUse(leaf, name) ? maximumGates(model, leaf, name, size, uneven) : [noAccess(leaf, name)];
    const ofUser = userGates(
      model,
      { leaf, label: name, factor: leaf.userFactor.value, weight, borrowing },
      user,
      size,
    );
    return { label: name, gates: [...everywhere, ...(borrowing ? [] : ofQueue), ...ofUser] };
  };
  const borrows =
    label.right === NO_LABEL && (!isMaster || (release.masterLabels && config.boolean(MASTER_BORROWS, false).value));
  const shared = borrows ? cluster.partitions.filter(({ name, exclusive }) => name !== NO_LABEL && !exclusive) : [];
  const partitions = [accessTo(label.right, false), ...shared.map(({ name }) => accessTo(name, true))];
  const rounding = describeRounding(model, role.requested, size);
  return noted(
    { size, partitions, ...(rounding && { rounding }) },
    isMaster ? aboveMasterLimit(model, leaf, label.right, size) : vcoresDropped(model, job, role, size),
  );
}
