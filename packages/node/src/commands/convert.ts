import type { ConvertAnswer } from '@allot/core';
import { answer } from '@allot/planner';
import { convert as convertQuantity, formatQuantity, parseQuantity, parseUnit } from '@allot/units';
import * as E from 'fp-ts/Either';
import { pipe } from 'fp-ts/function';
import { report } from '../rules';

/** An amount in another of YARN's units: `allot convert`. */
export const convert = (amount: string, unit: string): ConvertAnswer =>
  pipe(
    parseQuantity(amount),
    E.flatMap((quantity) => E.flatMap(parseUnit(unit), (target) => convertQuantity(quantity, target))),
    E.match(
      ({ message }): ConvertAnswer => answer('convert', [report('amount-invalid', `${message}.`)]),
      (converted) => ({ ...answer('convert', []), result: formatQuantity(converted) }),
    ),
  );
