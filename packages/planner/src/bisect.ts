/** The largest whole number from `least` to `most` that passes, given that `least` does and that passing ends once. */
export function largest(least: number, most: number, passes: (value: number) => boolean): number {
  if (passes(most)) return most;
  let [low, high] = [least, most - 1];
  while (low < high) {
    const middle = high - Math.floor((high - low) / 2);
    if (passes(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}
