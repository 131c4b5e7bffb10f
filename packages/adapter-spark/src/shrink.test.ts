import * as fc from 'fast-check';
import { defaults, gpus, submit, type Setup } from './job.fixture';

const limit = (memory: number, vcores = Infinity, devices = Infinity) => [memory, vcores, devices, Infinity, Infinity];

test.each<[string, Setup, string]>([
  ['--executor-memory 16g', {}, '--executor-memory 15g'],
  ['spark.executor.memory=16g', {}, '--conf spark.executor.memory=15g'],
  ['', defaults('spark.executor.memory 16g'), 'spark.executor.memory 15g'],
  ['', { environment: { SPARK_EXECUTOR_MEMORY: '16g' } }, 'SPARK_EXECUTOR_MEMORY=15g'],
])('the heap is changed where it is set: "%s" %j', (flags, setup, text) => {
  expect(submit(`${flags} spark.executor.memoryOverhead=2g`, setup).executor?.shrinkTo?.(limit(17408))).toMatchObject([
    { key: 'spark.executor.memory', value: '15g', text, note: '1 GiB less heap each' },
  ]);
});

test('cores and GPUs shrink, but not below what one task needs', () => {
  const { executor } = submit(`--executor-cores 8 spark.task.cpus=2 ${gpus(4, 2)}`);
  const texts = (vcores: number, devices: number) =>
    executor?.shrinkTo?.(limit(2048, vcores, devices)).map(({ text }) => text);
  expect(texts(4, 2)).toEqual(['--executor-cores 4', '--conf spark.executor.resource.gpu.amount=2']);
  expect([texts(1, 2), texts(4, 1), texts(8, 4)]).toEqual([[], [], []]);
});

test('the application master is changed through the keys of its mode', () => {
  const text = (flags: string) => submit(flags).master?.shrinkTo?.(limit(1024))[0]?.text;
  expect(text('--deploy-mode cluster')).toBe('--driver-memory 640m');
  expect(text('spark.yarn.am.memory=2g')).toBe('--conf spark.yarn.am.memory=640m');
});

test('the new heap fits, and one MiB more does not', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 80 }), fc.integer({ min: 834, max: 65_536 }), (percent, room) => {
      const flags = `--executor-memory 64g spark.executor.memoryOverheadFactor=${percent / 100}`;
      const changes = submit(flags).executor?.shrinkTo?.(limit(room));
      const { errors, executor } = submit(flags, { submission: { changes } });
      const larger = submit(`${flags} --executor-memory ${(executor?.memory[0]?.mebibytes ?? 0) + 1}m`);
      expect(errors).toEqual([]);
      expect(executor?.requested[0]).toBeLessThanOrEqual(room);
      expect(larger.executor?.requested[0]).toBeGreaterThan(room);
    }),
    { seed: 1, numRuns: 40 },
  );
});
