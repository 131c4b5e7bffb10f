import { gpus, submit } from './job.fixture';

const ask = (name: string, amount: string) => submit(`spark.yarn.executor.resource.${name}.amount=${amount}`);

test.each([
  ['tokens', '5', [0, 5, 0], undefined],
  ['scratch', '2g', [0, 0, 1907], undefined],
  ['scratch', '2Gi', [0, 0, 2048], undefined],
  ['tokens', '512m', [0, 0, 0], 'requests 0 tokens: "m" is milli, not mega'],
  ['tokens', '1p', [0, 1e15, 0], 'peta, not pico'],
  ['scratch', '4096', [0, 0, 0], 'Write 4096Mi.'],
  ['token', '2gb', [0, 0, 0], 'Did you mean tokens?'],
])('%s of %s', (name, amount, requested, warning) => {
  const { executor, errors, said } = ask(name, amount);
  expect([errors, executor?.requested.slice(2)]).toEqual([[], requested]);
  expect(said).toEqual(warning === undefined ? '' : expect.stringContaining(warning));
});

test.each(['2gb', '2K', '1.5G', '-1'])('an amount of %s is refused', (amount) => {
  expect(ask('tokens', amount).errors).toEqual(['spark-bad-value']);
});

test("a plus sign fails in the driver's GPUs only", () => {
  const errors = (owner: string) =>
    submit(`spark.${owner}.resource.gpu.amount=+2 spark.${owner}.resource.gpu.discoveryScript=a`).errors;
  expect([errors('executor'), errors('driver')]).toEqual([[], ['spark-bad-value']]);
});

test('a name with a key of its own is refused, and the message gives that key', () => {
  expect(ask('memory', '4G').said).toMatch(/memory-mb.*spark\.executor\.memory/);
  expect(ask('yarn.io/gpu', '1').said).toContain('Set spark.executor.resource.gpu.amount instead.');
  expect(submit('spark.executor.resource.yarn.io/gpu.amount=1').said).toContain(
    'Set spark.executor.resource.gpu.amount',
  );
});

test('a GPU is requested under its YARN name, and dropped if the cluster lacks that', () => {
  expect(submit(gpus(2, 1)).executor?.requested).toEqual([1408, 1, 2, 0, 0]);
  expect(submit(`${gpus(2, 1)} spark.yarn.resourceGpuDeviceName=tokens`).executor?.requested).toEqual([
    1408, 1, 0, 2, 0,
  ]);
  expect(submit(gpus(2, 1), { files: { 'resource-types.xml': '<configuration/>' } })).toMatchObject({
    executor: { requested: [1408, 1] },
    warnings: ['spark-undeclared-resource'],
  });
});

test('without a discovery script an executor is planned and a driver refused', () => {
  expect(submit('spark.executor.resource.gpu.amount=1')).toMatchObject({
    errors: [],
    warnings: ['spark-executor-discovery'],
  });
  expect(submit('spark.driver.resource.gpu.amount=1')).toMatchObject({
    errors: ['spark-driver-discovery'],
    master: { requested: [896, 1, 1, 0, 0] },
  });
});
