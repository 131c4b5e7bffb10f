import type { Origin, Word } from '@allot/core';

/** A stretch of expanded text. */
export interface Piece {
  readonly text: string;
  readonly origin: Origin;
  /** It stands for something that cannot be known, and its text says what. */
  readonly unknown?: true;
  /** It came through a variable, so its origin is where to change it. */
  readonly stored?: true;
  /** It is here because this name was taken to be unset. */
  readonly without?: string;
}

export type Value = readonly Piece[];

export const unknownValue = (text: string, origin: Origin): Value => [{ text, origin, unknown: true }];

export const isKnown = (value: Value): boolean => value.every(({ unknown }) => unknown === undefined);

export const textOf = (value: Value): string => value.map(({ text }) => text).join('');

export const knownText = (value: Value | undefined): string | undefined =>
  value !== undefined && isKnown(value) ? textOf(value) : undefined;

/** Undefined when it depends on what is unknown. */
export function isEmpty(value: Value): boolean | undefined {
  if (value.some(({ text, unknown }) => unknown === undefined && text !== '')) return false;
  return isKnown(value) ? true : undefined;
}

export const joined = (values: readonly Value[], origin: Origin, separator = ' '): Value =>
  values.flatMap((value, index) => (index === 0 ? value : [{ text: separator, origin }, ...value]));

export function toWord(value: Value, fallback: Origin): Word {
  const unknown = value.filter((piece) => piece.unknown);
  const source = unknown[0] ?? value.find(({ stored, text }) => stored && text !== '') ?? value[0];
  return {
    text: textOf(value),
    origin: source?.origin ?? fallback,
    ...(unknown.length > 0 && {
      unknown: [...new Set(unknown.map(({ text }) => text.replace(/^\$\{(\w+)\}$/, '$$$1')))],
    }),
  };
}
