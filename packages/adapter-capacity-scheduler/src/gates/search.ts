import { isStated, type Change, type Source } from '@allot/core';

/** The least whole number in `from`..`to` that passes a test which, once passed, stays passed; else `to + 1`. */
export function leastPassing(from: number, to: number, passes: (candidate: number) => boolean): number {
  let [low, high] = [from, to + 1];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}

export const changeOf = ({ key, origin }: Source, value: string | number): Change => ({
  key,
  value: String(value),
  ...(isStated(origin) && { origin }),
});
