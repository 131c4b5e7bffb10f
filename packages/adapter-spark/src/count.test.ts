import { submit } from './job.fixture';

const dynamic = (flags: string) => submit(`+enabled=true ${flags}`.replaceAll('+', 'spark.dynamicAllocation.'));

test.each([
  ['', 0, Infinity],
  ['--num-executors 0', 0, Infinity],
  ['--num-executors 7', 7, Infinity],
  ['+minExecutors=2 +initialExecutors=1 +maxExecutors=9', 2, 9],
  ['+initialExecutors=5 --num-executors 3 +maxExecutors=5', 5, 5],
  ['+shuffleTracking.enabled=false spark.decommission.enabled=true', 0, Infinity],
])('dynamic allocation with "%s" starts with %d and grows to %d', (flags, needed, wanted) => {
  expect(dynamic(flags)).toMatchObject({ errors: [], executor: { needed, wanted } });
});

test.each([
  '+maxExecutors=0',
  '+minExecutors=-1',
  '+minExecutors=6 +maxExecutors=5',
  '--num-executors 6 +maxExecutors=5',
  '+shuffleTracking.enabled=false',
  '+executorAllocationRatio=2',
])('dynamic allocation with "%s" is refused', (flags) => expect(dynamic(flags).errors).toHaveLength(1));

test('a fixed count is 2 unless set, and must be above 0', () => {
  expect(submit('').executor).toMatchObject({ needed: 2, wanted: 2 });
  expect(submit('--num-executors 0').errors).toEqual(['spark-bad-value']);
});

test('from 4.0, a bad switch is refused even where it is not needed', () => {
  const flags =
    'spark.dynamicAllocation.enabled=true spark.decommission.enabled=true spark.storage.decommission.shuffleBlocks.enabled=yes';
  expect(['3.5', '4.0'].map((version) => submit(flags, { version }).errors)).toEqual([[], ['spark-bad-value']]);
});
