import { inFolder } from './allot';
import { everyOutput, linesWith } from './every-output.fixture';
import { sample, SAMPLES, SECRET } from './samples';
import { withServer } from './server.fixture';

/** Either half gives the secret away, and so does another letter case. */
const LEAK = /hunt|r2pw|allot has a bug/i;

const capacity = sample('capacity').files;
const leaks = (files, file, options?) =>
  inFolder(files, async (allot) => linesWith(await everyOutput(allot, file, options), LEAK));

/** JSON holds all that the other formats draw on, so it stands for them where the cases are many. */
const IN_JSON = { only: /^(plan|check) json/ };

const property = (key, value) => `<property><name>${key}</name><value>${value}</value></property>`;
const adding = (text, more) => text.replace('</configuration>', `${more}</configuration>`);

test('the search sees every command and format, and finds a value that allot does use', async () => {
  const found = await leaks(capacity, '', { flags: ['-D', `yarn.nodemanager.resource.memory-mb=${SECRET}`] });
  expect([...new Set(found.map((line) => line.split(':')[0]))]).toEqual(
    expect.arrayContaining(['plan text', 'plan json', 'queues text', 'check github']),
  );
});

const holders = SAMPLES.flatMap(({ name, files }) =>
  Object.keys(files)
    .filter((file) => files[file].includes(SECRET))
    .map((file) => [`${name}/${file}`, files, file]),
);

const oneLine = (text, file) => (/\.(xml|json)$/.test(file) ? text.replace(/\n\s*/g, '') : text);
const inSecret = (mark) => (text) => text.replaceAll(SECRET, `${SECRET.slice(0, 4)}${mark}${SECRET.slice(4)}`);

const withBadNumbers = (text) => text.replace(/\b(32768|1024|40|6g|1g|2g|8192|3)\b/g, 'many');

const FAULTS = Object.entries({
  'with bad numbers': withBadNumbers,
  'cut short in the secret': (text) => text.slice(0, text.lastIndexOf(SECRET) + SECRET.length - 1),
  'with & in the secret': inSecret('&'),
  'with an entity in the secret': (text) => text.replaceAll(SECRET, `&${SECRET};`),
  'with < in the secret': inSecret('<'),
  'with a tag in the secret': (text) => text.replaceAll(SECRET, `<${SECRET}>`),
  'with a quote in the secret': inSecret('"'),
  'with a bad escape in the secret': inSecret('\\u'),
  'with a blank in the secret': inSecret(' '),
  'with a line end in the secret': inSecret('\n'),
  'with $ in the secret': inSecret('$'),
  'with a YAML mark before the secret': (text) => text.replaceAll(SECRET, `*${SECRET}`),
});

test.each(SAMPLES)('no format of any command prints the secrets of $name', async ({ files }) => {
  expect(await leaks(files, 'job.sh' in files ? 'job.sh' : '')).toEqual([]);
  const broken = Object.entries(files).map(([file, text]) => [file, withBadNumbers(oneLine(text, file))]);
  expect(await leaks(Object.fromEntries(broken), 'job.sh' in files ? 'job.sh' : '')).toEqual([]);
});

describe.each(holders)('%s', (_, files, file) => {
  test('prints no secret, whatever is wrong on its line', async () => {
    const found = [];
    for (const [fault, change] of FAULTS) {
      const lines = await leaks({ ...files, [file]: change(oneLine(files[file], file)) }, file, IN_JSON);
      found.push(...lines.slice(0, 1).map((line) => `${fault}: ${line}`));
    }
    expect(found).toEqual([]);
  });
});

describe('behind a reference', () => {
  test.each([
    'yarn.nodemanager.resource.memory-mb',
    'yarn.resourcemanager.scheduler.class',
    'yarn.resource-types',
    'yarn.acl.enable',
    'yarn.nodemanager.resource-type.yarn.io/gpu',
    'yarn.scheduler.capacity.resource-calculator',
    'yarn.scheduler.capacity.queue-mappings',
    'yarn.scheduler.capacity.root.etl.capacity',
    'yarn.scheduler.capacity.root.etl.maximum-capacity',
    'yarn.scheduler.capacity.root.etl.maximum-allocation',
    'yarn.scheduler.capacity.root.etl.state',
    'yarn.scheduler.capacity.root.etl.ordering-policy',
  ])('in %s', async (key) => {
    const file = key.includes('.capacity.') ? 'capacity-scheduler.xml' : 'yarn-site.xml';
    const text = adding(capacity[file], property(key, '${ssl.server.keystore.password}'));
    expect(await leaks({ ...capacity, [file]: text }, file, IN_JSON)).toEqual([]);
  });

  test.each([
    ['yarn-site.xml', adding(capacity['yarn-site.xml'], property('yarn.nodemanager.resource.cpu-vcores', '${env.PW}'))],
    ['spark-defaults.conf', `spark.secret ${SECRET}\nspark.executor.memory \${spark.secret}`],
    ['job.sh', 'spark-submit --conf spark.secret=$PW --name x app.jar $PW'],
    ['job.sh', `spark-submit --executor-memory $(vault --token ${SECRET}) app.jar`],
  ])('in %s', async (file, text) => {
    expect(await leaks({ ...capacity, [file]: text }, file, { environment: { PW: SECRET } })).toEqual([]);
  });
});

describe('on the command line', () => {
  test.each([
    [['--conf', `spark.ssl.keyPassword=${SECRET}`, '--executor-memory', 'much', 'app.jar', SECRET]],
    [['--conf', `spark.executor.memoy=${SECRET}`, 'app.jar']],
    [['--conf', SECRET, 'app.jar']],
    [['--conf', `spark.executor.extraJavaOptions=-Xmx4g -Dkey=${SECRET}`, 'app.jar']],
    [['--driver-java-options', `-Xmx4g -Dkey=${SECRET}`, 'app.jar']],
    [['--password', SECRET, `--token=${SECRET}`, `-p${SECRET}`, 'app.jar']],
    [[`spark.secret=${SECRET}`, 'app.jar']],
    [['\u2013conf', `spark.secret=${SECRET}`, 'app.jar']],
    [['app.jar', '--conf', `spark.secret=${SECRET}`, '--num-executors', '4']],
    [['--jars', `ftp://me:${SECRET}@repository/a.jar`, `ftp://me:${SECRET}@repository/app.jar`]],
    [['--master', `spark://me:${SECRET}@master:7077`, 'app.jar']],
    [['--remote', `sc://master/;token=${SECRET}`, 'app.jar']],
  ])('of spark-submit: %j', async (words) => {
    expect(await leaks(capacity, '', { job: ['--', ...words], only: /^(plan|tune) (json|text)/ })).toEqual([]);
  });

  test.each([
    [['-D', `ssl.password=${SECRET}`]],
    [['-D', `yarn.nodemanager.resource.memory-md=${SECRET}`]],
    [['-D', SECRET]],
    [[`--conf=spark.secret=${SECRET}`]],
    [['--conf', `spark.secret=${SECRET}`]],
  ])('of allot: %j', async (flags) => {
    expect(await leaks(capacity, '', { flags, only: /json/ })).toEqual([]);
  });
});

test.each([
  `{ "version": 1, "password": "${SECRET}" }`,
  `{ "version": 1, "token": ${SECRET} }`,
  `{ "version": 1, "plugins": [{ "name": "./absent.js", "options": { "token": "${SECRET}" } }] }`,
  `{ "version": 1, "plugins": { "token": "${SECRET}" } }`,
])('in allot.config.json: %s', async (text) => {
  expect(await leaks({ ...capacity, 'allot.config.json': text }, 'allot.config.json')).toEqual([]);
});

describe('in a URL', () => {
  const replies = sample('rest').files;
  const serving = (request, response) => {
    const reply = replies[`${/(\w+)(\?.*)?$/.exec(request.url)[1]}.json`];
    response.writeHead(reply ? 200 : 404, { 'content-type': 'application/json' }).end(reply);
  };
  const answering = (status) => (_, response) => response.writeHead(status).end(`Bad password ${SECRET}`);

  test.each([
    ['that answers', serving],
    ['that refuses the login', answering(401)],
    ['that fails', answering(500)],
    ['that is something else', answering(200)],
  ])('of a server %s', async (_, listener) => {
    const connections = await withServer(listener, async (host) => {
      const from = `http://me:${SECRET}@${host}/?token=${SECRET}`;
      const files = { 'allot.config.json': JSON.stringify({ version: 1, from: [from] }) };
      await inFolder(files, async (allot) => {
        for (const args of [['--from', from], [], ['--from', from.slice('http://'.length)]]) {
          const { output } = await allot(['queues', '--verbose', '--format', 'json', ...args]);
          expect(output).not.toMatch(LEAK);
        }
      });
    });
    expect(connections).toBeGreaterThan(0);
  });

  test('of an include', async () => {
    await withServer(answering(404), async (host) => {
      const text = capacity['yarn-site.xml'].replace(
        'site-extra.xml',
        `http://me:${SECRET}@${host}/a.xml?key=${SECRET}`,
      );
      expect(await leaks({ ...capacity, 'yarn-site.xml': text }, '')).toEqual([]);
    });
  });
});
