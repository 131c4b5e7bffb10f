import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const ROOT = join(__dirname, '..', '..', '..', '..');
const PLAN = ['plan', '--nodes', '2:memory=8g,vcores=4'];

const plugin = (contribution) => `console.error('LOADED');
  module.exports = { name: 'p', version: '1', apiVersion: 1, contributions: [{ name: 'mine', description: '', ${contribution} }] }`;

let project;
beforeAll(() => {
  execFileSync(process.execPath, [join(ROOT, 'tools/bundle/prepare.mjs')]);
  project = mkdtempSync(join(tmpdir(), 'allot-plugins-'));
  mkdirSync(join(project, 'conf'));
  const files = {
    'workload.cjs': plugin(`kind: 'workload', job: () => ({ master: 1 })`),
    'calculator.cjs': plugin(`kind: 'calculator', counts() { throw new Error('no luck') }, compare: () => 0`),
    'conf/yarn-site.xml': '<configuration/>',
    'conf/allot.config.json': '{ "version": 1, "plugins": ["../workload.cjs"] }',
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(project, name), text);
});
afterAll(() => rmSync(project, { recursive: true }));

const allot = (folder, ...args) =>
  spawnSync(process.execPath, [join(ROOT, 'packages/cli/dist/allot.js'), ...args], {
    cwd: join(project, folder),
    env: { COLUMNS: '120' },
    encoding: 'utf8',
  });

test.each([
  [['--plugin', 'absent'], 'Plugin absent cannot be found'],
  [
    ['--plugin', './workload.cjs', '--workload', 'mine'],
    'Plugin ./workload.cjs failed: contributions[0].job() must be',
  ],
  [
    ['--plugin', './calculator.cjs', '--calculator', 'mine'],
    'Plugin ./calculator.cjs failed: contributions[0].counts threw: no luck',
  ],
])('%j ends with status 2 and names the plugin', (flags, message) => {
  const { status, stdout, stderr } = allot('.', ...PLAN, ...flags, '--', 'app.jar');
  expect({ status, stdout, stderr }).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  expect(stderr).not.toMatch(/\.c?js:\d+/);
});

test.each([
  ['conf', ['plugins'], true],
  ['conf', ['plugins', '--no-config'], false],
  ['conf', ['check', '.'], false],
  ['conf', ['queues', '--from', '.'], false],
  ['.', ['check', 'conf'], false],
  ['.', ['check', 'conf', '--config', 'conf/allot.config.json'], true],
])('in %s, %j runs the configured plugin: %s', (folder, args, isRun) => {
  const { status, stderr } = allot(folder, ...args);
  expect([status, stderr.includes('LOADED')]).toEqual([0, isRun]);
});
