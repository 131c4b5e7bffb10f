import type { Suite, Trial } from '../suite';

export interface Judgement {
  /** One line for each place at which the two answers differ. */
  readonly differences: readonly string[];
  /** The name of the deliberate difference that explains them. */
  readonly deliberate?: string;
}

const isBranch = (value: unknown): value is Readonly<Record<string, unknown>> =>
  typeof value === 'object' && value !== null;

// JSON would turn NaN and the infinities all into null.
const show = (value: unknown): string =>
  typeof value === 'number' || value === undefined ? String(value) : JSON.stringify(value);

/** Where two answers differ. A key that holds `undefined` is the same as no key. */
export function differencesOf(allot: unknown, real: unknown, path = ''): readonly string[] {
  if (isBranch(allot) && isBranch(real) && Array.isArray(allot) === Array.isArray(real)) {
    const keys = new Set([...Object.keys(allot), ...Object.keys(real)]);
    return [...keys].flatMap((key) => differencesOf(allot[key], real[key], `${path}/${key}`));
  }
  return show(allot) === show(real) ? [] : [`${path || '/'}: allot ${show(allot)}, real ${show(real)}`];
}

export const describeError = (error: unknown): string =>
  error instanceof Error ? (error.stack ?? error.message).split('\n', 4).join('\n') : String(error);

export function judge(suite: Suite, trial: Trial<unknown, unknown>): Judgement {
  try {
    const answers = { allot: suite.allot(trial), real: suite.real(trial) };
    const differences = differencesOf(answers.allot, answers.real);
    if (differences.length === 0) return { differences };
    return { differences, deliberate: suite.deliberate?.find((one) => one.applies({ ...trial, ...answers }))?.name };
  } catch (error) {
    return { differences: [`crashed: ${describeError(error)}`] };
  }
}

export const isUnexplained = ({ differences, deliberate }: Judgement): boolean =>
  differences.length > 0 && deliberate === undefined;
