import type { CheckAnswer } from '@allot/core';
import { check as checkSite } from '@allot/planner';
import * as E from 'fp-ts/Either';
import type { ClusterOptions } from '../options';
import { openSite, runCommand } from '../project';

/** Every problem in the files: `allot check`. */
export const check = (options: ClusterOptions = {}): Promise<CheckAnswer> =>
  runCommand<CheckAnswer>(options, {
    name: 'check',
    empty: {},
    run: async (project) => E.right(checkSite(await openSite(project))),
  });
