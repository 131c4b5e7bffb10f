import type { Origin, Word } from '@allot/core';
import type { Run } from './state';
import { isKnown, joined, knownText, textOf, toWord, type Value } from './value';

const PROGRAM = /(?:^|[/\\])(?:spark[23]?-(?:submit|shell|sql)|pyspark[23]?|sparkR)(?:\.cmd|\.sh)?$/;
const SPARK_FLAG = /^--(?:master|deploy-mode|num-executors|executor-(?:memory|cores)|driver-memory)(?:=|$)|^spark\.\w/;

/** Programs that run the command in their arguments. */
const WRAPPER =
  /(?:^|\/)(?:exec|nohup|sudo|dzdo|time|env|nice|ionice|timeout|setsid|stdbuf|flock|xargs|command|ssh|docker|docker-compose|kubectl|runuser|su|(?:ba|z|k|da)?sh)$/;

export const isWrapper = (word: Value | undefined): boolean => WRAPPER.test(textOf(word ?? []));

const isProgram = (word: Value): boolean =>
  PROGRAM.test(textOf(word)) && !/\s/.test(textOf(word).replace(/^\/.*\//, ''));

/** `$SUBMIT --master yarn …`, where the variable is set elsewhere. */
function standsForProgram(words: readonly Value[], index: number): boolean {
  const word = words[index] ?? [];
  if (word.findLast(({ text }) => text !== '')?.unknown === undefined) return false;
  if (/spark_?submit\w{0,9}\}$/i.test(textOf(word))) return true;
  return textOf(words[index + 1] ?? []).startsWith('--') && words.some((other) => SPARK_FLAG.test(textOf(other)));
}

/** Where Spark's program stands among a command's words, or -1. */
function programIndex(words: readonly Value[]): number {
  const [first = [], second] = words;
  if (isProgram(first)) return 0;
  if (isWrapper(first) || !isKnown(first)) {
    if (textOf(first) === 'command' && /^-[vV]$/.test(knownText(second) ?? '')) return -1;
    const index = words.findIndex(isProgram);
    if (index >= 0) return index;
  }
  const candidates = words.slice(0, isWrapper(first) ? 10 : 1);
  return candidates.findIndex((_, index) => standsForProgram(words, index));
}

/** The account in `sudo -u NAME`, `su - NAME` or `runuser -u NAME`. */
export function accountOf(prefix: readonly Value[]): Value | undefined {
  const texts = prefix.map(textOf);
  const start = texts.findIndex((text) => /(?:^|\/)(?:sudo|dzdo|runuser|su)$/.test(text));
  if (start < 0) return undefined;
  const isAccount = texts[start]?.endsWith('su')
    ? (text: string, before: string): boolean => !text.startsWith('-') && !/^-[cs]$/.test(before)
    : (_: string, before: string): boolean => /^(?:-[a-zA-Z]{0,5}u|--user)$/.test(before);
  return prefix.find((_, index) => index > start && isAccount(texts[index] ?? '', texts[index - 1] ?? ''));
}

export function variableWords(run: Run, origin: Origin, only?: 'exported'): Map<string, Word> {
  const variables = [...run.path.variables].filter(
    ([name, { elements, exported }]) => name !== '@' && elements.length > 0 && (exported || only === undefined),
  );
  return new Map(variables.map(([name, { elements }]) => [name, toWord(joined(elements, origin), origin)]));
}

export interface Launch {
  readonly words: readonly Word[];
  readonly environment: ReadonlyMap<string, Word>;
}

/** The Spark command in a command's words, if there is one. Flags alone count only while exploring. */
export function launchOf(words: readonly Value[], run: Run, origin: Origin): Launch | undefined {
  const isBare =
    run.exploring &&
    run.found.length === 0 &&
    textOf(words[0] ?? []).startsWith('--') &&
    words.some((word) => SPARK_FLAG.test(textOf(word)));
  const index = isBare ? 0 : programIndex(words);
  if (index < 0) return undefined;
  const prefix = words.slice(0, index);
  const environment = variableWords(run, origin, 'exported');
  const account = accountOf(prefix);
  if (account !== undefined && isKnown(account)) environment.set('HADOOP_USER_NAME', toWord(account, origin));
  for (const word of prefix.map((value) => toWord(value, origin))) {
    const [, name, text = ''] = /^(\w+)=([^]*)/.exec(word.text) ?? [];
    if (name !== undefined) environment.set(name, { ...word, text });
  }
  const name = PROGRAM.exec(textOf(words[index] ?? []))?.[0].replace(/^[/\\]/, '') ?? 'spark-submit';
  const rest = words.slice(isBare ? 0 : index + 1).map((value) => toWord(value, origin));
  return { words: [{ text: name, origin }, ...rest], environment };
}
