// Controls, line separators, and the marks that reorder or hide text.
export const UNPRINTABLE = /[^ -~\xa1-\u200a\u2010-\u2027\u2030-\u205f\u2070-\ufefe\uff00-\uffff]/g;

export const codeOf = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

const NAMED: Readonly<Record<string, string>> = { '\n': '\\n', '\r': '\\r', '\t': '\\t' };

/** Spells out the characters that would act on a terminal, or that nobody could see. */
export const printable = (text: string): string => text.replace(UNPRINTABLE, (found) => NAMED[found] ?? codeOf(found));

/** An answer in which every text, names too, is printable. Renderers start from this, so that none can forget. */
export function printableCopy<A>(value: A): A {
  if (typeof value === 'string') return printable(value) as A;
  if (Array.isArray(value)) return value.map(printableCopy) as A;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [printable(key), printableCopy(inner)])) as A;
}
