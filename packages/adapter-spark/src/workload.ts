import { ASSUMED, fileOrigin, noted, type Checked, type Inputs, type SourceFile, type Submission } from '@allot/core';
import type { Workload } from '@allot/registry';
import * as E from 'fp-ts/Either';
import { ENVIRONMENT_FILE } from './environment';
import { spell } from './flags';
import { sparkJob } from './job';
import { DEFAULTS_FILE } from './keys';
import { otherMaster } from './launch';
import { readSparkProperties } from './properties-file';
import { holdsSparkKeys, isSparkProperties } from './readers';
import { shellSubmissions } from './shell';
import { sparkTuner } from './tuning';

function propertiesJob(file: SourceFile): Checked<readonly Submission[]> {
  const { settings, diagnostics } = readSparkProperties(file);
  return noted([{ words: [], origin: fileOrigin(file.path), settings }], diagnostics);
}

/** Text under any other name, such as standard input, is a properties file if it has Spark keys and no command. */
function submissions(file: SourceFile, inputs: Inputs): Checked<readonly Submission[]> {
  if (isSparkProperties(file)) return propertiesJob(file);
  const commands = shellSubmissions(file, inputs);
  const holdsNone = E.isRight(commands) && commands.right.value.length === 0;
  return holdsNone && holdsSparkKeys(file) ? propertiesJob(file) : commands;
}

/** Defaults that name another master still size every job that asks for YARN, so that job is the one to try. */
function defaults({ files, documents }: Inputs): readonly Submission[] {
  const found = files.filter(({ name }) => name === DEFAULTS_FILE);
  if (found.length === 0 && !documents.some(({ name }) => name === ENVIRONMENT_FILE)) return [];
  const master = found.flatMap(({ settings }) => settings).findLast(({ key }) => key === 'spark.master');
  const words = master !== undefined && otherMaster(master.value) === undefined ? [] : ['--master', 'yarn'];
  return [{ words: words.map((text) => ({ text, origin: ASSUMED })), settings: [] }];
}

export const sparkWorkload: Workload = {
  kind: 'workload',
  name: 'spark',
  description: 'spark-submit, pyspark, spark-shell and spark-sql on YARN',
  job: sparkJob,
  submissions,
  defaults,
  spell,
  tuner: sparkTuner,
};
