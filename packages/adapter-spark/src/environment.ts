import type { Inputs, Submission, Word } from '@allot/core';
import type { Entry } from './entry';
import { shellVariables } from './shell';

export const ENVIRONMENT_FILE = 'spark-env.sh';

/** The only variables that spark-submit takes a setting from. */
const VARIABLE_KEYS: ReadonlyMap<string, string> = new Map([
  ['MASTER', 'spark.master'],
  ['DEPLOY_MODE', 'spark.submit.deployMode'],
  ['SPARK_REMOTE', 'spark.remote'],
  ['SPARK_YARN_APP_NAME', 'spark.app.name'],
  ['SPARK_DRIVER_MEMORY', 'spark.driver.memory'],
  ['SPARK_EXECUTOR_MEMORY', 'spark.executor.memory'],
  ['SPARK_EXECUTOR_CORES', 'spark.executor.cores'],
]);

/** spark-submit sources spark-env.sh, whose variables therefore replace those of the caller. */
export function environmentEntries(exported: Submission['environment'], inputs: Inputs): readonly Entry[] {
  const script = inputs.documents.findLast(({ name }) => name === ENVIRONMENT_FILE);
  const known = Array.from(exported ?? []).flatMap(([name, { text, unknown }]) =>
    unknown?.length ? [] : [[name, text] as const],
  );
  const sourced = script && shellVariables(script.file, { ...inputs.environment, ...Object.fromEntries(known) });
  return [...VARIABLE_KEYS].flatMap(([variable, key]): Entry[] => {
    const inherited = inputs.environment[variable];
    const word: Word | undefined =
      sourced?.get(variable) ??
      exported?.get(variable) ??
      (inherited === undefined ? undefined : { text: inherited, origin: { kind: 'environment', variable } });
    if (word === undefined) return [];
    const { text: value, origin, unknown } = word;
    return [{ key, value, origin, via: 'environment', spelling: variable, ...(unknown?.length && { unknown }) }];
  });
}
