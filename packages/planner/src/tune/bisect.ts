/** The last whole number from `low` to `high` that passes a test which `low` passes and which fails from some point on. */
export function lastWhere(low: number, high: number, passes: (value: number) => boolean): number {
  if (low >= high || passes(high)) return Math.max(low, high);
  let [good, bad] = [low, high];
  while (bad - good > 1) {
    const middle = Math.floor((good + bad) / 2);
    if (passes(middle)) good = middle;
    else bad = middle;
  }
  return good;
}

/** The first whole number from `low` to `high` that passes a test which holds from some point on. */
export function firstWhere(low: number, high: number, passes: (value: number) => boolean): number | undefined {
  if (low > high) return undefined;
  if (passes(low)) return low;
  const first = lastWhere(low, high, (value) => !passes(value)) + 1;
  return first > high ? undefined : first;
}
