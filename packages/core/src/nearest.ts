import * as O from 'fp-ts/Option';

/** Edits between two words; swapping two neighbours is one edit. Gives up above `most`. */
function distance(a: string, b: string, most: number): number {
  if (a === b) return 0;
  if (most === 0 || Math.abs(a.length - b.length) > most) return Infinity;
  let start = 0;
  while (a[start] === b[start]) start++;
  const after = (skipA: number, skipB: number): number =>
    1 + distance(a.slice(start + skipA), b.slice(start + skipB), most - 1);
  const swapped = a[start] === b[start + 1] && a[start + 1] === b[start];
  return Math.min(after(1, 1), after(1, 0), after(0, 1), swapped ? after(2, 2) : Infinity);
}

/** The candidate that `word` most likely misspells, whatever its letter case. */
export function nearest(word: string, candidates: Iterable<string>, mostEdits = 2): O.Option<string> {
  let best: O.Option<string> = O.none;
  let allowed = Math.min(mostEdits, Math.floor(word.length / 3));
  const wanted = word.toLowerCase();
  for (const candidate of candidates) {
    const edits = distance(wanted, candidate.toLowerCase(), allowed);
    if (edits === 0) return O.some(candidate);
    if (edits <= allowed) [best, allowed] = [O.some(candidate), edits - 1];
  }
  return best;
}

/** ` Did you mean X?`, to end a message with, or nothing. */
export function didYouMean(word: string, candidates: Iterable<string>, mostEdits?: number): string {
  const found = nearest(word, candidates, mostEdits);
  return O.isSome(found) ? ` Did you mean ${found.value}?` : '';
}
