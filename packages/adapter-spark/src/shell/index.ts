import {
  describeOrigin,
  failed,
  fileOrigin,
  noted,
  type Checked,
  type Inputs,
  type SourceFile,
  type Submission,
  type Word,
} from '@allot/core';
import { call } from './commands';
import { assumptions, cutFinding, lineEnds, oddCharacters } from './findings';
import { execute } from './interpreter';
import { variableWords } from './launch';
import { report } from './rules';
import { parseScriptFile } from './script-file';
import { startRun, type Found, type Run } from './state';
import type { Statement } from './syntax';

export { shellRules } from './rules';

const MAXIMUM_LENGTH = 512 * 1024;

type Surroundings = Pick<Run, 'environment' | 'open'>;

/** Starts again on finding that the script needs a name, since that may already have been taken to be unset. */
function follow(body: Statement, { environment, open }: Surroundings, exploring: boolean): Run {
  const required = new Set<string>();
  const attempt = (): Run => {
    const run = startRun({ environment, ...(open && { open }), execute, exploring, required });
    execute(body, run);
    return run;
  };
  const first = attempt();
  return required.size > 0 && first.budget > 0 ? attempt() : first;
}

/** For a command that no plain run reaches: every branch, then every function. */
function explore(body: Statement, surroundings: Surroundings, path: string): Run {
  const run = follow(body, surroundings, true);
  for (const definition of run.found.length === 0 ? [...run.functions.values()] : []) {
    run.path.jump = undefined;
    call(definition, undefined, run, fileOrigin(path));
  }
  return run;
}

/** Drops repeats. A function's command that differs from call to call is placed at each call. */
function distinct(found: readonly Found[]): Submission[] {
  const byPlace = new Map<string, Map<string, Found>>();
  for (const one of found) {
    const { words, environment = new Map<string, Word>(), origin } = one.submission;
    const variants = byPlace.get(describeOrigin(origin)) ?? new Map<string, Found>();
    const content = JSON.stringify([...words, ...environment.values()].map(({ text }) => text));
    byPlace.set(describeOrigin(origin), variants.has(content) ? variants : variants.set(content, one));
  }
  return [...byPlace.values()].flatMap((variants) =>
    [...variants.values()].map(({ submission, call: origin }) =>
      variants.size > 1 && origin !== undefined ? { ...submission, origin } : submission,
    ),
  );
}

const isForWindows = ({ name, text }: SourceFile): boolean =>
  /\.(cmd|bat|ps1)$/i.test(name) || / \^\r?\n[ \t]*--/.test(text);

const tooComplex = (path: string): Checked<never> =>
  failed([
    report('shell-too-complex', 'The script is too long, or expands too far, to follow.', {
      origin: fileOrigin(path),
      remedy: 'Give the spark-submit command alone.',
    }),
  ]);

/** The Spark commands of a shell script or a pasted line. Nothing is executed. */
export function shellSubmissions(
  file: SourceFile,
  inputs: Pick<Inputs, 'environment' | 'open'>,
): Checked<readonly Submission[]> {
  if (file.text.length > MAXIMUM_LENGTH) return tooComplex(file.path);
  if (isForWindows(file)) {
    const details = { origin: fileOrigin(file.path), remedy: "Give spark-submit's arguments after --." };
    return failed([report('shell-syntax', 'This is a script for Windows, and allot reads only POSIX shell.', details)]);
  }
  const { body, fault } = parseScriptFile(file);
  const plain = follow(body, inputs, false);
  const run = plain.found.length > 0 || plain.budget <= 0 ? plain : explore(body, inputs, file.path);
  if (run.budget <= 0) return tooComplex(file.path);
  if (run.found.length === 0) {
    if (!/spark[23]?-s|pyspark|sparkR/.test(file.text)) return noted([]);
    if (fault === undefined) return noted([], oddCharacters(file));
    return failed([
      report('shell-syntax', `The script is not valid shell: ${fault.problem}.`, { origin: fault.origin }),
    ]);
  }
  const rest =
    fault &&
    report('shell-rest-unread', `The rest of the script is not read: ${fault.problem}.`, { origin: fault.origin });
  const cuts = [...new Set(run.found.flatMap(({ cut }) => cut ?? []))].map(cutFinding);
  return noted(distinct(run.found), [
    ...cuts,
    ...(rest ? [rest] : []),
    ...oddCharacters(file),
    ...lineEnds(file),
    ...assumptions(run),
  ]);
}

/** Every variable that a script assigns, as at its end. */
export function shellVariables(file: SourceFile, environment: Inputs['environment']): ReadonlyMap<string, Word> {
  const origin = fileOrigin(file.path);
  const script = file.text.length > MAXIMUM_LENGTH ? undefined : parseScriptFile(file);
  const run = script && follow(script.body, { environment }, false);
  if (run !== undefined && run.budget > 0 && script?.fault === undefined) return variableWords(run, origin);
  const names = [...file.text.matchAll(/^[ \t]*(?:export[ \t]+)?(\w+)=/gm)].map(([, name = '']) => name);
  return new Map(names.map((name) => [name, { text: `$${name}`, origin, unknown: [`$${name}`] }]));
}
