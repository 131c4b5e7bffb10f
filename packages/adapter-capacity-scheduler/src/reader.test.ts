import { PREFIX, split, xml } from './cluster.fixture';
import { reader } from './reader';

const fileOf = (text) => ({ path: 'prod.xml', name: 'prod.xml', text, bytes: new TextEncoder().encode(text) });
const queues = xml(split(50, 50), PREFIX);

test('knows a queue file under any name by its keys', () => {
  expect(reader.accepts(fileOf(queues))).toBe(true);
  expect(reader.read(fileOf(queues), jest.fn()).files).toMatchObject([
    { name: 'capacity-scheduler.xml', path: 'prod.xml' },
  ]);
});

test.each([
  ['a yarn-site.xml with queues', xml({ [`${PREFIX}root.queues`]: 'a', 'yarn.nodemanager.resource.memory-mb': 1024 })],
  ['keys in a comment', `<configuration><!-- ${queues} --></configuration>`],
  ['JSON', `{"text": "<name>${PREFIX}root.queues</name>"}`],
])('leaves %s to others', (_, text) => {
  expect(reader.accepts(fileOf(text))).toBe(false);
});
