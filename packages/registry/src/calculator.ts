import { Resources, type Limit, type Resource, type ResourceType, type ResourceTypes } from '@allot/core';
import * as O from 'fp-ts/Option';

/** What a scheduler asks of a calculator. `None` stands for a division by zero. */
export interface Operations {
  /** With `singleType`, only the largest share of each side is looked at. */
  readonly compare: (cluster: Resource, lhs: Limit, rhs: Limit, singleType?: boolean) => -1 | 0 | 1;
  readonly fitsIn: (smaller: Limit, bigger: Limit) => boolean;
  readonly computeAvailableContainers: (available: Limit, required: Resource) => O.Option<number>;
  /** Raises to the minimum, rounds up to the step, then cuts to the maximum. */
  readonly normalize: (resource: Resource, minimum: Resource, maximum: Limit, step: Resource) => Resource;
  readonly roundUp: (resource: Resource, step: Resource) => Resource;
  readonly roundDown: (resource: Resource, step: Resource) => O.Option<Resource>;
  readonly ratio: (numerator: Resource, denominator: Resource) => number;
  /** The ratio of the two sides' shares of the cluster. */
  readonly divide: (cluster: Resource, numerator: Resource, denominator: Resource) => number;
  readonly divideAndCeil: (resource: Resource, divisor: number) => Resource;
  readonly multiplyAndNormalizeUp: (resource: Resource, by: number, step: Resource) => Resource;
  readonly multiplyAndNormalizeDown: (resource: Resource, by: number, step: Resource) => O.Option<Resource>;
  readonly isInvalidDivisor: (resource: Resource) => boolean;
}

/** Says which types count and how two resources compare. The other operations are derived unless given. */
export interface Calculator extends Partial<Operations> {
  readonly kind: 'calculator';
  readonly name: string;
  /** Other names that select it, such as a Java class. */
  readonly aliases?: readonly string[];
  readonly description: string;
  readonly counts: (type: ResourceType) => boolean;
  readonly compare: Operations['compare'];
}

const stepUp = (amount: number, step: number): number => (step === 0 ? amount : Math.ceil(amount / step) * step);

const stepDown = (amount: number, step: number): number => (step === 0 ? amount : Math.floor(amount / step) * step);

/** Every operation of a calculator. Derived ones are exact, and leave the types that do not count as they are. */
export function operationsOf(calculator: Calculator, types: ResourceTypes): Operations {
  const counting = types.map((type) => calculator.counts(type));
  const { amountAt } = Resources;
  const only = (resource: Limit): Resource => resource.map((amount, index) => (counting[index] ? amount : 0));
  const each = (resource: Resource, change: (amount: number, index: number) => number): Resource =>
    resource.map((amount, index) => (counting[index] ? change(amount, index) : amount));
  const ratio = (numerator: Resource, denominator: Resource): number =>
    Math.max(0, ...only(numerator).map((amount, index) => (amount === 0 ? 0 : amount / amountAt(denominator, index))));

  const derived: Omit<Operations, 'compare'> = {
    fitsIn: (smaller, bigger) => smaller.every((amount, i) => !counting[i] || amount <= amountAt(bigger, i)),
    computeAvailableContainers: (available, required) =>
      O.fromPredicate((times: number) => times < Infinity)(Resources.timesIn(only(required), available)),
    normalize: (resource, minimum, maximum, step) =>
      each(resource, (amount, i) =>
        Math.min(stepUp(Math.max(amount, amountAt(minimum, i)), amountAt(step, i)), amountAt(maximum, i)),
      ),
    roundUp: (resource, step) => each(resource, (amount, i) => stepUp(amount, amountAt(step, i))),
    roundDown: (resource, step) => O.some(each(resource, (amount, i) => stepDown(amount, amountAt(step, i)))),
    ratio,
    divide: (cluster, numerator, denominator) => ratio(numerator, cluster) / ratio(denominator, cluster),
    divideAndCeil: (resource, divisor) => each(resource, (amount) => (divisor === 0 ? 0 : Math.ceil(amount / divisor))),
    multiplyAndNormalizeUp: (resource, by, step) =>
      each(resource, (amount, i) => stepUp(Math.ceil(amount * by), amountAt(step, i))),
    multiplyAndNormalizeDown: (resource, by, step) =>
      O.some(each(resource, (amount, i) => stepDown(Math.floor(amount * by), amountAt(step, i)))),
    isInvalidDivisor: (resource) => resource.some((amount, index) => counting[index] && amount === 0),
  };
  return { ...derived, ...calculator };
}
