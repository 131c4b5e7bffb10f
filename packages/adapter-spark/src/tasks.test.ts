import { gpus, submit } from './job.fixture';

test.each([
  ['spark.task.cpus=3', '3.5', 5, 'cores'],
  ['spark.task.cpus=0.1', '4.3', 160, 'cores'],
  [gpus(2, 0.33), '3.5', 6, 'gpu'],
  [gpus(1, 0.1667), '3.5', 5, 'gpu'],
  [gpus(4, 0.4), '3.5', 8, 'gpu'],
  [gpus(5, '2.0'), '3.5', 2, 'gpu'],
  [gpus(4, 0.25), '3.5', 16, 'cores'],
  [gpus(1, 0), '3.5', 16, 'cores'],
])('16 cores with "%s" on Spark %s run %i tasks, limited by %s', (flags, version, tasksEach, tasksLimitedBy) => {
  expect(submit(`--executor-cores 16 ${flags}`, { version })).toMatchObject({
    errors: [],
    executor: { tasksEach, tasksLimitedBy },
  });
});

test('the devices that tasks share are listed', () => {
  expect(submit(gpus(2, 0.5)).executor?.devices).toEqual([{ name: 'gpu', count: 2, perTask: 0.5 }]);
});

test.each([
  ['spark.task.cpus=2', 'spark-task-does-not-fit'],
  ['spark.task.cpus=0.5', 'spark-bad-value'],
  [gpus(1, 2), 'spark-task-does-not-fit'],
  [gpus(0, 1), 'spark-task-does-not-fit'],
  [gpus(1, 0.6), 'spark-bad-value'],
  [gpus(2, 1.5), 'spark-bad-value'],
])('"%s" is refused, and the request is still given', (flags, id) => {
  expect(submit(flags)).toMatchObject({ errors: [id], executor: { requested: { 0: 1408 }, tasksEach: 0 } });
});
