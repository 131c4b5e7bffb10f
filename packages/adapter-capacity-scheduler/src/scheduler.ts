import { isError, noted, type Checked, type Diagnostics, type Scheduling } from '@allot/core';
import type { Scheduler, SchedulerContext } from '@allot/registry';
import * as E from 'fp-ts/Either';
import { admit } from './admit';
import { loadModel, type Model } from './model';
import { refresh } from './refresh';
import { checkIgnored, checkLeafOnly } from './review/ignored';
import { checkChildNames, checkKeyNames } from './review/key-names';
import { reviewOutcomes } from './review/outcomes';
import { checkValues } from './review/values';
import { report } from './rules';
import { isStock } from './setup';
import { viewOf } from './views';

const ACTIVE_IGNORED =
  '--active changes nothing here: a Capacity queue has the same guarantee whichever queues have work.';

function warningsAbout(model: Model): Diagnostics {
  const labels = model.cluster.partitions.length > 1 ? ' that holds all of each label' : '';
  const stock = `No queue is declared, so allot assumes Hadoop's stock file, with one queue${labels}. The real one may differ.`;
  return [
    ...(isStock(model)
      ? [report('capacity-stock-queues', stock, { remedy: 'Add --from with capacity-scheduler.xml.' })]
      : []),
    ...checkKeyNames(model),
    ...checkIgnored(model),
    ...checkValues(model),
    ...model.tree.queues.flatMap((queue) => [...checkChildNames(model, queue), ...checkLeafOnly(model, queue)]),
  ];
}

function load(context: SchedulerContext): Checked<Scheduling> {
  return E.flatMap(loadModel(context), ({ value: model, diagnostics }) => {
    const scheduling: Scheduling = {
      calculator: model.calculator,
      queues: (active) =>
        noted(
          model.tree.queues.map((queue) => viewOf(model, queue)),
          active.length > 0 ? [report('capacity-active-ignored', ACTIVE_IGNORED)] : [],
        ),
      admit: (job, submitter) => admit(model, job, submitter),
      review: () => (diagnostics.some(isError) ? [] : reviewOutcomes(model)),
    };
    return noted(scheduling, [...diagnostics, ...warningsAbout(model)]);
  });
}

export const scheduler: Scheduler = {
  kind: 'scheduler',
  name: 'capacity',
  aliases: ['org.apache.hadoop.yarn.server.resourcemanager.scheduler.capacity.CapacityScheduler'],
  description: "YARN's Capacity Scheduler",
  load,
  refresh,
};
