import * as O from 'fp-ts/Option';

/** Java's `trim`: control characters and the space go, a no-break space stays. */
export function javaTrim(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && text.charCodeAt(start) <= 32) start++;
  while (end > start && text.charCodeAt(end - 1) <= 32) end--;
  return text.slice(start, end);
}

const LONG_MAX = 2n ** 63n - 1n;

function within(bits: number, value: bigint): O.Option<number> {
  if (BigInt.asIntN(bits, value) !== value) return O.none;
  return O.some(value === LONG_MAX ? Infinity : Number(value));
}

const decimal = (bits: number, text: string): O.Option<number> =>
  /^[+-]?\d{1,400}$/.test(text) ? within(bits, BigInt(text)) : O.none;

/** `Integer.parseInt`, which does not trim. */
export const parseJavaInt = (text: string): O.Option<number> => decimal(32, text);

/** `Long.parseLong`. `Long.MAX_VALUE` means no limit, and gives `Infinity`. */
export const parseJavaLong = (text: string): O.Option<number> => decimal(64, text);

/** A whole number as Hadoop's configuration reads it: trimmed, and decimal or hexadecimal. */
export function parseHadoopInteger(text: string, bits: 32 | 64): O.Option<number> {
  const trimmed = javaTrim(text);
  const [, outerSign, innerSign, digits] = /^(-?)0x([+-]?)([\da-f]+)$/i.exec(trimmed) ?? [];
  if (digits === undefined) return decimal(bits, trimmed);
  if (outerSign && innerSign) return O.none;
  return within(bits, BigInt(`0x${digits}`) * (outerSign || innerSign === '-' ? -1n : 1n));
}

const DECIMAL_FLOAT = /^([+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)[fFdD]?$/;
const HEX_FLOAT = /^([+-]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)[fd]?$/i;

/** `Double.parseDouble`: it trims, and takes `1f`, `1e3`, `0x1p3`, `NaN` and `Infinity`. */
export function parseJavaDouble(text: string): O.Option<number> {
  const trimmed = javaTrim(text);
  if (/^[+-]?(NaN|Infinity)$/.test(trimmed)) return O.some(Number(trimmed));
  const plain = DECIMAL_FLOAT.exec(trimmed)?.[1];
  if (plain !== undefined) return O.some(Number(plain));
  const [, sign, whole, fraction = '', exponent] = HEX_FLOAT.exec(trimmed) ?? [];
  if (exponent === undefined) return O.none;
  const size = parseInt(`${whole}${fraction}`, 16) * 2 ** (Number(exponent) - 4 * fraction.length);
  return O.some(sign === '-' ? -size : size);
}

/** `Float.parseFloat`, as the double of the same value. */
export const parseJavaFloat = (text: string): O.Option<number> => O.map(Math.fround)(parseJavaDouble(text));
