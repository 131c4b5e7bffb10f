import { ASSUMED, type Inputs, type Origin, type Submission } from '@allot/core';
import type { Cut, Statement } from './syntax';
import { isKnown, textOf, unknownValue, type Value } from './value';

/** In characters expanded; following a command costs some too. */
const BUDGET = 4_000_000;

export interface Variable {
  /** One for a scalar, none after `unset`. */
  readonly elements: readonly Value[];
  readonly exported: boolean;
  /** Even the number of elements is unknown. */
  readonly vague?: true;
}

/** Whether a command succeeds; undefined when that cannot be known. */
export type Status = boolean | undefined;

export type Jump = 'exit' | 'return' | 'break' | 'continue';

/** What differs from one way through a script to another. */
export interface Path {
  /** `@` holds a function's arguments. */
  readonly variables: Map<string, Variable>;
  /** Names that were tested, and taken to be unset. */
  readonly assumed: Map<string, Origin>;
  jump: Jump | undefined;
}

export interface Found {
  readonly submission: Submission & { readonly origin: Origin };
  /** The outermost function call that led here. */
  readonly call: Origin | undefined;
  readonly cut: Cut | undefined;
}

export interface Frame {
  readonly call: Origin;
  /** What the function's local variables hide. */
  readonly hidden: Map<string, Variable | undefined>;
}

/** One reading of a script. */
export interface Run extends Pick<Inputs, 'environment'>, Partial<Pick<Inputs, 'open'>> {
  readonly execute: (statement: Statement, run: Run) => Status;
  /** Takes every branch, whatever its condition. */
  readonly exploring: boolean;
  readonly functions: Map<string, Statement>;
  readonly frames: Frame[];
  readonly found: Found[];
  /** Names without which the script stops, so that they cannot be taken to be unset. */
  readonly required: Set<string>;
  /** The names taken to be unset, each time that a test or a default relies on it. */
  readonly reliances: string[];
  /** Where it sources a file that could not be read. */
  readonly unread: Origin[];
  /** Paths that left a function or a loop early, until they meet the others at its end. */
  readonly parked: Path[];
  path: Path;
  budget: number;
  depth: number;
}

export const startRun = (given: Pick<Run, 'environment' | 'open' | 'execute' | 'exploring' | 'required'>): Run => ({
  ...given,
  functions: new Map(),
  frames: [],
  found: [],
  reliances: [],
  unread: [],
  parked: [],
  path: { variables: new Map(), assumed: new Map(), jump: undefined },
  budget: BUDGET,
  depth: 0,
});

/** False once the script has cost too much. */
export function spend(run: Run, amount: number): boolean {
  run.budget -= amount;
  return run.budget > 0;
}

export function lookUp(run: Run, name: string): Variable | undefined {
  const inherited = Object.hasOwn(run.environment, name) ? run.environment[name] : undefined;
  const origin: Origin = { kind: 'environment', variable: name };
  return (
    run.path.variables.get(name) ??
    (inherited === undefined ? undefined : { elements: [[{ text: inherited, origin }]], exported: true })
  );
}

export function store(run: Run, name: string, elements: readonly Value[]): void {
  run.path.variables.set(name, { elements, exported: lookUp(run, name)?.exported ?? false });
}

export const reference = (name: string): string => (/^\w\w+$|^[A-Za-z_]$/.test(name) ? `\${${name}}` : `$${name}`);

export function forget(run: Run, name: string, origin: Origin): void {
  const exported = lookUp(run, name)?.exported ?? false;
  run.path.variables.set(name, { elements: [unknownValue(reference(name), origin)], exported, vague: true });
}

/** Takes a name that nothing sets to be unset, and remembers having done so. False if the script cannot do without. */
export function assumeUnset(run: Run, name: string, origin: Origin): boolean {
  const isArgument = /^[\d#@*]/.test(name);
  const needsArguments = run.required.has('#') || (name === '#' && [...run.required].some((one) => /^\d/.test(one)));
  if (run.required.has(name) || (isArgument && needsArguments) || /^[?$!0-]$/.test(name)) return false;
  run.reliances.push(name);
  if (!run.path.assumed.has(name)) run.path.assumed.set(name, origin);
  return true;
}

export function copyPath(run: Run): Path {
  const { variables, assumed, jump } = run.path;
  spend(run, variables.size + assumed.size);
  return { variables: new Map(variables), assumed: new Map(assumed), jump };
}

const fingerprint = ({ elements }: Variable): string =>
  JSON.stringify(elements.map((value) => [isKnown(value), textOf(value)]));

/** Joins the current path with another: a variable that differs between them becomes unknown. */
export function mergePath(run: Run, other: Path): void {
  const { variables, assumed } = run.path;
  for (const name of new Set([...variables.keys(), ...other.variables.keys()])) {
    const [ours, theirs] = [variables.get(name), other.variables.get(name)];
    if (ours === theirs) continue;
    const prints = [ours, theirs].map((variable) => (variable === undefined ? '' : fingerprint(variable)));
    if (!spend(run, prints.join('').length)) return;
    if (prints[0] === prints[1]) continue;
    if (ours === undefined && theirs !== undefined) variables.set(name, theirs);
    forget(run, name, (ours ?? theirs)?.elements[0]?.[0]?.origin ?? ASSUMED);
  }
  for (const [name, origin] of other.assumed) assumed.set(name, origin);
}

/** Runs a body that `jump` leaves, and then joins every path that left it so. */
export function until(jump: Jump, run: Run, body: () => unknown): void {
  const count = run.parked.length;
  body();
  for (const path of run.parked.splice(count)) {
    if (!spend(run, 1) || path.jump !== jump) run.parked.push(path);
    else if (run.path.jump === undefined || run.path.jump === jump) mergePath(run, path);
    else {
      run.parked.push(run.path);
      run.path = path;
    }
  }
  if (run.path.jump === jump) run.path.jump = undefined;
}

/** Runs a body whose variables do not outlive it. */
export function inSubshell(run: Run, body: () => unknown): void {
  const [{ variables }, count] = [copyPath(run), run.parked.length];
  body();
  run.parked.length = count;
  run.path = { variables, assumed: run.path.assumed, jump: undefined };
}
