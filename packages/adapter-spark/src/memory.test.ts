import * as fc from 'fast-check';
import { defaults, run, submit } from './job.fixture';

test.each([
  ['', '3.5', 1408],
  ['--executor-memory 3849m', '3.5', 4233],
  ['--executor-memory 3850m', '3.5', 4235],
  ['--executor-memory 6000m spark.executor.memoryOverheadFactor=0.29', '3.5', 7739],
  ['--executor-memory 4g spark.executor.memoryOverhead=0', '3.5', 4096],
  ['spark.yarn.executor.memoryOverhead=700', '3.5', 1724],
  ['spark.yarn.executor.memoryOverhead=700 spark.executor.memoryOverhead=500', '3.5', 1524],
  ['spark.executor.minMemoryOverhead=1g', '3.5', 1408],
  ['spark.executor.minMemoryOverhead=1g', '4.0', 2048],
  ['--executor-memory 2GiB', '4.2', 2432],
  ['spark.memory.offHeap.size=2g', '3.5', 1408],
  ['spark.memory.offHeap.size=2097153 spark.memory.offHeap.enabled=True', '3.5', 1410],
  ['spark.executor.pyspark.memory=1g', '3.5', 1408],
  ['spark.my.size=2g spark.executor.memoryOverhead=${spark.my.size}', '3.5', 3072],
])('an executor of "%s" on Spark %s asks for %i MiB', (flags, version, mebibytes) => {
  expect(submit(flags, { version })).toMatchObject({ errors: [], executor: { requested: [mebibytes, 1, 0, 0, 0] } });
});

test('each part of the memory says where it was set', () => {
  const line = '--executor-memory 8g spark.executor.pyspark.memory=1g spark.memory.offHeap.enabled=true app.py';
  expect(run(line, defaults('\nspark.memory.offHeap.size 2g')).executor?.memory).toMatchObject([
    { name: 'heap', mebibytes: 8192, origin: { flag: '--executor-memory' } },
    { name: 'overhead', mebibytes: 819, key: 'spark.executor.memoryOverheadFactor', origin: { kind: 'default' } },
    { name: 'off-heap', mebibytes: 2048, origin: { file: 'spark-defaults.conf', line: 2 } },
    { name: 'pyspark', mebibytes: 1024, origin: { flag: '--conf' } },
  ]);
});

test('the driver sizes the application master in cluster mode only', () => {
  const sizes = '--driver-memory 8g --driver-cores 4 spark.yarn.am.memory=2g spark.yarn.am.cores=2';
  expect(submit(sizes).master?.requested).toEqual([2432, 2, 0, 0, 0]);
  expect(submit(`${sizes} --deploy-mode cluster`).master?.requested).toEqual([9011, 4, 0, 0, 0]);
});

test.each([
  ['--executor-memory 1.5g', 'Write 1536m.'],
  ['--executor-memory 4Gi', 'only from 4.2 on'],
  ['--executor-memory 8192', 'a number without a unit is bytes'],
  ['--executor-memory 449m', 'below the 450 MiB'],
  ['--executor-memory 2p', '32 bits'],
  ['--driver-memory 4gb', 'Java refuses "-Xmx4gb"'],
  ['--driver-memory 448m --deploy-mode cluster', 'below the 450 MiB'],
  ['spark.executor.memoryOverhead=-1', 'must be a size'],
  ['spark.executor.memoryOverheadFactor=20%', 'a number above 0'],
  ['spark.executor.memoryOverhead=${spark.executor.memoryOverhead}', 'nothing expands'],
  ['spark.memory.offHeap.enabled=true spark.memory.offHeap.size=4096', 'Write 4096m.'],
  ['spark.memory.fraction=80', '1 at most'],
  ['spark.executor.heartbeatInterval=2min', 'less than spark.network.timeout of 120s'],
  ['spark.executor.extraJavaOptions=-Xmx4g', 'Use spark.executor.memory.'],
])('"%s" is refused once, with its cause', (flags, cause) => {
  const { errors, said } = submit(flags);
  expect(errors).toHaveLength(1);
  expect(said).toContain(cause);
});

test('a refused job is still given while its requests are known', () => {
  expect(submit('--executor-memory 8192').executor?.requested[0]).toBe(9011);
  expect(submit('--executor-memory 1.5g').job).toBeUndefined();
});

test('the parts add up to the request', () => {
  const size = fc.integer({ min: 450, max: 200_000 });
  fc.assert(
    fc.property(size, size, size, fc.integer({ min: 1, max: 200 }), (heap, offHeap, python, percent) => {
      const { executor } = run(
        `--executor-memory ${heap}m spark.executor.memoryOverheadFactor=${percent / 100} spark.memory.offHeap.enabled=true
        spark.memory.offHeap.size=${offHeap}m spark.executor.pyspark.memory=${python} app.py`.replace('\n', ''),
      );
      expect(executor?.memory.reduce((sum, { mebibytes }) => sum + mebibytes, 0)).toBe(executor?.requested[0]);
      expect(executor?.requested[0]).toBeGreaterThanOrEqual(heap + 384 + offHeap + python);
    }),
    { seed: 1, numRuns: 50 },
  );
});
