import { textFile } from '@allot/planner';
import { defaults, submit } from './job.fixture';
import { readSparkProperties } from './properties-file';

test.each([
  ['\ufeffspark.executor.memory 4g', 'byte order mark', 1],
  ['spark.executor.memory\u00a04g', 'no-break space', 1],
  ['spark.app.name a\\\nspark.executor.memory 4g', 'a backslash joins it', 2],
  ['\n--conf spark.executor.memory=4g', 'does not start with the key', 2],
  ['{% if large %}', 'template placeholder', 1],
])('Spark loses %j, and allot says why', (text, cause, line) => {
  const { executor, diagnostics } = submit('', defaults(text));
  expect(executor?.requested[0]).toBe(1408);
  expect(diagnostics).toMatchObject([
    { severity: 'warning', message: expect.stringContaining(cause), origin: { line } },
  ]);
});

test.each([
  ['4g # note', 'A comment after a value'],
  ['"4g"', 'Quotes are part of the value'],
  ['4g\u00a0', 'no-break space'],
  ['{{ memory }}', 'template placeholder'],
  ['<%= @memory %>', 'template placeholder'],
  ['${MEMORY}', 'template placeholder'],
])('Spark refuses a heap of %j, unless a flag replaces it', (value, cause) => {
  const setup = defaults(`spark.executor.memory ${value}`);
  expect(submit('', setup).diagnostics).toMatchObject([{ severity: 'error', message: expect.stringContaining(cause) }]);
  expect(submit('--executor-memory 2g', setup).diagnostics).toEqual([]);
});

test('a mark before a comment, CRLF and blanks change nothing', () => {
  const { executor, diagnostics } = submit('', defaults('\ufeff# sizes\r\n\tspark.executor.memory = 4g \r\n'));
  expect([executor?.requested[0], diagnostics]).toEqual([4505, []]);
});

test('a file in UTF-16 sets nothing', () => {
  const text = '\ufeffspark.executor.memory 4g\n';
  const { settings, diagnostics } = readSparkProperties({
    ...textFile('a.conf', text),
    bytes: Buffer.from(text, 'utf16le'),
  });
  expect(settings.filter(({ key }) => key.startsWith('spark.'))).toEqual([]);
  expect(diagnostics).toMatchObject([{ message: expect.stringContaining('UTF-16') }]);
});

test('the last of two values wins, with a warning', () => {
  const setup = defaults('spark.executor.cores 2\nspark.executor.cores 3');
  expect(submit('', setup)).toMatchObject({ executor: { tasksEach: 3 }, warnings: ['spark-duplicate-key'] });
});

test('a Windows path with \\u stops spark-submit', () => {
  expect(submit('', defaults('\nspark.local.dir C:\\users')).diagnostics).toMatchObject([
    { id: 'spark-bad-escape', origin: { line: 2 } },
  ]);
});

test.each([
  ['etl # hunter2', 'A comment after a value'],
  ['"etl"', 'Quotes are part of the value'],
  ['{{ queue }}', 'template placeholder'],
])('a queue of %j is sent as it is, with a warning', (value, cause) => {
  const { job, diagnostics } = submit('', defaults(`spark.yarn.queue ${value}`));
  expect(diagnostics).toMatchObject([{ id: 'spark-odd-name', message: expect.stringContaining(cause) }]);
  expect(job?.queue?.value).not.toMatch(/^etl$|hunter2/);
});
