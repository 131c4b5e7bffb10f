import { atKey, type Diagnostics, type Noted, type Setting } from '@allot/core';
import * as O from 'fp-ts/Option';
import type { Structured } from './structured-document';
import { report } from './structured-rules';

/** Text, a number or a boolean, as text. */
export const scalarText = ({ data }: Structured): O.Option<string> =>
  typeof data === 'string' || typeof data === 'number' || typeof data === 'boolean' ? O.some(String(data)) : O.none;

/** A mapping of keys to values as settings. A key without a value sets nothing. */
export function structuredSettings(
  mapping: Structured,
  textOf: (value: Structured) => O.Option<string> = scalarText,
): Noted<readonly Setting[]> {
  const entries = mapping
    .entries()
    .map(([key, place]) => ({ key, place, text: textOf(place), origin: place.origin() }));
  const diagnostics = entries.flatMap(({ key, place, text, origin }): Diagnostics => {
    if (O.isNone(text) && place.data !== null) {
      return [
        report('wrong-shape', `${key} must be text.`, {
          ...atKey({ key, origin }),
          remedy: 'Put its value in quotes.',
        }),
      ];
    }
    const earlier = place.earlier();
    if (O.isNone(earlier)) return [];
    const message = `This value of ${key} is ignored: line ${origin.line} sets it again.`;
    return [
      report('key-repeated', message, { ...atKey({ key, origin: earlier.value }), remedy: 'Keep one of the two.' }),
    ];
  });
  const value = entries.flatMap(({ key, text, origin }) =>
    O.isSome(text) ? [{ key, value: text.value, origin }] : [],
  );
  return { value, diagnostics };
}
