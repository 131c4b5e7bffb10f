import { fileOrigin, type Origin, type SourceFile } from '@allot/core';
import { parseScript, type Script } from './parser';

/** `$ `, `% `, `[me@edge ~]$ `, `(venv) me@edge:~/jobs# `, `bash-4.2$ `, or a notebook's `!`. */
const PROMPT =
  /^[ \t]{0,40}(?:\([\w.-]{1,60}\) )?(?:(?:\[[^\]]{1,200}\] ?|[\w.-]{1,60}@[\w.-]{1,100}(?:[: ]\S{0,200} ?)?|-?(?:ba)?sh-[\d.]{1,9})[$#%>] |[$%>\u276f] |!(?=[\w/$]))/;

const blank = (text: string): string => ' '.repeat(text.length);

/** Of a copied terminal, keeps what was typed, in its columns, and drops prompts and output. */
function typedLines(lines: readonly string[]): readonly string[] {
  const first = lines.find((line) => /^\s*[^\s#]/.test(line)) ?? '';
  if (lines[0]?.startsWith('#!') === true || !PROMPT.test(first)) return lines;
  let continued = false;
  return lines.map((line) => {
    const isTyped = continued || PROMPT.test(line) || /^\s*--/.test(line);
    const typed = isTyped ? line.replace(continued ? /^>(?= |$)/ : PROMPT, blank) : '';
    continued = typed.trimEnd().endsWith('\\');
    return typed;
  });
}

function locator(path: string, lines: readonly string[]): (offset: number) => Origin {
  const starts = [0];
  for (const { length } of lines) starts.push((starts.at(-1) ?? 0) + length + 1);
  return (offset) => {
    let [low, high] = [0, lines.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return fileOrigin(path, low + 1, offset - (starts[low] ?? 0) + 1);
  };
}

export function parseScriptFile({ path, text }: SourceFile): Script {
  const withoutFences = text.split(/\r\n?|\n/).map((line) => (/^```\w*\s*$/.test(line) ? '' : line));
  const lines = typedLines(withoutFences);
  return parseScript(lines.join('\n'), locator(path, lines));
}
