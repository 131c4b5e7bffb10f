import { type Change, type Gate, type Source, type Sourced } from '@allot/core';
import * as O from 'fp-ts/Option';
import { PREFIX, USER_FACTOR, USER_PERCENT } from '../keys';
import { applicationLimit } from '../limits';
import type { Model } from '../model';
import { decimal, lineage, type Queue } from '../tree/queue';
import { changeOf } from './search';

function closed(id: string, title: string, { key, origin }: Source, explanation: string, change: Change): Gate {
  const refuses = id === 'application-limit';
  return {
    id,
    title,
    source: { key, origin },
    refuses,
    explain: () => explanation,
    allows: () => 0,
    remedies: () => [[change]],
  };
}

function acceptanceGates(model: Model, leaf: Queue): readonly Gate[] {
  const system = model.config.int(`${PREFIX}maximum-applications`, 10000);
  if (system.value <= 0) {
    const why = `The scheduler accepts ${system.value} applications in all.`;
    return [closed('application-limit', "The cluster's application limit", system, why, changeOf(system, 10000))];
  }
  const limit = O.toUndefined(applicationLimit(model, leaf));
  const isSpared = model.release.applicationsByLabel && leaf.dynamic && leaf.parent?.kind === 'managed';
  if (!limit || limit.user > 0 || isSpared) return [];
  const title = `The application limit of ${leaf.path}`;
  const [percent, factor] = [leaf.userPercent.value, leaf.userFactor.value];
  const perUser = factor === -1 && model.release.flexibleUserLimits ? 1 : (percent / 100) * factor;
  const own = { key: leaf.keyOf('maximum-applications'), origin: leaf.maximumApplications.origin };
  const change =
    perUser > 0
      ? changeOf(own, Math.max(1, Math.ceil(1.0001 / perUser - (perUser >= 1 ? 0.001 : 0))))
      : changeOf(percent > 0 ? leaf.userFactor : leaf.userPercent, percent > 0 ? 1 : 100);
  if (limit.queue.value > 0) {
    const why = `One user may have no application in ${leaf.path}: its limit of ${limit.queue.value}, times a ${USER_PERCENT} of ${decimal(percent)} and a ${USER_FACTOR} of ${decimal(factor)}, is below 1.`;
    return [closed('application-limit', title, factor < 1 ? leaf.userFactor : leaf.userPercent, why, change)];
  }
  if (limit.fraction === undefined) {
    return [closed('application-limit', title, limit.queue, `${leaf.path} accepts no application.`, change)];
  }
  const why = `${leaf.path} accepts no application: its part of the cluster's limit follows its guarantee, which is ${decimal(limit.fraction * 100)}%.`;
  return [closed('application-limit', title, { key: leaf.keyOf('capacity'), origin: leaf.origin }, why, change)];
}

/** Application counts that keep even a first job out. Others never bind on an idle cluster. */
export function applicationGates(model: Model, leaf: Queue, ofUser?: Sourced<number>): readonly Gate[] {
  const running = [
    ...lineage(leaf).map(({ path, maximumRunning }) => [path, maximumRunning] as const),
    ...(ofUser ? [['the user', ofUser] as const] : []),
  ];
  const blocked = new Map(
    running
      .filter(([, most]) => most.value <= 0)
      .toReversed()
      .map((one) => [one[1].key, one]),
  );
  const waits = [...blocked.values()].map(([who, most]) => {
    const why = `max-parallel-apps is ${most.value} for ${who}, so the job is accepted and waits for ever.`;
    return closed('running-limit', `The limit on running applications of ${who}`, most, why, changeOf(most, 1));
  });
  return [...acceptanceGates(model, leaf), ...waits];
}
