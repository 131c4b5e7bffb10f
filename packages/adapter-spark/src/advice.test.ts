import { defaults, submit } from './job.fixture';

test.each([
  ['spark.memory.offHeap.size=1g', 'warning', 'unless spark.memory.offHeap.enabled'],
  ['spark.executor.minMemoryOverhead=1g', 'warning', 'before Spark 4.0'],
  ['--total-executor-cores 40', 'warning', 'no effect on YARN'],
  [
    'spark.executor.memoryOverhead=1g spark.executor.memoryOverheadFactor=0.2',
    'warning',
    'while spark.executor.memoryOverhead',
  ],
  ['spark.yarn.unmanagedAM.enabled=true', 'warning', 'not modelled'],
  ['--driver-cores 2', 'info', 'in client mode'],
  ['--deploy-mode cluster spark.yarn.am.memory=2g', 'info', 'in cluster mode'],
  ['spark.executor.pyspark.memory=1g', 'info', 'ends in .py'],
])('"%s" gets a %s', (flags, severity, words) => {
  expect(submit(flags).diagnostics).toMatchObject([{ severity, message: expect.stringContaining(words) }]);
});

test('site defaults may hold settings for other kinds of job', () => {
  expect(submit('', defaults('spark.driver.cores 2\nspark.executor.pyspark.memory 1g')).diagnostics).toEqual([]);
});
