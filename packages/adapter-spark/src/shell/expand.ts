import type { Origin } from '@allot/core';
import { calculate } from './arithmetic';
import { trim } from './patterns';
import { assumeUnset, inSubshell, lookUp, reference, spend, store, type Run } from './state';
import type { Parameter, Part, Simple, Statement, Token } from './syntax';
import { isEmpty, joined, knownText, textOf, unknownValue, type Piece, type Value } from './value';

/** Expanded text on its way to becoming words. A `gap` separates the elements of an array. */
type Item = 'gap' | { readonly piece: Piece; readonly splits: boolean };

const PIECE_COST = 8;

const asItems = (value: Value, splits: boolean): Item[] => value.map((piece) => ({ piece, splits }));

const known = (text: string, origin: Origin): Value => [{ text, origin }];

const isList = ({ name, subscript }: Parameter): boolean => /^[@*]$/.test(subscript ?? name);

/** None when it is unset, and undefined when nothing here sets it. */
function elementsOf(part: Parameter, run: Run): readonly Value[] | undefined {
  const { name, subscript = '0', origin } = part;
  const isArgument = /^([1-9]\d*|[@*#])$/.test(name);
  const variable = lookUp(run, isArgument ? '@' : name);
  if (variable === undefined) return undefined;
  if (isList(part)) return variable.elements;
  if (variable.vague || !/^\d+$/.test(subscript)) return [unknownValue(reference(name), origin)];
  if (name === '#') return [known(String(variable.elements.length), origin)];
  const index = isArgument ? Number(name) - 1 : Number(subscript);
  return variable.elements.slice(index, index + 1);
}

function plainly(part: Parameter, elements: readonly Value[] | undefined, run: Run): Item[] {
  const { name, subscript, quoted, origin } = part;
  if (elements === undefined) return asItems(unknownValue(reference(name), origin), false);
  const stored = elements.map((value) => value.map((piece): Piece => ({ ...piece, stored: true })));
  if (!quoted || (subscript ?? name) === '@') {
    return stored.flatMap((value, index): Item[] => [
      ...(index > 0 ? (['gap'] as const) : []),
      ...asItems(quoted && value.length === 0 ? known('', origin) : value, !quoted),
    ]);
  }
  return asItems([...known('', origin), ...joined(stored, origin, separators(run).charAt(0))], false);
}

/** `${name:-operand}` and its kin. */
function withDefault(part: Parameter, operator: string, run: Run): Item[] {
  const { name, operand, quoted, origin } = part;
  const elements = elementsOf(part, run);
  const isVague = lookUp(run, name)?.vague;
  const lacks = (present: readonly Value[]): boolean | undefined =>
    operator.startsWith(':') || isVague ? isEmpty(joined(present, origin)) : present.length === 0;
  const isLacking = elements === undefined ? assumeUnset(run, name, origin) || undefined : lacks(elements);
  if (isLacking === undefined) return plainly(part, undefined, run);
  if (isLacking === operator.endsWith('+')) return plainly(part, elements ?? [], run);
  if (operator.endsWith('=')) {
    store(run, name, [expandValue(operand, run)]);
    return plainly(part, elementsOf(part, run), run);
  }
  const mark: Piece = { text: '', origin, ...(elements === undefined && { without: name }) };
  return [...asItems([mark], !quoted), ...expandParts(operand, run, true)];
}

function edited(part: Parameter, operator: string, run: Run): string | undefined {
  const elements = elementsOf(part, run);
  if (elements === undefined || lookUp(run, part.name)?.vague) return undefined;
  if (isList(part)) return operator === 'length' ? String(elements.length) : undefined;
  const text = knownText(elements[0] ?? []);
  const pattern = knownText(expandValue(part.operand, run));
  if (text === undefined || pattern === undefined || !spend(run, text.length * (pattern.length + 1))) return undefined;
  if (operator === 'length') return String(text.length);
  if (operator === '^^') return text.toUpperCase();
  if (operator === ',,') return text.toLowerCase();
  return /^[#%]/.test(operator) ? trim(text, operator, pattern) : undefined;
}

function parameter(part: Parameter, run: Run): Item[] {
  const { name, operator, quoted, origin } = part;
  if (operator === undefined || operator.endsWith('?')) return plainly(part, elementsOf(part, run), run);
  if (/[-=+]$/.test(operator)) return withDefault(part, operator, run);
  const text = edited(part, operator, run);
  return asItems(text === undefined ? unknownValue(reference(name), origin) : known(text, origin), !quoted);
}

export function arithmetic(expression: Value, run: Run, origin: Origin): Value {
  const valueOf = (name: string): Value => lookUp(run, name)?.elements[0] ?? unknownValue(reference(name), origin);
  const text = knownText(expression);
  const result = text === undefined ? undefined : calculate(text, (name) => knownText(valueOf(name)));
  if (result !== undefined) return known(String(result), origin);
  const names = text?.slice(0, 400).match(/\b[A-Za-z_]\w*/g) ?? [];
  const cause = [...expression, ...names.flatMap(valueOf)].find(({ unknown }) => unknown);
  return cause === undefined ? unknownValue('$((…))', origin) : [cause];
}

function loneCommand(statement: Statement): Simple | undefined {
  if (statement.kind !== 'sequence') return statement.kind === 'simple' ? statement : undefined;
  const [first, second] = statement.statements;
  return first !== undefined && second === undefined ? loneCommand(first) : undefined;
}

/** What `$(…)` gives. It is followed for the commands in it, but only `expr` and `which` have a known output. */
function output(body: Statement, run: Run, origin: Origin): Value {
  if (body.kind === 'sequence' && body.statements.length === 0) return known('', origin);
  const command = loneCommand(body);
  const [first] = command?.tokens[0]?.parts ?? [];
  if (command !== undefined && first?.kind === 'text' && /^(expr|which)$/.test(first.text)) {
    const operands = joined(expandTokens(command.tokens.slice(1), run), origin);
    if (first.text === 'expr' && !/[A-Za-z_]/.test(knownText(operands) ?? '')) return arithmetic(operands, run, origin);
    if (first.text === 'which') return [...unknownValue('$(…)', origin), ...known('/', origin), ...operands];
  } else inSubshell(run, () => run.execute(body, run));
  return unknownValue('$(…)', origin);
}

function expandPart(part: Part, run: Run, inOperand: boolean): Item[] {
  const { quoted, origin } = part;
  switch (part.kind) {
    case 'text':
      return asItems(known(part.text, origin), inOperand && !quoted);
    case 'parameter':
      return parameter(part, run);
    case 'arithmetic':
      return asItems(arithmetic(expandValue(part.expression, run), run, origin), !quoted);
    case 'output':
      return asItems(output(part.body, run, origin), !quoted);
    case 'opaque':
      return asItems(unknownValue(part.written, origin), false);
  }
}

const expandParts = (parts: readonly Part[], run: Run, inOperand = false): Item[] =>
  parts.flatMap((part) => {
    const items = run.budget > 0 ? expandPart(part, run, inOperand) : [];
    for (const item of items) spend(run, PIECE_COST + (item === 'gap' ? 0 : item.piece.text.length));
    return items;
  });

/** Expands without splitting, as on the right of an assignment. */
export const expandValue = (parts: readonly Part[], run: Run): Value =>
  expandParts(parts, run).flatMap((item) =>
    item === 'gap' ? known(' ', parts[0]?.origin ?? { kind: 'assumed' }) : [item.piece],
  );

function separators(run: Run): string {
  const [value] = run.path.variables.get('IFS')?.elements ?? [];
  return knownText(value)?.slice(0, 20) ?? ' \t\n';
}

function split(items: readonly Item[], run: Run): Value[] {
  const escaped = separators(run).replace(/[\\\]^-]/g, '\\$&');
  const separator = new RegExp(`[${escaped}]`);
  const fields: Piece[][] = [[]];
  for (const item of items) {
    if (item === 'gap') fields.push([]);
    else if (!item.splits || item.piece.unknown) fields.at(-1)?.push(item.piece);
    else {
      item.piece.text.split(separator).forEach((text, index) => {
        if (index > 0 && spend(run, PIECE_COST)) fields.push([]);
        if (text !== '' && run.budget > 0) fields.at(-1)?.push({ ...item.piece, text });
      });
    }
  }
  return fields.filter((field) => field.length > 0);
}

/** The words that a command gets. File patterns stay as written. */
export const expandTokens = (tokens: readonly Token[], run: Run): Value[] =>
  tokens.flatMap(({ parts }) => split(expandParts(parts, run), run));

export const expandText = ({ parts }: Token, run: Run): string | undefined => knownText(expandValue(parts, run));

export const isFilePattern = (value: Value): boolean => /[*?[]/.test(textOf(value));
