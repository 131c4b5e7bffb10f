import { ASSUMED, type Origin } from '@allot/core';
import { calculation } from './assignments';
import { runSimple } from './commands';
import { allOf, anyOf, bracketTest, not } from './conditions';
import { expandText, expandTokens, expandValue, isFilePattern } from './expand';
import { matches } from './patterns';
import {
  copyPath,
  forget,
  inSubshell,
  until,
  lookUp,
  mergePath,
  spend,
  store,
  type Path,
  type Run,
  type Status,
} from './state';
import type { Arm, Statement, Token } from './syntax';
import { isKnown, type Value } from './value';

const MAXIMUM_DEPTH = 400;

type Step = () => unknown;

/** Goes on from the paths that do not leave; from one that does, if all do. */
function join(run: Run, paths: readonly Path[]): void {
  const first = paths.find(({ jump }) => jump === undefined) ?? paths.find(({ jump }) => jump !== 'exit');
  run.path = first ?? run.path;
  for (const other of paths.filter((path) => path !== run.path && path.jump !== 'exit')) {
    if (other.jump === undefined) mergePath(run, other);
    else run.parked.push(other);
  }
}

function either(run: Run, steps: readonly Step[]): void {
  const start = run.path;
  const paths = steps.map((step) => {
    run.path = start;
    run.path = copyPath(run);
    if (run.budget > 0) step();
    return run.path;
  });
  join(run, paths);
}

/**
 * Takes the branch that a condition selects, or both. A branch that gives up without submitting anything is a check
 * of the script's input: the job of interest is the one that passes it.
 */
function branch(run: Run, condition: () => Status, yes: Step, no: Step): Status {
  const earlier = run.reliances.length;
  const status = condition();
  const relied = run.reliances.slice(earlier);
  spend(run, relied.length);
  if (run.path.jump !== undefined) return status;
  if (status === undefined || run.exploring) {
    either(run, [yes, no]);
    return undefined;
  }
  const [start, count] = [copyPath(run), run.found.length];
  (status ? yes : no)();
  if (!hasExited(run) || run.found.length > count) return status;
  run.path = start;
  for (const name of relied) run.required.add(name);
  (status ? no : yes)();
  return !status;
}

const hasExited = (run: Run): boolean => run.path.jump === 'exit';

function chain(kind: 'and' | 'or', condition: Statement, body: Statement, run: Run): Status {
  let second: Status;
  const step = (): Status => (second = execute(body, run));
  const skip = (): Status => undefined;
  const first = branch(run, () => execute(condition, run), kind === 'and' ? step : skip, kind === 'and' ? skip : step);
  return (kind === 'and' ? allOf : anyOf)([first, second]);
}

function possibleArms(subject: Token, arms: readonly Arm[], run: Run): readonly Step[] {
  const text = run.exploring ? undefined : expandText(subject, run);
  const steps: Step[] = [];
  for (const { patterns, body } of arms) {
    const status = anyOf(patterns.map((pattern) => matches(expandText(pattern, run), text)));
    if (status !== false) steps.push(() => execute(body, run));
    if (status === true) return steps;
  }
  return [...steps, () => undefined];
}

const iterate = (body: Statement, run: Run): void => until('continue', run, () => execute(body, run));

/** A loop of unknown length: a first round finds the variables that it changes, and a second sees them as unknown. */
function repeat(round: Step, run: Run): void {
  const count = run.found.length;
  const maybe = (): void => until('break', run, () => either(run, [round, () => undefined]));
  maybe();
  run.found.length = count;
  maybe();
}

function each(name: string, items: readonly Value[] | undefined, body: Statement, run: Run): void {
  if (items?.every((item) => isKnown(item) && !isFilePattern(item))) {
    const [start, count] = [copyPath(run), run.found.length];
    until('break', run, () => {
      for (const item of items) {
        if (run.budget <= 0 || run.path.jump !== undefined) return;
        store(run, name, [item]);
        iterate(body, run);
      }
    });
    // One line that submits again and again is one job, in which the loop's variable is unknown.
    if (items.length < 2 || run.found.length === count) return;
    run.path = start;
    run.found.length = count;
  }
  const origin: Origin = items?.[0]?.[0]?.origin ?? ASSUMED;
  repeat(() => {
    forget(run, name, origin);
    iterate(body, run);
  }, run);
}

function step(statement: Statement, run: Run): Status {
  switch (statement.kind) {
    case 'simple':
      return runSimple(statement, run);
    case 'sequence':
      return statement.statements.reduce<Status>((_, next) => execute(next, run), true);
    case 'not':
      return not(execute(statement.body, run));
    case 'and':
    case 'or':
      return chain(statement.kind, statement.condition, statement.body, run);
    case 'test':
      return bracketTest(statement.tokens, run);
    case 'calculation':
      return calculation(expandValue(statement.expression, run), run, statement.expression[0]?.origin ?? ASSUMED);
    case 'subshell':
      inSubshell(run, () => execute(statement.body, run));
      break;
    case 'if': {
      const { condition, yes, no } = statement;
      const follow = (next: Statement) => (): Status => execute(next, run);
      branch(run, follow(condition), follow(yes), follow(no));
      break;
    }
    case 'case':
      either(run, possibleArms(statement.subject, statement.arms, run));
      break;
    case 'while':
      if (execute(statement.condition, run) !== false || run.exploring) repeat(() => iterate(statement.body, run), run);
      break;
    case 'for': {
      const { name, items, body } = statement;
      each(name, items === undefined ? lookUp(run, '@')?.elements : expandTokens(items, run), body, run);
      break;
    }
    case 'function':
      run.functions.set(statement.name, statement.body);
  }
  return undefined;
}

/** Follows a statement on paper: no program runs. */
export function execute(statement: Statement, run: Run): Status {
  if (run.depth >= MAXIMUM_DEPTH) run.budget = 0;
  if (!spend(run, 1) || run.path.jump !== undefined) return undefined;
  run.depth++;
  const status = step(statement, run);
  run.depth--;
  return status;
}
