import { ASSUMED, fileOrigin, noted, type Checked, type Inputs, type SourceFile, type Submission } from '@allot/core';
import type { Workload } from '@allot/registry';
import { ENVIRONMENT_FILE } from './environment';
import { spell } from './flags';
import { sparkJob } from './job';
import { DEFAULTS_FILE } from './keys';
import { otherMaster } from './launch';
import { readSparkProperties } from './properties-file';
import { isSparkProperties } from './readers';

function submissions(file: SourceFile): Checked<readonly Submission[]> {
  if (!isSparkProperties(file)) return noted([]);
  const { settings, diagnostics } = readSparkProperties(file);
  return noted([{ words: [], origin: fileOrigin(file.path), settings }], diagnostics);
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
};
