import { build, type BuildOptions, type OutputFile, type Plugin } from 'esbuild';
import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { notices } from './notices';

const ROOT = join(__dirname, '..', '..');
const DIST = join(ROOT, 'packages', 'cli', 'dist');

/** Each gets a file of its own, so that a run that does not need it does not even parse it. */
const LAZY = [
  { asked: /^yaml$/, in: 'yaml', out: 'yaml' },
  { asked: /^import-meta-resolve$/, in: 'import-meta-resolve', out: 'resolve' },
  {
    asked: /multi-byte\.encodings\.json$/,
    in: './node_modules/@exodus/bytes/fallback/multi-byte.encodings.json',
    out: 'encodings',
  },
];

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

const keepLazy: Plugin = {
  name: 'keep-lazy',
  setup(hooks) {
    for (const { asked, out } of LAZY) {
      hooks.onResolve({ filter: asked }, () => ({ path: `./lazy/${out}.js`, external: true }));
    }
  },
};

/** Nobody who runs the command meanwhile sees half a file. */
function replace({ path, text }: Pick<OutputFile, 'path' | 'text'>): void {
  const draft = `${path}.${process.pid}`;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
  renameSync(draft, path);
}

async function bundle(): Promise<void> {
  const results = await Promise.all([
    build({ ...COMMON, entryPoints: LAZY.map(({ asked, ...entry }) => entry), outdir: join(DIST, 'lazy') }),
    build({
      ...COMMON,
      entryPoints: ['packages/cli/src/main.ts'],
      outfile: join(DIST, 'allot.js'),
      plugins: [keepLazy],
    }),
  ]);
  const inputs = results.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  replace({ path: join(DIST, 'THIRD-PARTY.txt'), text: notices(ROOT, inputs) });
  results.flatMap(({ outputFiles }) => outputFiles).forEach(replace);
}

bundle().catch((error: unknown) => {
  console.error(String(error));
  process.exitCode = 1;
});
