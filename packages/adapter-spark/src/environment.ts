import { fileOrigin, type Inputs, type SourceFile, type Submission, type Word } from '@allot/core';
import type { Entry } from './entry';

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

/** Only a plain assignment at the start of a line is known without running the file. */
function assignments({ path, text }: SourceFile): ReadonlyMap<string, Word> {
  return new Map(
    text.split('\n').flatMap((line, index): [string, Word][] => {
      const [, indent, name, rest = ''] = /^(\s*)(?:export\s+)?(\w+)=(.*)/.exec(line) ?? [];
      if (name === undefined) return [];
      const plain = indent === '' ? /^(["']?)([\w.:/[\]-]*)\1\s*(#.*)?$/.exec(rest)?.[2] : undefined;
      const origin = fileOrigin(path, index + 1);
      return [[name, plain === undefined ? { text: '', origin, unknown: [name] } : { text: plain, origin }]];
    }),
  );
}

/** spark-submit sources spark-env.sh, whose variables therefore replace those of the caller. */
export function environmentEntries(exported: Submission['environment'], inputs: Inputs): readonly Entry[] {
  const script = inputs.documents.findLast(({ name }) => name === ENVIRONMENT_FILE);
  const sourced = script && assignments(script.file);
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
