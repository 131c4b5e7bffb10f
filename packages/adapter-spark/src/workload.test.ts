import { diagnosticsOf } from '@allot/core';
import { textFile } from '@allot/planner';
import * as E from 'fp-ts/Either';
import { contextOf, defaults, type Setup } from './job.fixture';
import { sparkWorkload } from './workload';

function executorsIn(name: string, text: string, setup?: Setup) {
  const context = contextOf(setup);
  const found = sparkWorkload.submissions?.(textFile(name, text), context.inputs);
  const jobs = found && E.isRight(found) ? found.right.value.map((one) => sparkWorkload.job(one, context)) : [];
  return jobs.map((job) => (E.isRight(job) ? job.right.value.phases[0]?.[0] : job.left));
}

test.each([
  ['job.properties', 'spark.executor.instances=7'],
  ['stdin', 'spark.executor.instances 7'],
  ['run.sh', 'N=7\nspark-submit --conf \\\n  spark.executor.instances=$N app.jar'],
])('%s gives its job, over the defaults', (name, text) => {
  const setup = defaults('spark.executor.instances 3\nspark.executor.cores 4');
  expect(executorsIn(name, text, setup)).toMatchObject([{ wanted: 7, tasksEach: 4 }]);
});

test("spark-env.sh sees a script's exports", () => {
  const files = { 'spark-env.sh': 'SPARK_EXECUTOR_CORES=${SPARK_EXECUTOR_CORES:-2}' };
  const script = 'spark-submit a.jar\nexport SPARK_EXECUTOR_CORES=5\nspark-submit b.jar';
  expect(executorsIn('run.sh', script, { files })).toMatchObject([{ tasksEach: 2 }, { tasksEach: 5 }]);
});

test.each([
  ['spark.executor.memory 2g', []],
  ['spark.master local\nspark.executor.memory 1.5g', ['spark-bad-value']],
  ['spark.master yarn-client', ['spark-bad-master']],
])('the defaults %j are tried on YARN, with no application file', (text, ids) => {
  const context = contextOf(defaults(text));
  const found = sparkWorkload.defaults?.(context.inputs).map((one) => diagnosticsOf(sparkWorkload.job(one, context)));
  expect(found).toMatchObject([ids.map((id) => ({ id }))]);
});

test('without Spark files there are no defaults to try', () => {
  expect(sparkWorkload.defaults?.(contextOf().inputs)).toEqual([]);
});

test('a change is spelt with its flag if it has one', () => {
  expect(sparkWorkload.spell?.({ key: 'spark.executor.instances', value: '3' })).toEqual(['--num-executors', '3']);
  expect(sparkWorkload.spell?.({ key: 'spark.task.cpus', value: '2' })).toEqual(['--conf', 'spark.task.cpus=2']);
});
