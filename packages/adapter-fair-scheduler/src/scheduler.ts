import {
  at,
  BY_DEFAULT,
  isError,
  noted,
  type Checked,
  type Diagnostics,
  type Inputs,
  type Scheduling,
} from '@allot/core';
import type { Scheduler, SchedulerContext } from '@allot/registry';
import * as E from 'fp-ts/Either';
import { admit } from './admit';
import { lostQueues } from './lost-queues';
import { loadModel, type Model } from './model';
import { refresh } from './refresh';
import { reviewQueues } from './review-queues';
import { reviewSettings } from './review-settings';
import { report } from './rules';
import { viewQueues } from './view';

function ignoredCalculator({ calculator }: Inputs): Diagnostics {
  if (calculator === undefined) return [];
  const message = 'The choice of calculator is ignored: the Fair Scheduler always fits every resource type.';
  const remedy = 'To share vcores and GPUs too, give the queues the policy drf.';
  return [report('fair-calculator-ignored', message, { origin: calculator.origin, remedy })];
}

function reservations({ site, allocations }: Model): Diagnostics {
  if (!site.reservationSystem.value) return [];
  return [...allocations.reservable].map((queue) => {
    const message = `Reservations in ${queue} are not modelled. The answer is for a time when it has none.`;
    return report('fair-not-modelled', message, { ...at(site.reservationSystem), queue });
  });
}

const load = (context: SchedulerContext): Checked<Scheduling> =>
  E.flatMap(loadModel(context), ({ value: model, diagnostics }) => {
    const scheduling: Scheduling = {
      calculator: { key: model.cluster.scheduler.key, value: 'dominant', origin: BY_DEFAULT },
      queues: (active) => viewQueues(model, active),
      admit: (job, submitter) => admit(model, job, submitter),
      review: () => [...reviewSettings(model), ...reviewQueues(model)],
    };
    // A name or policy that could not be read would make queues seem lost that are not.
    const lost = diagnostics.some(isError) ? [] : lostQueues(model);
    return noted(scheduling, [...diagnostics, ...lost, ...reservations(model), ...ignoredCalculator(context.inputs)]);
  });

export const scheduler: Scheduler = {
  kind: 'scheduler',
  name: 'fair',
  aliases: ['org.apache.hadoop.yarn.server.resourcemanager.scheduler.fair.FairScheduler'],
  description: "YARN's Fair Scheduler",
  load,
  refresh,
};
