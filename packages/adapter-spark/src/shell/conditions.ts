import { expandValue } from './expand';
import { matches } from './patterns';
import { assumeUnset, lookUp, type Run, type Status } from './state';
import type { Token } from './syntax';
import { isEmpty, knownText, type Value } from './value';

const COMPARISONS: ReadonlyMap<string, (left: number, right: number) => boolean> = new Map([
  ['-eq', (left: number, right: number) => left === right],
  ['-ne', (left: number, right: number) => left !== right],
  ['-lt', (left: number, right: number) => left < right],
  ['-le', (left: number, right: number) => left <= right],
  ['-gt', (left: number, right: number) => left > right],
  ['-ge', (left: number, right: number) => left >= right],
]);

export const not = (status: Status): Status => (status === undefined ? undefined : !status);

export function anyOf(statuses: readonly Status[]): Status {
  if (statuses.includes(true)) return true;
  return statuses.includes(undefined) ? undefined : false;
}

export const allOf = (statuses: readonly Status[]): Status => not(anyOf(statuses.map(not)));

/** A test for emptiness is the long way to write a default, so a name that nothing sets counts as unset in it. */
function isUnset(value: Value, run: Run, only?: string): boolean {
  const [piece, other] = value.filter(({ text }) => text !== '');
  const name = piece?.unknown && other === undefined ? /^\$\{?(\w+|#)\}?$/.exec(piece.text)?.[1] : undefined;
  if (piece === undefined || name === undefined || (only !== undefined && name !== only)) return false;
  return (
    lookUp(run, /^[\d#]/.test(name) && piece.stored === undefined ? '@' : name) === undefined &&
    assumeUnset(run, name, piece.origin)
  );
}

function emptiness(value: Value, run: Run): Status {
  const status = isUnset(value, run) || isEmpty(value);
  for (const { without } of status === true ? value : []) if (without !== undefined) run.reliances.push(without);
  return status;
}

function compare(left: Value, operator: string, right: Value, run: Run, byPattern: boolean): Status {
  const [first, second] = [isUnset(left, run, '#') ? '0' : knownText(left), knownText(right)];
  if (operator === '!=') return not(compare(left, '=', right, run, byPattern));
  if (operator === '=' || operator === '==') {
    if (second === '') return emptiness(left, run);
    if (first === undefined || second === undefined) return undefined;
    return byPattern ? matches(second, first) : first === second;
  }
  const areNumbers = [first, second].every((text) => /^-?\d{1,15}$/.test(text ?? ''));
  return areNumbers ? COMPARISONS.get(operator)?.(Number(first), Number(second)) : undefined;
}

function primary(words: readonly Value[], run: Run, byPattern: boolean): Status {
  const isNegated = words.length > 1 && knownText(words[0]) === '!';
  const [first, second, third, more] = words.slice(isNegated ? 1 : 0);
  const status = (): Status => {
    if (first === undefined) return false;
    if (second === undefined) return not(emptiness(first, run));
    if (more !== undefined) return undefined;
    if (third !== undefined) return compare(first, knownText(second) ?? '', third, run, byPattern);
    if (knownText(first) === '-z') return emptiness(second, run);
    return knownText(first) === '-n' ? not(emptiness(second, run)) : undefined;
  };
  return isNegated ? not(status()) : status();
}

function splitAt(words: readonly Value[], operator: string): Value[][] {
  const groups: Value[][] = [[]];
  for (const word of words) {
    if (knownText(word) === operator && groups.at(-1)?.length !== 0) groups.push([]);
    else groups.at(-1)?.push(word);
  }
  return groups;
}

function test(words: readonly Value[], run: Run, [or, and]: readonly [string, string]): Status {
  if (words.some((word) => knownText(word) === '(')) return undefined;
  const conjunction = (group: readonly Value[]): Status =>
    allOf(splitAt(group, and).map((operands) => primary(operands, run, or === '||')));
  return anyOf(splitAt(words, or).map(conjunction));
}

/** `test` and `[ … ]`. Tests of files are never known. */
export const plainTest = (words: readonly Value[], run: Run): Status => test(words, run, ['-o', '-a']);

/** `[[ … ]]`. */
export const bracketTest = (tokens: readonly Token[], run: Run): Status =>
  test(
    tokens.map(({ parts }) => expandValue(parts, run)),
    run,
    ['||', '&&'],
  );
