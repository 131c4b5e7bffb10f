import { idsOf, jobOf, siteOf, twoQueues, xml } from '../site.fixture';
import { diff } from './diff';

const NODES = '10:memory=10240,vcores=10';
const jobs = [{ name: 'nightly', job: jobOf(10, 4096, '--queue', 'etl') }];
const diffOf = (before, after, options = {}) => diff(siteOf(NODES, before), siteOf(NODES, after), options);

it('sees no change in lines that only moved', () => {
  const files = twoQueues(50, { 'root.etl.maximum-capactiy': 60 });
  const moved = { 'capacity-scheduler.xml': `<!-- moved -->\n\n${files['capacity-scheduler.xml']}` };
  expect(diffOf(files, moved, { jobs })).toMatchObject({
    outcome: 'yes',
    queues: [],
    diagnostics: [],
    resolved: [],
    jobs: [{ change: 'same' }],
  });
});

it('says no when a job gets fewer executors, and yes when it gets more', () => {
  const answer = diffOf(twoQueues(50), twoQueues(25), { jobs });
  expect(answer).toMatchObject({
    outcome: 'no',
    loads: true,
    jobs: [{ change: 'worse', after: { roles: { executor: { placed: 7 } } } }],
  });
  expect(answer.queues.map(({ after }) => after.guaranteed['memory-mb'])).toEqual([76800, 25600]);
  expect(diffOf(twoQueues(25), twoQueues(50), { jobs })).toMatchObject({
    outcome: 'yes',
    jobs: [{ change: 'better' }],
  });
});

it('lists queues added and removed, and warns that a running cluster rejects the removal', () => {
  const renamed = { 'capacity-scheduler.xml': twoQueues(50)['capacity-scheduler.xml'].replaceAll('etl', 'batch') };
  const { queues, rollout, outcome } = diffOf(twoQueues(50), renamed);
  expect(queues.map(({ path, change }) => `${path} ${change}`)).toEqual(['root.batch added', 'root.etl removed']);
  expect([outcome, rollout.map(({ id }) => id)]).toEqual(['yes', ['capacity-refresh-rejected']]);
});

it('says no when the new files do not load, and resolves nothing', () => {
  const answer = diffOf(twoQueues(50, { 'root.etl.maximum-capactiy': 60 }), twoQueues(50, { 'root.etl.capacity': 40 }));
  expect(answer).toMatchObject({ outcome: 'no', loads: false, queues: [], resolved: [] });
});

it('tells new findings from those that are gone', () => {
  const [clean, misspelt] = [twoQueues(50), twoQueues(50, { 'root.etl.maximum-capactiy': 60 })];
  expect(idsOf(diffOf(clean, misspelt))).toEqual(['capacity-misspelt-key']);
  expect(diffOf(misspelt, clean).resolved).toMatchObject([{ id: 'capacity-misspelt-key' }]);
});

it('asks for a restart when the scheduler or the size of nodes changes', () => {
  const site = (settings) => siteOf('4', { 'yarn-site.xml': xml(settings) });
  const fair = { 'yarn.resourcemanager.scheduler.class': 'fair', 'yarn.nodemanager.resource.memory-mb': 16384 };
  const { rollout, clusterChanges } = diff(site({}), site(fair));
  expect(rollout.map(({ remedy }) => remedy)).toEqual(['Restart the ResourceManager.', 'Restart the NodeManagers.']);
  expect(clusterChanges).toContainEqual({
    subject: 'nodes',
    before: '4 × 8192 MiB, 8 vcores',
    after: '4 × 16384 MiB, 8 vcores',
  });
});

it("shows a change of Spark's defaults without a job", () => {
  const withHeap = (heap) => ({ ...twoQueues(50), 'spark-defaults.conf': `spark.executor.memory ${heap}` });
  expect(diffOf(withHeap('1g'), withHeap('4g')).clusterChanges).toMatchObject([
    {
      subject: 'job defaults',
      before: expect.stringContaining('1408 MiB'),
      after: expect.stringContaining('4505 MiB'),
    },
  ]);
});
