import { Resources, type Diagnostic, type Diagnostics, type Sourced } from '@allot/core';
import { settingsOf } from './allocations';
import { atElement, describeKey } from './elements';
import {
  amShareSetting,
  maximumOf,
  maximumSetting,
  minimumOf,
  reachOf,
  roundedFor,
  runningAppsSetting,
} from './limits';
import type { Model } from './model';
import { resolveSpec } from './resource-spec';
import { report } from './rules';
import { amBase, amLimitOf, loneShare } from './shares';
import type { Queue } from './tree';
import { describeSome, nameSome, typesAbove } from './wording';

function minimumAboveMaximum(model: Model, queue: Queue): Diagnostics {
  const [least, most] = [settingsOf(model.allocations, queue.path).minResources, maximumSetting(model, queue)];
  if (least === undefined || most === undefined) return [];
  const [minimum, written] = [minimumOf(model, queue), resolveSpec(most.value, model.total)];
  const above = typesAbove(minimum, written).filter((type) => minimum[type] !== 0);
  if (above.length === 0) return [];
  const { types } = model.cluster;
  const message =
    `The minimum of ${queue.path}, ${describeSome(types, minimum, above)}, is above its maximum, ` +
    `${describeSome(types, written, above)}. YARN raises the maximum to the minimum.`;
  const details = { ...atElement(least), queue: queue.path, remedy: `Lower it, or raise ${describeKey(most.key)}.` };
  return [report('fair-minimum-above-maximum', message, details)];
}

function oversubscribed(model: Model, parent: Queue): Diagnostics {
  const { types } = model.cluster;
  const first = [...parent.children].map(({ path }) => settingsOf(model.allocations, path).minResources).find(Boolean);
  if (first === undefined) return [];
  const promised = [...parent.children].map((child) => minimumOf(model, child)).reduce(Resources.add);
  const reach = reachOf(model, parent);
  const above = typesAbove(promised, reach);
  if (above.length === 0) return [];
  const message =
    `The minimums of the queues in ${parent.path} add up to ${describeSome(types, promised, above)}, ` +
    `but it can have only ${describeSome(types, reach, above)}, so they cannot all be met.`;
  const origin = model.allocations.declared.get(parent.path) ?? model.allocations.origin;
  return [
    report('fair-minimums-oversubscribed', message, { origin, queue: parent.path, remedy: 'Lower the minimums.' }),
  ];
}

/** The first reason why not even the smallest application master starts in the queue, or anywhere below it. */
function blocked(model: Model, queue: Queue): Diagnostic | undefined {
  const { types } = model.cluster;
  const { path } = queue;
  const never = (setting: Sourced<unknown>, why: string, remedy: string): Diagnostic =>
    report('fair-never-starts', `No job can start in ${path}: ${why}.`, {
      ...(setting.origin.kind === 'default' ? { origin: model.allocations.declared.get(path) } : atElement(setting)),
      queue: path,
      remedy,
    });
  const smallest = roundedFor(
    model,
    queue,
    types.map((_, type) => (type < 2 ? 1 : 0)),
  );
  const tooSmall = (limit: readonly number[]): string => {
    const above = typesAbove(smallest, limit);
    return `${describeSome(types, limit, above)}, and the smallest container has ${describeSome(types, smallest, above)}`;
  };
  const [setting, maximum] = [maximumSetting(model, queue), maximumOf(model, queue)];
  if (setting && !Resources.fitsIn(smallest, maximum)) {
    const zero = [0, 1].filter((type) => maximum[type] === 0);
    const remedy = `Raise ${describeKey(setting.key)}, unless the queue is meant to be closed.`;
    if (zero.length === 0) return never(setting, `it may hold ${tooSmall(maximum)}`, remedy);
    const message = `${path} may hold no ${nameSome(types, zero)}, so ${queue.leaf ? 'YARN rejects every job in it' : 'no job starts below it'}.`;
    return report('fair-zero-maximum', message, { ...atElement(setting), queue: path, remedy });
  }
  const running = runningAppsSetting(model, queue);
  if (running && running.value <= 0) {
    const remedy = `Raise it, unless the queue is meant to hold jobs back.${running.value < 0 ? ' For no limit, remove it.' : ''}`;
    return never(running, `${describeKey(running.key)} is ${running.value}`, remedy);
  }
  if (!queue.leaf) return undefined;
  const [share, fraction] = [loneShare(model, queue), amShareSetting(model, queue)];
  const limit = amLimitOf(model, queue, share);
  // A cluster without room for one container is no fault of the queue.
  if (Resources.fitsIn(smallest, limit) || !Resources.fitsIn(smallest, model.total)) return undefined;
  const base = describeSome(types, amBase(model, queue, share), typesAbove(smallest, limit));
  const why = `maxAMShare ${fraction.written?.trim()} of ${base} leaves application masters ${tooSmall(limit)}`;
  return never(fraction, why, "Raise maxAMShare or the queue's maximum, or set maxAMShare to -1.");
}

/** A maximum that leaves vcores out has a finding of its own. */
function omitsVcores(model: Model, queue: Queue): boolean {
  return maximumSetting(model, queue)?.value.named[1] === false && Resources.vcoresOf(maximumOf(model, queue)) === 0;
}

/** Queues whose limits cannot be meant. Below a queue in which nothing starts, nothing more is said. */
export function reviewQueues(model: Model, queue: Queue = model.tree.root): Diagnostics {
  if (omitsVcores(model, queue)) return [];
  const [own, stop] = [minimumAboveMaximum(model, queue), blocked(model, queue)];
  if (stop) return [...own, stop];
  return [
    ...own,
    ...oversubscribed(model, queue),
    ...[...queue.children].flatMap((child) => reviewQueues(model, child)),
  ];
}
