import { MOST_DEPTH, tooDeep, Unreadable } from './structured-place';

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

/** Throws the first fault of a text that `JSON.parse` refused, since that quotes the text and seldom says where. */
export function throwJsonFault(text: string): never {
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

  function key(): void {
    if (!takeMark('"')) fail('a key in double quotes');
    restOfString();
    if (!takeMark(':')) fail('a colon');
  }

  function membersUpTo(end: string, depth: number): void {
    if (depth > MOST_DEPTH) throw tooDeep(offset);
    if (takeMark(end)) return;
    do {
      if (takeMark(end)) throw new Unreadable(offset - 1, 'a comma stands before the closing bracket');
      if (end === '}') key();
      value(depth + 1);
    } while (takeMark(','));
    if (!takeMark(end)) fail(`a comma or ${end}`);
  }

  function value(depth: number): void {
    if (takeMark('{')) membersUpTo('}', depth);
    else if (takeMark('[')) membersUpTo(']', depth);
    else if (takeMark('"')) restOfString();
    else if (!take(LITERAL)) fail('a value');
  }

  value(1);
  take(BLANKS);
  return fail('the end of the file');
}
