import { mkdirSync, mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileOpener, readNamedFile } from './files';

const cwd = mkdtempSync(join(tmpdir(), 'allot-files-'));
const open = fileOpener(cwd);
mkdirSync(join(cwd, 'conf'));
writeFileSync(join(cwd, 'conf', 'queues.xml'), 'the copy');
writeFileSync(join(cwd, 'queues.xml'), 'the original');
afterAll(() => rmSync(cwd, { recursive: true }));

it.each([
  'queues.xml',
  '/etc/elsewhere/queues.xml',
  'file:///etc/elsewhere/queues.xml',
  'hdfs://nn:8020/conf/queues.xml',
  join(cwd, 'queues.xml'),
])('takes the copy beside the naming file for %s', (path) =>
  expect(open(path, 'conf/yarn-site.xml').right).toMatchObject({ path: 'conf/queues.xml', text: 'the copy' }),
);

it('takes an absolute path itself when there is no copy', () => {
  expect(open(join(cwd, 'queues.xml'), 'other/yarn-site.xml').right.text).toBe('the original');
});

it('fetches no URL, and does not repeat it', () => {
  const { diagnostic } = open('http://user:hunter2@127.0.0.1:1/more.xml', 'conf/yarn-site.xml').left;
  expect(diagnostic.id).toBe('file-remote');
  expect(JSON.stringify(diagnostic)).not.toContain('hunter2');
});

it("opens no local file that a server's reply names", () => {
  expect(open(join(cwd, 'queues.xml'), 'http://127.0.0.1:1/conf').left.reason).toBe('missing');
});

it('refuses a folder, and a file past the limit', () => {
  writeFileSync(join(cwd, 'huge'), '');
  truncateSync(join(cwd, 'huge'), 65 * 2 ** 20);
  expect([open('conf'), readNamedFile(cwd, 'huge')].map(({ left }) => left.diagnostic.id)).toEqual([
    'file-unreadable',
    'file-too-large',
  ]);
});

it('decodes UTF-16 by its mark', () => {
  writeFileSync(join(cwd, 'wide.xml'), Buffer.from('\uFEFF<a>é</a>', 'utf16le'));
  expect(readNamedFile(cwd, 'wide.xml').right.text).toBe('<a>é</a>');
});
