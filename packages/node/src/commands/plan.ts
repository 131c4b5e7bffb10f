import type { PlanAnswer } from '@allot/core';
import { plan as planOn } from '@allot/planner';
import * as E from 'fp-ts/Either';
import { chooseJob } from '../jobs';
import type { ClusterOptions, JobOptions } from '../options';
import { openSite, runCommand, withWorkload } from '../project';
import { report } from '../rules';

export interface PlanOptions extends ClusterOptions, JobOptions {
  /** Fewer executors than this make the answer no. */
  readonly minExecutors?: number;
  /** Also gives the count at other memory sizes, which the HTML report plots. */
  readonly curve?: boolean;
}

/** What the cluster grants a job: `allot plan`. */
export const plan = (given: PlanOptions): Promise<PlanAnswer> =>
  runCommand<PlanAnswer>(given, {
    name: 'plan',
    empty: { roles: {}, layout: [], cliffs: [], remedies: [] },
    run: async (project) => {
      const options = withWorkload(project, given);
      const site = await openSite(project);
      const job = chooseJob(project.cwd, site, options);
      if (E.isLeft(job)) return job;
      if (job.right.value === undefined) {
        const remedy = 'Put the arguments of spark-submit after --, or name a script with --job.';
        return E.left([
          ...site.diagnostics.filter(({ noAnswer }) => noAnswer),
          report('job-missing', 'There is no job to plan.', { remedy }),
        ]);
      }
      const { workload, user, groups, minExecutors, curve } = options;
      const findings = job.right.diagnostics;
      return E.right(
        planOn(site, { job: job.right.value, findings, workload, user, groups, curve, minWorkers: minExecutors }),
      );
    },
  });
