import type { TuneAnswer } from '@allot/core';
import { tune as tuneOn, type TuneOptions as SearchOptions } from '@allot/planner';
import * as E from 'fp-ts/Either';
import { chooseJob } from '../jobs';
import type { ClusterOptions, JobOptions } from '../options';
import { openSite, runCommand, withWorkload } from '../project';

export interface TuneOptions extends ClusterOptions, JobOptions, Omit<SearchOptions, 'job' | 'findings'> {}

/** Settings that fit a job, or any job, to the cluster: `allot tune`. */
export const tune = (given: TuneOptions): Promise<TuneAnswer> =>
  runCommand<TuneAnswer>(given, {
    name: 'tune',
    empty: { options: [], tradeoffs: [], notes: [] },
    run: async (project) => {
      const options = withWorkload(project, given);
      const site = await openSite(project);
      const job = chooseJob(project.cwd, site, options);
      if (E.isLeft(job)) return job;
      return E.right(tuneOn(site, { ...options, job: job.right.value, findings: job.right.diagnostics }));
    },
  });
