import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const ROOT = join(__dirname, '..', '..');
const KINDS = ['calculator', 'reader', 'cluster', 'scheduler', 'workload'];

const node = (...args) => spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });

test('a generated plugin of every kind passes its tests, and is never overwritten', () => {
  const folder = mkdtempSync(join(tmpdir(), 'allot-generator-'));
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  const generator = ['node_modules/.bin/nx', 'generate', './tools/generator/generators.json:plugin'];
  const generate = () => node(...generator, 'demo', '--kinds', KINDS.join(), '--directory', folder);
  expect(generate()).toMatchObject({ status: 0 });

  const spec = join(folder, 'allot-plugin-demo', 'src', 'contract.spec.ts');
  const tests = node('--conditions=@allot/source', '-r', 'esbuild-register', '--test-reporter=tap', spec);
  expect(tests).toMatchObject({ status: 0 });
  for (const kind of KINDS) expect(tests.stdout).toMatch(new RegExp(`^ok \\d+ - ${kind} demo: `, 'm'));

  expect(generate()).toMatchObject({ status: 1, stderr: expect.stringContaining('already exists') });
  rmSync(folder, { recursive: true });
});
