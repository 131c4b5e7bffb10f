import {
  failed,
  isError,
  noted,
  type Checked,
  type Diagnostics,
  type Inputs,
  type Job,
  type Submission,
  type Word,
} from '@allot/core';
import type { ClusterContext } from '@allot/registry';
import { adviseOnIdleSettings, adviseOnUnmodelled } from './advice';
import { parseCommand, type Command } from './command';
import { openConf } from './conf';
import { OTHER_ACTIONS } from './flags';
import { readIdentity } from './identity';
import { isForYarn, readLaunch } from './launch';
import { layersOf, settle, type Layers } from './layers';
import { executorRole, masterRole, readContainers } from './roles';
import { report } from './rules';
import { checkStartUp } from './start-up';
import { traitsOf, type Traits } from './versions';
import { checkReservedNames } from './yarn-resources';

interface Prepared {
  readonly command: Command;
  readonly layers: Layers;
  readonly diagnostics: Diagnostics;
}

function prepare(submission: Submission, inputs: Inputs, traits: Traits): Prepared {
  const { value: command, diagnostics } = parseCommand(submission.words, traits);
  const layers = layersOf(command, submission, inputs);
  const other = command.options
    .filter(({ flag }) => OTHER_ACTIONS.includes(flag))
    .map(({ flag, origin }) => report('spark-not-a-job', `With ${flag}, Spark submits no job.`, { origin }));
  return { command, layers: layers.value, diagnostics: [...other, ...diagnostics, ...layers.diagnostics] };
}

const lastPrepared = new WeakMap<readonly Word[], { readonly from: readonly unknown[]; readonly prepared: Prepared }>();

/** Remedies and `tune` ask for one job many times over, with other changes. Its words and files are read once. */
function prepareOnce(submission: Submission, inputs: Inputs, traits: Traits): Prepared {
  const { files, documents, environment, open } = inputs;
  const from = [submission.settings, submission.environment, files, documents, environment, open, traits];
  const last = lastPrepared.get(submission.words);
  if (last?.from.every((part, index) => part === from[index])) return last.prepared;
  const prepared = prepare(submission, inputs, traits);
  lastPrepared.set(submission.words, { from, prepared });
  return prepared;
}

/** What Spark asks of YARN for a command line, and whatever would stop it first. */
export function sparkJob(submission: Submission, { inputs, cluster: { types } }: ClusterContext): Checked<Job> {
  const traits = traitsOf(inputs.versions['spark']);
  const { command, layers, diagnostics } = prepareOnce(submission, inputs, traits);
  if (diagnostics.some(isError)) return failed(diagnostics);

  const conf = openConf(settle(layers, submission, inputs), traits);
  if (!isForYarn(conf)) return failed([...diagnostics, ...conf.diagnostics()]);
  const launch = readLaunch(conf, command, submission);
  const containers = readContainers(conf, launch, types);
  const requestsKnown = conf.rejections() === 0;
  const job: Job = {
    ...readIdentity(conf, command, submission),
    master: masterRole(conf, containers, launch, types),
    phases: [[executorRole(conf, containers, launch, types)]],
  };
  checkReservedNames(conf);
  checkStartUp(conf, launch);
  adviseOnIdleSettings(conf, launch);
  adviseOnUnmodelled(conf, launch);

  const found = [...diagnostics, ...conf.diagnostics()];
  return requestsKnown && !found.some(({ noAnswer }) => noAnswer) ? noted(job, found) : failed(found);
}
