import { noted, type Checked, type Scheduling } from '@allot/core';
import type { Scheduler, SchedulerContext } from '@allot/registry';
import * as E from 'fp-ts/Either';
import { admit } from './admit';
import { loadModel } from './model';
import { viewOf } from './views';

function load(context: SchedulerContext): Checked<Scheduling> {
  return E.flatMap(loadModel(context), ({ value: model, diagnostics }) => {
    const scheduling: Scheduling = {
      calculator: model.calculator,
      queues: () => noted(model.tree.queues.map((queue) => viewOf(model, queue))),
      admit: (job, submitter) => admit(model, job, submitter),
    };
    return noted(scheduling, diagnostics);
  });
}

export const scheduler: Scheduler = {
  kind: 'scheduler',
  name: 'capacity',
  aliases: ['org.apache.hadoop.yarn.server.resourcemanager.scheduler.capacity.CapacityScheduler'],
  description: "YARN's Capacity Scheduler",
  load,
};
