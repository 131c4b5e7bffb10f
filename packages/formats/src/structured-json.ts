import { MOST_DEPTH, tooDeep, Unreadable, type Parsed, type Place } from './structured-place';

const BLANKS = /[ \t\r\n]*/y;
const LITERAL = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;
const PLAIN_TEXT = /[ !#-[\]-\uFFFF]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

function reasonAt(rest: string, expected: string): string {
  if (rest === '') return 'the file ends too early, as if cut short';
  if (/^(\/[/*]|#)/.test(rest)) return 'comments are not allowed';
  if (/^['‘’“”]/.test(rest)) return 'only straight double quotes are allowed';
  return `${expected} should come here`;
}

/** `JSON.parse` gives no positions, so this walks the text for them, or for the place of its first fault. */
function placesIn(text: string): Place {
  let offset = 0;
  const take = (pattern: RegExp): boolean => {
    pattern.lastIndex = offset;
    if (!pattern.test(text)) return false;
    offset = pattern.lastIndex;
    return true;
  };
  const takeMark = (mark: string): boolean => take(BLANKS) && text[offset] === mark && ++offset > 0;
  const fail = (expected: string): never => {
    throw new Unreadable(offset, reasonAt(text.slice(offset, offset + 2), expected));
  };

  function restOfString(): void {
    while (take(PLAIN_TEXT) && text[offset] !== '"') if (!take(ESCAPE)) fail('a closing quote or a valid escape');
    offset++;
  }

  function key(): string {
    const start = offset;
    if (!takeMark('"')) fail('a key in double quotes');
    restOfString();
    const name = String(JSON.parse(text.slice(start, offset)));
    return takeMark(':') ? name : fail('a colon');
  }

  function membersUpTo(end: string, depth: number): ReadonlyMap<string, Place> {
    if (depth > MOST_DEPTH) throw tooDeep(offset);
    const members = new Map<string, Place>();
    if (takeMark(end)) return members;
    do {
      if (takeMark(end)) throw new Unreadable(offset - 1, 'a comma stands before the closing bracket');
      const start = offset;
      const name = end === '}' ? key() : String(members.size);
      members.set(name, { offset: start, members: value(depth + 1), earlier: members.get(name) });
    } while (takeMark(','));
    return takeMark(end) ? members : fail(`a comma or ${end}`);
  }

  function value(depth: number): Place['members'] {
    if (takeMark('{')) return membersUpTo('}', depth);
    if (takeMark('[')) return membersUpTo(']', depth);
    if (takeMark('"')) restOfString();
    else if (!take(LITERAL)) fail('a value');
    return undefined;
  }

  take(BLANKS);
  const root = { offset, members: value(1) };
  return take(BLANKS) && offset === text.length ? root : fail('the end of the file');
}

function nestsDeeper(data: unknown, levels: number): boolean {
  if (typeof data !== 'object' || data === null) return false;
  return levels === 0 || Object.values(data).some((member) => nestsDeeper(member, levels - 1));
}

/** Throws `Unreadable`. */
export function parseJson(text: string): Parsed {
  let place: Place | undefined;
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    place = placesIn(text);
  }
  if (nestsDeeper(data, MOST_DEPTH)) throw tooDeep(0);
  return { data, place: () => (place ??= placesIn(text)) };
}
