import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { packages, ROOT } from '../workspace/packages';

/** A block to run: `sh` for the allot commands in it, `ts` for a program. */
export interface Example {
  readonly language: string;
  /** Each is run on its own. */
  readonly scripts: readonly string[];
  /** The `text` block that directly follows it, and where that block's content starts. */
  readonly output?: { readonly text: string; readonly start: number };
}

const BLOCK = /^```(\w*)\n([^]*?)^```$/dgm;

const markdownIn = (folder: string, pattern: RegExp): readonly string[] =>
  readdirSync(join(ROOT, folder), { recursive: folder === 'examples', encoding: 'utf8' })
    .filter((path) => pattern.test(path) && !path.includes('node_modules'))
    .map((path) => join(folder, path));

export const pages = (): readonly string[] => [
  ...markdownIn('.', /^README\.md$/),
  ...markdownIn('docs', /\.md$/),
  ...markdownIn('examples', /README\.md$/),
  ...packages().flatMap(({ folder }) => markdownIn(folder, /^README\.md$/)),
];

/** The lines that call allot, with their continuations. */
const commandsIn = (code: string): readonly string[] =>
  code
    .split(/(?<!\\)\n/)
    .map((line) => line.replace(/^npm start (-s )?--/, 'allot'))
    .filter((line) => line.startsWith('allot '));

/** A program is an example only if its output is shown; a command always is. */
export function examplesIn(markdown: string): readonly Example[] {
  const blocks = [...markdown.matchAll(BLOCK)];
  return blocks.flatMap((block, index): readonly Example[] => {
    const [whole, language = '', code = ''] = block;
    const next = blocks[index + 1];
    const isOutput = next?.[1] === 'text' && markdown.slice(block.index + whole.length, next.index).trim() === '';
    const output = isOutput ? { text: next[2] ?? '', start: next.indices?.[2]?.[0] ?? 0 } : undefined;
    if (language === 'ts') return output ? [{ language, scripts: [code], output }] : [];
    const commands = language === 'sh' ? commandsIn(code) : [];
    return commands.length > 0 ? [{ language, scripts: commands, output }] : [];
  });
}
