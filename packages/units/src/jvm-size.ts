import * as E from 'fp-ts/Either';
import { fitsLong, type UnitError } from './quantity';

/** The JVM's size suffixes, all powers of 1024. */
export type JvmUnit = 'b' | 'k' | 'm' | 'g' | 't' | 'p';

const shiftOf = (unit: string): bigint => BigInt('bkmgtp'.indexOf(unit) * 10);

// Java trims control characters and the space, but not a no-break space.
const SIZE = /^[\0- ]*(\d+)(?:(b)|([kmgtp])b?)?[\0- ]*$/;

/**
 * Reads a size as Spark does (`4g`, `512MB`) and gives it in `unit`, rounded down.
 * A bare number is already in `unit`.
 */
export function parseJvmSize(text: string, unit: JvmUnit): E.Either<UnitError, bigint> {
  const [, digits, bytes, prefix] = SIZE.exec(text.toLowerCase()) ?? [];
  if (digits === undefined) {
    return E.left({
      reason: 'malformed',
      message: `"${text}" is not a size: write a whole number and one of b, k, m, g, t or p, such as 1536m`,
    });
  }
  const value = (BigInt(digits) << shiftOf(bytes ?? prefix ?? unit)) >> shiftOf(unit);
  return fitsLong(value) && fitsLong(BigInt(digits))
    ? E.right(value)
    : E.left({ reason: 'overflow', message: `"${text}" does not fit in 64 bits` });
}

/** The shortest exact JVM spelling of a size in MiB: `15g` or `1536m`. */
export function formatJvmSize(size: number | bigint): string {
  const mebibytes = Number(size);
  return mebibytes > 0 && mebibytes % 1024 === 0 ? `${mebibytes / 1024}g` : `${size}m`;
}
