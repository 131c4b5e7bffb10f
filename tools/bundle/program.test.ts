import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { cacheIn, mainIn } from './program';

// A new process each time, because V8 remembers what it has compiled.
const DRIVER = `
  const { compile, cacheIn } = require(${JSON.stringify(join(__dirname, 'program.ts'))});
  const program = compile(process.argv[1]);
  program.run();
  require('node:fs').writeFileSync(cacheIn(process.argv[1]), program.cache());`;

test('uses a cache only for the program that it was made from', () => {
  const folder = mkdtempSync(join(tmpdir(), 'allot-program-'));
  const printed = (stamp, word) => {
    writeFileSync(mainIn(folder), `// ${stamp}\n(function () { process.stdout.write('${word}') })`);
    return execFileSync(process.execPath, ['-r', 'esbuild-register', '-e', DRIVER, folder], { encoding: 'utf8' });
  };
  expect(printed('a', 'one')).toBe('one');
  expect(printed('a', 'two')).toBe('one');
  expect(printed('b', 'two')).toBe('two');
  writeFileSync(cacheIn(folder), readFileSync(cacheIn(folder)).subarray(0, 100));
  expect(printed('b', 'six')).toBe('six');
  rmSync(folder, { recursive: true });
});
