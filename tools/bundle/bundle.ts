import { build, type BuildOptions, type OutputFile, type Plugin } from 'esbuild';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { notices } from './notices';

const ROOT = join(__dirname, '..', '..');
const DIST = join(ROOT, 'packages', 'cli', 'dist');

/** Each gets a file of its own, so that a run that does not need it does not even parse it. */
const LAZY = /^yaml$|multi-byte\.encodings\.json$/;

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

const lazyFile = (path: string): string => `./lazy/${parse(path).name}.js`;

/** Leaves the lazy modules out, and notes for each the folder that asked for it. */
const leaveOut = (askers: Map<string, string>): Plugin => ({
  name: 'leave-out',
  setup: (hooks) =>
    hooks.onResolve({ filter: LAZY }, ({ path, resolveDir }) => {
      askers.set(path, resolveDir);
      return { path: lazyFile(path), external: true };
    }),
});

/** Nobody who runs the command meanwhile sees half a file. */
function replace({ path, text }: Pick<OutputFile, 'path' | 'text'>): void {
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  renameSync(draft, path);
}

async function bundle(): Promise<void> {
  const askers = new Map<string, string>();
  const entryPoints = ['packages/cli/src/main.ts'];
  const main = await build({ ...COMMON, entryPoints, outfile: join(DIST, 'allot.js'), plugins: [leaveOut(askers)] });
  const parts = [...askers].map(([path, resolveDir]) =>
    build({
      ...COMMON,
      stdin: { contents: `module.exports = require('${path}')`, resolveDir },
      outfile: join(DIST, lazyFile(path)),
    }),
  );
  const results = [...(await Promise.all(parts)), main];
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  replace({ path: join(DIST, 'THIRD-PARTY.txt'), text: notices(ROOT, inputs) });
  results.flatMap(({ outputFiles }) => outputFiles).forEach(replace);
}

bundle().catch((error: unknown) => {
  console.error(String(error));
  process.exitCode = 1;
});
