import type { Origin } from '@allot/core';
import * as E from 'fp-ts/Either';
import { assign, calculation, declare, markExported } from './assignments';
import { plainTest } from './conditions';
import { expandTokens } from './expand';
import { accountOf, isWrapper, launchOf } from './launch';
import { parseScript } from './parser';
import { parseScriptFile } from './script-file';
import { DECLARERS } from './simple-command';
import {
  assumeUnset,
  forget,
  inSubshell,
  until,
  lookUp,
  spend,
  store,
  type Run,
  type Status,
  type Variable,
} from './state';
import type { Simple, Statement } from './syntax';
import { isKnown, joined, knownText, textOf, type Value } from './value';

const MAXIMUM_CALLS = 12;
const COMMAND_COST = 200;
const FILE_COST = 2000;

function restore(run: Run, hidden: ReadonlyMap<string, Variable | undefined>): void {
  for (const [name, variable] of hidden) {
    if (variable === undefined) run.path.variables.delete(name);
    else run.path.variables.set(name, variable);
  }
}

/** Without `operands`, the function's arguments are unknown. */
export function call(body: Statement, operands: readonly Value[] | undefined, run: Run, origin: Origin): Status {
  if (run.frames.length >= MAXIMUM_CALLS || run.frames.some((frame) => frame.call === origin)) return undefined;
  const hidden = new Map([['@', run.path.variables.get('@')]]);
  run.frames.push({ call: origin, hidden });
  if (operands === undefined) forget(run, '@', origin);
  else store(run, '@', operands);
  until('return', run, () => run.execute(body, run));
  run.frames.pop();
  restore(run, hidden);
  return undefined;
}

/** `eval`, and the text after `sh -c`. */
function evaluate(source: Value, run: Run, origin: Origin): Status {
  const text = textOf(source);
  return spend(run, text.length) ? run.execute(parseScript(text, () => origin).body, run) : undefined;
}

/** A file whose folder is unknown, as in `$(dirname $0)/env.sh`, is looked for beside the script. */
function source(path: Value, run: Run, origin: Origin): void {
  const tail = textOf(path.slice(path.findLastIndex(({ unknown }) => unknown) + 1));
  const wanted = isKnown(path) ? tail : /^\/(.+)/.exec(tail)?.[1];
  const beside = origin.kind === 'file' ? origin.file : undefined;
  const opened = wanted === undefined || !spend(run, FILE_COST) ? undefined : run.open?.(wanted, beside);
  const file = opened !== undefined && E.isRight(opened) ? opened.right : undefined;
  const script = file !== undefined && spend(run, file.text.length * 4) ? parseScriptFile(file) : undefined;
  if (script === undefined || script.fault !== undefined) run.unread.push(origin);
  else until('return', run, () => run.execute(script.body, run));
}

function shift(count: string | undefined, run: Run, origin: Origin): void {
  const list = lookUp(run, '@');
  if (list === undefined || list.vague) return;
  if (count !== undefined && /^\d+$/.test(count)) store(run, '@', list.elements.slice(Number(count)));
  else forget(run, '@', origin);
}

function builtIn(program: string, operands: readonly Value[], { origin }: Simple, run: Run): Status {
  const names = operands.map(textOf).filter((text) => /^[A-Za-z_]\w*$/.test(text));
  switch (program) {
    case 'true':
    case ':':
    case 'echo':
      return true;
    case 'false':
      return false;
    case '[':
    case 'test':
      return plainTest(program === '[' ? operands.slice(0, -1) : operands, run);
    case 'exit':
    case 'return':
    case 'break':
    case 'continue':
      run.path.jump = program;
      break;
    case 'getopts':
      if (lookUp(run, '@') === undefined && assumeUnset(run, '#', origin)) return false;
      for (const name of [...names.slice(-1), 'OPTARG']) forget(run, name, origin);
      break;
    case 'printf':
      if (knownText(operands[0]) === '-v') forget(run, names[0] ?? '', origin);
      break;
    case 'read':
    case 'mapfile':
    case 'readarray':
      for (const name of names) forget(run, name, origin);
      break;
    case 'unset':
      for (const name of names) run.path.variables.set(name, { elements: [], exported: false });
      return true;
    case 'set':
      if (knownText(operands[0]) === '--') store(run, '@', operands.slice(1));
      return true;
    case 'shift':
      shift(operands.length === 0 ? '1' : knownText(operands[0]), run, origin);
      break;
    case 'let':
      return operands.map((operand) => calculation(operand, run, origin)).at(-1);
    case 'eval':
      return evaluate(joined(operands, origin), run, origin);
    case '.':
    case 'source':
      source(operands[0] ?? [], run, origin);
  }
  return undefined;
}

/** `ssh edge "spark-submit …"`, `su etl -c "…"` and `bash -c "…"`. */
function wrapped(words: readonly Value[], run: Run, origin: Origin): void {
  const inner = words.findLast((word) => /\s/.test(textOf(word)) && /spark/i.test(textOf(word)));
  if (inner === undefined) return;
  const account = accountOf(words.filter((word) => word !== inner));
  inSubshell(run, () => {
    if (account !== undefined && isKnown(account))
      run.path.variables.set('HADOOP_USER_NAME', { elements: [account], exported: true });
    evaluate(inner, run, origin);
  });
}

function dispatch(words: readonly Value[], command: Simple, run: Run): Status {
  const { origin, cut } = command;
  const [program, operands] = [knownText(words[0]) ?? '', words.slice(1)];
  const body = run.functions.get(program);
  if (body !== undefined) return call(body, operands, run, origin);
  if (DECLARERS.has(program)) {
    declare(program, operands, command, run);
    return true;
  }
  const launch = launchOf(words, run, origin);
  if (launch !== undefined) {
    for (const { text } of launch.environment.values()) spend(run, 1 + text.length);
    spend(run, run.path.variables.size);
    run.found.push({ submission: { ...launch, origin }, call: run.frames[0]?.call, cut });
  } else if (isWrapper(words[0])) wrapped(words, run, origin);
  if (program === 'exec' && operands.length > 0) run.path.jump = 'exit';
  return builtIn(program, operands, command, run);
}

export function runSimple(command: Simple, run: Run): Status {
  const { assignments, tokens } = command;
  const words = spend(run, COMMAND_COST) ? expandTokens(tokens, run) : [];
  const hidden = new Map(assignments.map(({ name }) => [name, run.path.variables.get(name)]));
  for (const assignment of assignments) assign(assignment, run);
  if (words.length === 0) {
    const runsNothing = assignments.every(({ values }) =>
      values.every(({ parts }) => parts.every(({ kind }) => kind !== 'output')),
    );
    return runsNothing || undefined;
  }
  for (const { name } of assignments) markExported(run, name);
  const status = dispatch(words, command, run);
  restore(run, hidden);
  return status;
}
