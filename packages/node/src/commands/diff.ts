import type { DiffAnswer } from '@allot/core';
import { diff as diffSites, judge } from '@allot/planner';
import * as E from 'fp-ts/Either';
import { pipe } from 'fp-ts/function';
import { jobOfWords } from '../job-words';
import { readJob } from '../jobs';
import type { ClusterOptions, SubmitterOptions } from '../options';
import { openSite, runCommand, withWorkload } from '../project';

export interface DiffOptions extends ClusterOptions, SubmitterOptions {
  /** Each is a folder, a file or a ResourceManager's URL, read after anything in `from`. */
  readonly before: string;
  readonly after: string;
  /** Scripts or properties files of the jobs to plan on both sides. */
  readonly jobFiles?: readonly string[];
  /** The words of one more job. */
  readonly args?: readonly string[];
}

/** What a change of configuration means: `allot diff`. */
export const diff = (given: DiffOptions): Promise<DiffAnswer> =>
  runCommand<DiffAnswer>(given, {
    name: 'diff',
    examined: [given.before, given.after],
    empty: {
      loads: false,
      before: { loads: false, files: [] },
      clusterChanges: [],
      queues: [],
      jobs: [],
      rollout: [],
      resolved: [],
    },
    run: async (project) => {
      const options = withWorkload(project, given);
      const { from = [], jobFiles = [], args, workload, user, groups } = options;
      const before = await openSite(project, [...from, options.before]);
      const after = await openSite(project, [...from, options.after]);
      const read = [
        ...jobFiles.map((name) => [name, readJob(project.cwd, after, name, workload)] as const),
        ...(args ? [['the command line', jobOfWords(project.cwd, after, args, workload)] as const] : []),
      ];
      const jobs = E.traverseArray(([name, job]: (typeof read)[number]) =>
        pipe(
          job,
          E.map(({ value, diagnostics }) => ({ name, job: value, findings: diagnostics, workload, user, groups })),
        ),
      )(read);
      if (E.isLeft(jobs)) return jobs;
      const answer = diffSites(before, after, { jobs: jobs.right });
      const shown = (diagnostics: DiffAnswer['diagnostics']): DiffAnswer['diagnostics'] =>
        judge({ ...answer, diagnostics }, project.options).diagnostics;
      return E.right({ ...answer, rollout: shown(answer.rollout), resolved: shown(answer.resolved) });
    },
  });
