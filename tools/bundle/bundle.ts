import { build, type BuildOptions, type BuildResult, type Plugin } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { join, parse } from 'node:path';
import { ROOT } from '../workspace/packages';
import { BUNDLE, DIST, replace } from './files';
import { notices } from './notices';
import { mainIn } from './program';

/** Each gets a file of its own: the large ones so that a run which does not need them does not read them. */
const APART = /^yaml$|multi-byte\.encodings\.json$|^\.\/import-file$/;

const COMMON = {
  absWorkingDir: ROOT,
  bundle: true,
  platform: 'node',
  target: 'node20.19',
  conditions: ['@allot/source', 'module'],
  // The ES module builds of fp-ts and io-ts can be shaken.
  mainFields: ['module', 'main'],
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
  write: false,
  logLevel: 'warning',
} satisfies BuildOptions;

const fileFor = (path: string): string => `./${parse(path).name}.js`;

/** Leaves those modules out, and notes for each the folder that asked for it. */
const leaveOut = (askers: Map<string, string>): Plugin => ({
  name: 'leave-out',
  setup: (hooks) =>
    hooks.onResolve({ filter: APART }, ({ path, resolveDir }) => {
      askers.set(path, resolveDir);
      return { path: fileFor(path), external: true };
    }),
});

const textOf = ({ outputFiles }: BuildResult<typeof COMMON>): string => outputFiles.map(({ text }) => text).join('');

/** esbuild escapes strings, but not regular expressions. */
const inAscii = (text: string): string =>
  text.replace(/[\x80-\uffff]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The form that `compile` expects. */
const asProgram = (text: string): string =>
  `// ${createHash('sha256').update(text).digest('hex')}\n(function (require) {\n${text.replace(/^#!.*/, '')}})\n`;

async function bundle(): Promise<void> {
  const askers = new Map<string, string>();
  const main = await build({
    ...COMMON,
    entryPoints: ['packages/cli/src/main.ts'],
    plugins: [leaveOut(askers)],
    // Code from the cache cannot call `import()`.
    supported: { 'dynamic-import': false },
  });
  const inputs = Object.keys(main.metafile.inputs);
  for (const [path, resolveDir] of askers) {
    const part = await build({ ...COMMON, stdin: { contents: `module.exports = require('${path}')`, resolveDir } });
    inputs.push(...Object.keys(part.metafile.inputs));
    replace(join(BUNDLE, fileFor(path)), textOf(part));
  }
  replace(join(BUNDLE, 'THIRD-PARTY.txt'), notices(ROOT, inputs));
  replace(mainIn(BUNDLE), asProgram(inAscii(textOf(main))));
  // Without the cache the command is only slower, so this may fail.
  const warm = ['-r', 'esbuild-register', join(__dirname, 'warm.ts')];
  spawnSync(process.execPath, warm, { cwd: ROOT, stdio: ['ignore', 'ignore', 'inherit'] });
  const launcher = await build({ ...COMMON, entryPoints: [join(__dirname, 'launch.ts')] });
  replace(join(DIST, 'allot.js'), textOf(launcher), 0o755);
}

bundle().catch((error: unknown) => {
  console.error(String(error));
  process.exitCode = 1;
});
