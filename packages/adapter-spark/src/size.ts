import { parseJvmSize, type JvmUnit, type UnitError } from '@allot/units';
import type * as E from 'fp-ts/Either';
import { traitsOf } from './versions';

export const MEBIBYTE = 1024 * 1024;

/** A size as that version of Spark reads it, in `unit` and rounded down. A bare number is already in `unit`. */
export const parseSparkSize = (text: string, unit: JvmUnit, version?: string): E.Either<UnitError, bigint> =>
  parseJvmSize(traitsOf(version).binarySuffixes ? text.toLowerCase().replace(/([kmgtp])i/, '$1') : text, unit);
