import { describeOrigin, diagnosticsOf } from '@allot/core';
import { parseStructured } from '@allot/formats';
import Ajv from 'ajv';
import fc from 'fast-check';
import * as E from 'fp-ts/Either';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import schema from '../../allot.config.schema.json';
import { decodeConfig } from './decode';
import { loadConfig } from './index';

const VERSION_1 = readFileSync(join(__dirname, 'fixtures', 'version-1.json'), 'utf8');

let root;
beforeEach(() => (root = mkdtempSync(join(tmpdir(), 'allot-config-'))));
afterEach(() => rmSync(root, { recursive: true }));

function write(path, content) {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), content);
}

const load = (folder = '.', options = {}) => loadConfig({ cwd: join(root, folder), excluded: [], ...options });

function faultsOf(text) {
  write('allot.config.json', text);
  return load().left.map(({ origin, message }) => `${describeOrigin(origin)} ${message}`);
}

test('opens a file of version 1, found upward, with paths that start in its folder', () => {
  write('project/allot.config.json', VERSION_1);
  write('project/jobs/a.sh', '');
  const from = join(root, 'project');
  expect(load('project/jobs').right.value).toMatchObject({
    path: '../allot.config.json',
    plugins: [
      { name: 'allot-plugin-mapreduce', from },
      { name: './plugins/local.cjs', options: { weight: 2 }, from },
    ],
    calculator: { value: 'dominant', origin: { file: '../allot.config.json', line: 5 } },
    workload: 'mapreduce',
    from: ['../conf', '../../base/yarn-site.xml', 'http://localhost:8088'],
    nodes: ['10:memory=56g,vcores=16'],
    versions: { hadoop: '3.4', spark: '3.5' },
    ignore: ['duplicate-key'],
  });
});

test('gives nothing where there is no file', () => {
  expect(load().right).toEqual({ value: undefined, diagnostics: [] });
});

test.each(['utf8', 'utf16le'])('reads %s with a byte order mark', (encoding) => {
  write('allot.config.json', Buffer.from('\uFEFF{ "version": 1,\r\n "ignore": ["é"] }', encoding));
  expect(load().right.value.ignore).toEqual(['é']);
});

describe('a file among the examined ones', () => {
  beforeEach(() => {
    write('allot.config.json', '{ "version": 1 }');
    write('conf/allot.config.json', '{ "version": 1, "plugins": ["./untrusted.js"] }');
    symlinkSync(join(root, 'conf'), join(root, 'link'));
  });

  test.each(['.', '../link'])('is passed over with --from %s, and a note says so', (folder) => {
    const { value, diagnostics } = load('conf', { excluded: [folder, 'missing'] }).right;
    expect(value).toMatchObject({ path: '../allot.config.json', plugins: [] });
    expect(diagnostics.map(({ id }) => id)).toEqual(['config-skipped']);
  });

  test('is read when it is named', () => {
    expect(load('conf', { excluded: ['.'], path: 'allot.config.json' }).right.value.plugins).toHaveLength(1);
  });

  test('does not hide the file above it', () => {
    expect(load('.', { excluded: ['conf'] }).right).toMatchObject({ value: { plugins: [] }, diagnostics: [] });
  });
});

test('reports every fault with its key and line', () => {
  const text = `{
    "version": 1,
    "calculater": "dominant",
    "plugins": [{ "name": "a", "option": 1 }],
    "versions": { "hadoop": 3.4 },
    "ignore": [],
    "ignore": "x"
  }`;
  expect(faultsOf(text)).toEqual([
    'allot.config.json:3 There is no key named "calculater". Did you mean calculator?',
    'allot.config.json:4 There is no key named "option". Did you mean options?',
    'allot.config.json:7 "ignore" is already set on line 6.',
    'allot.config.json:5 versions.hadoop must be a version in quotes, such as "3.4".',
    'allot.config.json:7 ignore must be a list.',
  ]);
});

test.each([
  ['{}', /version is missing; it must be 1/],
  ['{ "version": 2, "later": true }', /of version 2, and this allot reads version 1/],
  ['{ "version": 1,\n}', /:2 Malformed JSON/],
  ['[]', /must be a mapping/],
  ['{ "version": 1, "plugins": [3] }', /plugins\[0\] must be a package name or a path/],
])('refuses %j', (text, message) => {
  expect(faultsOf(text)).toEqual([expect.stringMatching(message)]);
});

test.each([
  ['gone.json', 'gone.json does not exist'],
  ['.', 'it is a folder'],
])('cannot answer with --config %s', (path, reason) => {
  expect(diagnosticsOf(load('.', { path }))).toMatchObject([
    { noAnswer: true, message: expect.stringContaining(reason) },
  ]);
});

test('the JSON Schema accepts exactly what the decoder accepts', () => {
  const valid = JSON.parse(VERSION_1);
  const isValid = new Ajv().compile(schema);
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('', 'a', 1, 2, null, true),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('name', 'options', 'hadoop'), tie('value'), { maxKeys: 2 }),
    ),
  }));
  const key = fc.constantFrom(...Object.keys(valid), ...Object.keys(schema.properties), 'other');
  const verdicts = fc
    .sample(fc.tuple(key, fc.option(value, { nil: undefined })), { seed: 1, numRuns: 3000 })
    .map(([key, value]) => {
      const text = JSON.stringify({ ...valid, [key]: value });
      const decoded = E.isRight(decodeConfig(parseStructured({ path: 'a.json', name: 'a.json', text }).right));
      expect([text, decoded]).toEqual([text, isValid(JSON.parse(text))]);
      return decoded;
    });
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});
