import { spawnSync } from 'node:child_process';
import { join } from 'node:path';

const ROOT = join(__dirname, '..', '..');

// A child process, because the configuration is an ES module. The text stands in for the file; nothing is written.
const LINT = `
  import { ESLint } from 'eslint';
  import ts from 'typescript-eslint';
  const eslint = new ESLint({ overrideConfig: ts.configs.disableTypeChecked });
  const found = [];
  for (const [filePath, name] of JSON.parse(process.argv[1])) {
    const [{ messages }] = await eslint.lintText("import '" + name + "';\\n", { filePath });
    found.push(messages.map(({ ruleId }) => ruleId));
  }
  console.log(JSON.stringify(found));`;

const BOUNDARY = ['@nx/enforce-module-boundaries'];
const RESTRICTED = ['no-restricted-imports'];

const CASES = [
  ['packages/planner/src/index.ts', '@allot/core', []],
  ['packages/units/src/index.ts', '@allot/core', BOUNDARY],
  ['packages/planner/src/index.ts', '@allot/adapter-spark', BOUNDARY],
  ['packages/formats/src/index.ts', '@allot/registry', BOUNDARY],
  ['packages/planner/src/index.ts', '../../core/src/index', BOUNDARY],
  ['packages/units/src/index.test.ts', '@allot/node', []],
  ['packages/report/src/index.ts', 'node:fs', RESTRICTED],
  ['packages/report/src/index.ts', 'path', RESTRICTED],
  ['packages/node/src/index.ts', 'node:fs', []],
  ['packages/node/src/index.ts', 'fp-ts', RESTRICTED],
] as const;

test('lint refuses each forbidden import and no other', () => {
  const args = ['--input-type=module', '-e', LINT, JSON.stringify(CASES)];
  const { stdout, stderr, status } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
  expect(status === 0 ? '' : stderr).toBe('');
  expect(JSON.parse(stdout).map((rules, index) => [...CASES[index].slice(0, 2), rules])).toEqual(CASES);
});
