import { builtInRegistry } from '@allot/node';
import { gather } from './gather';
import { idsOf, xml } from './site.fixture';
import { textFile, textFiles } from './text-files';

const site = xml({ 'yarn.nodemanager.resource.memory-mb': 4096 });
const gatherFolder = (files, more = {}) => gather(builtInRegistry, { ...textFiles(files), ...more });

it('takes standard names from a folder, and the files that they include', () => {
  const { paths } = gatherFolder({
    'yarn-site.xml': '<configuration><include href="sizes.xml"/></configuration>',
    'sizes.xml': site,
    'yarn-site.xml.bak': site,
    'other.xml': site,
  });
  expect(paths).toEqual(['yarn-site.xml', 'sizes.xml']);
});

it('tries other names only when a folder has no standard one', () => {
  expect(gatherFolder({ 'prod.xml': site, 'pom.xml': '<project/>' }).paths).toEqual(['prod.xml']);
  expect(idsOf(gatherFolder({ 'pom.xml': '<project/>' }))).toEqual(['nothing-to-read']);
});

it('names a file that no reader knows', () => {
  expect(idsOf(gather(builtInRegistry, { sources: [{ files: [textFile('notes.txt', 'hello')] }] }))).toEqual([
    'file-unknown',
  ]);
});

it('takes from the default folders only a side that no source supplies', () => {
  const { open } = textFiles({ 'env/yarn-site.xml': site, 'env/spark-defaults.conf': 'spark.executor.cores 2' });
  const folder = { path: 'env', names: ['yarn-site.xml', 'spark-defaults.conf'] };
  const sources = [{ files: [textFile('yarn-site.xml', site)] }];
  const { paths } = gather(builtInRegistry, { sources, open, defaults: { cluster: folder, job: folder } });
  expect(paths).toEqual(['env/spark-defaults.conf', 'yarn-site.xml']);
});

it('completes a size on the command line with the count of the workers file', () => {
  const nodesOf = (nodes) => gatherFolder({ workers: 'a\nb\nc\n' }, { nodes }).nodes;
  expect(nodesOf(['memory=8g'])).toMatchObject([{ count: 3, amounts: new Map([['memory-mb', 8192]]) }]);
  expect(nodesOf(['7'])).toMatchObject([{ count: 7 }]);
});

it('does not show an override that has lost its key', () => {
  const { diagnostics } = gatherFolder({}, { overrides: ['hunter2'] });
  expect(diagnostics).toHaveLength(1);
  expect(JSON.stringify(diagnostics)).not.toContain('hunter2');
});
