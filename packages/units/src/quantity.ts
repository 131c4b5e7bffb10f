import * as E from 'fp-ts/Either';

/** YARN's unit prefixes. They are case-sensitive, and `G` is decimal while `Gi` is binary. */
export const UNITS = ['p', 'n', 'u', 'm', '', 'k', 'M', 'G', 'T', 'P', 'Ki', 'Mi', 'Gi', 'Ti', 'Pi'] as const;

export type Unit = (typeof UNITS)[number];

export interface Quantity {
  readonly value: bigint;
  readonly unit: Unit;
}

export interface UnitError {
  readonly reason: 'malformed' | 'unknown-unit' | 'overflow';
  readonly message: string;
}

// Counted in the smallest unit, so that every size is a whole number.
const ONE = 10n ** 12n;
const SIZES: Readonly<Record<Unit, bigint>> = {
  p: 1n,
  n: 10n ** 3n,
  u: 10n ** 6n,
  m: 10n ** 9n,
  '': ONE,
  k: ONE * 10n ** 3n,
  M: ONE * 10n ** 6n,
  G: ONE * 10n ** 9n,
  T: ONE * 10n ** 12n,
  P: ONE * 10n ** 15n,
  Ki: ONE << 10n,
  Mi: ONE << 20n,
  Gi: ONE << 30n,
  Ti: ONE << 40n,
  Pi: ONE << 50n,
};

export const fitsLong = (value: bigint): boolean => BigInt.asIntN(64, value) === value;

export const formatQuantity = ({ value, unit }: Quantity): string => `${value}${unit}`;

export function parseUnit(text: string): E.Either<UnitError, Unit> {
  const unit = UNITS.find((known) => known === text);
  if (unit !== undefined) return E.right(unit);
  const known = UNITS.filter((name) => name !== '').join(' ');
  return E.left({ reason: 'unknown-unit', message: `"${text}" is not a YARN unit; letter case counts: ${known}` });
}

/** Reads a whole number followed by a unit, such as `2G` or `512`. */
export function parseQuantity(text: string): E.Either<UnitError, Quantity> {
  const [, digits, suffix = ''] = /^(-?\d+)([A-Za-z]*)$/.exec(text) ?? [];
  if (digits === undefined) {
    return E.left({ reason: 'malformed', message: `"${text}" is not a whole number with a unit, such as 2G or 512Mi` });
  }
  const value = BigInt(digits);
  if (!fitsLong(value)) return E.left({ reason: 'overflow', message: `${digits} does not fit in 64 bits` });
  return E.map((unit: Unit) => ({ value, unit }))(parseUnit(suffix));
}

/** Converts exactly and drops the fraction, as Hadoop does. A result beyond 64 bits is an error. */
export function convert(quantity: Quantity, unit: Unit): E.Either<UnitError, Quantity> {
  const value = (quantity.value * SIZES[quantity.unit]) / SIZES[unit];
  return fitsLong(value)
    ? E.right({ value, unit })
    : E.left({
        reason: 'overflow',
        message: `${formatQuantity(quantity)} in ${unit === '' ? 'base units' : unit} does not fit in 64 bits`,
      });
}

/** Compares exactly, whatever the two units are. */
export function compareQuantities(first: Quantity, second: Quantity): -1 | 0 | 1 {
  const difference = first.value * SIZES[first.unit] - second.value * SIZES[second.unit];
  if (difference === 0n) return 0;
  return difference < 0n ? -1 : 1;
}
