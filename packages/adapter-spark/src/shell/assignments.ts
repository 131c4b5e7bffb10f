import type { Origin } from '@allot/core';
import { arithmetic, expandTokens, expandValue } from './expand';
import { forget, lookUp, reference, spend, store, type Run } from './state';
import type { Assignment, Simple } from './syntax';
import { isKnown, knownText, textOf, unknownValue, type Value } from './value';

/** A message is clearer with the variable's name than with `$(…)`. */
const named = (value: Value, name: string): Value =>
  value.map((piece) => (piece.unknown && piece.text.includes('…') ? { ...piece, text: reference(name) } : piece));

export function assign({ name, append, shape, values, origin }: Assignment, run: Run): void {
  const added = shape === 'array' ? expandTokens(values, run) : values.map(({ parts }) => expandValue(parts, run));
  const previous = lookUp(run, name);
  const isKeyed = shape === 'element' || (shape === 'array' && added.some((value) => /^\[.*\]=/.test(textOf(value))));
  if (isKeyed || (append && previous?.vague)) {
    forget(run, name, origin);
    return;
  }
  const before = append ? (previous?.elements ?? []) : [];
  const after = added.map((value) => named(value, name));
  spend(run, before.length + (before[0]?.length ?? 0));
  if (shape === 'scalar') store(run, name, [[...(before[0] ?? []), ...after.flat()], ...before.slice(1)]);
  else store(run, name, [...before, ...after]);
}

export function markExported(run: Run, name: string): void {
  const variable = lookUp(run, name);
  if (variable !== undefined) run.path.variables.set(name, { ...variable, exported: true });
}

/** `export`, `local`, `declare`, `typeset` and `readonly`. */
export function declare(program: string, operands: readonly Value[], { declared, origin }: Simple, run: Run): void {
  const texts = operands.filter(isKnown).map(textOf);
  const options = texts.filter((text) => text.startsWith('-')).join('');
  const frame = program === 'export' || program === 'readonly' || options.includes('g') ? undefined : run.frames.at(-1);
  const hide = (name: string): void => {
    if (frame?.hidden.has(name) === false) frame.hidden.set(name, run.path.variables.get(name));
  };
  const names = declared.map(({ name }) => name);
  for (const assignment of declared) {
    hide(assignment.name);
    assign(assignment, run);
    const [value = []] = lookUp(run, assignment.name)?.elements ?? [];
    if (options.includes('i')) store(run, assignment.name, [arithmetic(value, run, origin)]);
    if (/[nlu]/.test(options) && program !== 'export') forget(run, assignment.name, origin);
  }
  for (const operand of operands) {
    const [, name, text] = /^([A-Za-z_]\w*)(?:=([^]*))?$/.exec(textOf(operand)) ?? [];
    if (name === undefined) continue;
    names.push(name);
    hide(name);
    if (text !== undefined)
      store(run, name, [isKnown(operand) ? [{ text, origin }] : unknownValue(reference(name), origin)]);
    else if (frame !== undefined) store(run, name, []);
  }
  if (program === 'export' || options.includes('x')) names.forEach((name) => markExported(run, name));
}

/** `let` and `((…))`: one plain assignment is followed, and whatever else it may change becomes unknown. */
export function calculation(expression: Value, run: Run, origin: Origin): boolean | undefined {
  const [, name, rest = ''] = /^\s*([A-Za-z_]\w*)\s*=(?!=)([^=;,]*)$/.exec(knownText(expression) ?? '') ?? [];
  const result = arithmetic(name === undefined ? expression : [{ text: rest, origin }], run, origin);
  if (name !== undefined) store(run, name, [named(result, name)]);
  else if (!isKnown(result)) {
    const changes = /\b([A-Za-z_]\w*)\s{0,9}(?:\+\+|--|[-+*/%]?=(?!=))|(?:\+\+|--)([A-Za-z_]\w*)/g;
    for (const [, before, after] of textOf(expression).matchAll(changes)) forget(run, before ?? after ?? '', origin);
  }
  return isKnown(result) ? textOf(result) !== '0' : undefined;
}
