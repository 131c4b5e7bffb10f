import * as fc from 'fast-check';
import { sometimes } from '../scenario/generators';

/** A key without its `spark.`, and a value. */
export type Pair = readonly [key: string, value: string];

type Values = fc.Arbitrary<string>;

const among = (...values: readonly string[]): Values => fc.constantFrom(...values);
const whole = (min: number, max: number): Values => fc.integer({ min, max }).map(String);
const suffixed = (number: Values, ...suffixes: readonly string[]): Values =>
  fc.tuple(number, among(...suffixes)).map((parts) => parts.join(''));
/** Odd values are rare, so that most jobs have one fault at most and the faults do not hide each other. */
const mostly = (usual: Values, ...odd: readonly string[]): Values => sometimes(9, among(...odd), usual);

const ODD_SIZES = [
  '',
  '0',
  '-1g',
  '-100',
  '1.5g',
  '4 g',
  '4Gi',
  '2GiB',
  '+1g',
  ' 2g ',
  '2g ',
  '2gb',
  '2048',
  '"2g"',
  '2g # a',
];
const ODD_COUNTS = ['', '0', '-1', '+02', '1.0', ' 2', '2 ', 'two', '0x2', '2147483648', '${spark.my.count}'];

const size = mostly(
  fc.oneof(
    suffixed(whole(1, 64), 'g', 'G'),
    suffixed(whole(450, 70_000), 'm', 'M', 'mb'),
    suffixed(whole(3835, 3855), 'm'),
  ),
  ...ODD_SIZES,
  ...['449m', '450m', '460799k', '460800k', '471859200', '3221225472b', '1t', '2p', '${spark.my.size}'],
);
// The oracle starts a JVM for each new heap outside its ample range, so these are few.
const heap = mostly(
  fc.oneof(suffixed(whole(1, 64), 'g'), suffixed(whole(1000, 70_000), 'm')),
  ...ODD_SIZES,
  ...['2G', '256m', '448m', '449m', '450m', '460800k', '${spark.my.size}'],
);
const extra = mostly(
  fc.oneof(suffixed(whole(0, 9000), '', 'm'), suffixed(whole(1, 8), 'g'), suffixed(whole(0, 3_000_000), 'k')),
  ...ODD_SIZES,
  ...['${spark.my.size}', '${spark.executor.memory}', '${spark.unset}', '${spark.executor.memoryOverhead}'],
);
const factor = mostly(
  whole(1, 150).map((hundredths) => String(Number(hundredths) / 100)),
  ...['0', '-0.1', '20%', '.25f', '2e-1d', ' 0.2 ', 'NaN', 'Infinity', '0x1p-2', '0,2', '0.1875', '1e-3', ''],
);
const count = (min: number, max: number): Values => mostly(whole(min, max), ...ODD_COUNTS);
const truth = (...usual: readonly string[]): Values =>
  mostly(among(...usual), 'TRUE', 'False', ' true', 'yes', '1', '');
const either = truth('true', 'false');
const share = mostly(
  among('1', '1', '2', '0.5', '0.25', '0.33', '0.34', '0.1667', '0.4', '0.1', '0.001', '2.0'),
  ...['0', '-1', '0.51', '0.6', '1.5', '9', 'half', ' 1 ', '1f', 'NaN', 'Infinity', ''],
);
const amount = mostly(
  suffixed(whole(0, 5000), '', '', 'k', 'M', 'G', 'g', 'm', 'Ki', 'Mi', 'Gi'),
  ...[
    '',
    '-1',
    '+1',
    '1.5G',
    '2K',
    '2gb',
    '2gi',
    '2 G',
    ' 2',
    '2 ',
    '1t',
    '1p',
    '5000000u',
    '7n',
    '9223372036854775808',
  ],
);
const options = among('-Dx=1', '-XX:+UseG1GC', '-Xms1g', '-Dx=1 -Xmx2g', '-Dx=Xmx', '-Dx=-Xmx', '-Dspark.a=b');
const label = mostly(among('gpu', 'core'), '', ' gpu ', 'a&&b', 'a||b');
const script = among('./find.sh');

/** Each key is set in `percent` of the jobs. */
const some = (percent: number, keys: Readonly<Record<string, Values>>): fc.Arbitrary<readonly Pair[]> =>
  fc
    .tuple(
      ...Object.entries(keys).map(([key, values]) =>
        fc.oneof(
          { weight: 100 - percent, arbitrary: fc.constant<readonly Pair[]>([]) },
          { weight: percent, arbitrary: values.map((value): readonly Pair[] => [[key, value]]) },
        ),
      ),
    )
    .map((pairs) => pairs.flat());

const all = (...groups: readonly fc.Arbitrary<readonly Pair[]>[]): fc.Arbitrary<readonly Pair[]> =>
  fc.tuple(...groups).map((pairs) => pairs.flat());

/** Keys that belong together, in one job of `oneIn`. */
const feature = (oneIn: number, ...groups: readonly fc.Arbitrary<readonly Pair[]>[]): fc.Arbitrary<readonly Pair[]> =>
  sometimes(oneIn, all(...groups), fc.constant([]));

const sizing = {
  'executor.memory': size,
  'executor.cores': count(1, 32),
  'executor.instances': count(1, 40),
  'driver.memory': heap,
  'driver.cores': count(1, 8),
  'submit.deployMode': sometimes(30, among('Cluster', '', 'cluster '), among('cluster', 'cluster', 'client')),
  'yarn.queue': among('etl', 'root.a.b', 'default'),
};

const overheads = {
  'executor.memoryOverhead': extra,
  'executor.memoryOverheadFactor': factor,
  'executor.minMemoryOverhead': extra,
  'executor.pyspark.memory': extra,
  'driver.memoryOverhead': extra,
  'driver.memoryOverheadFactor': factor,
  'driver.minMemoryOverhead': extra,
  'yarn.am.memory': heap,
  'yarn.am.memoryOverhead': extra,
  'yarn.am.cores': count(1, 4),
  'task.cpus': mostly(
    among('1', '1', '2', '3'),
    ...ODD_COUNTS,
    '0.5',
    '0.1',
    '0.3',
    '1.5',
    '.5',
    '1e0',
    '2d',
    '0.1234567891',
  ),
};

const rare = {
  'yarn.executor.memoryOverhead': extra,
  'yarn.driver.memoryOverhead': extra,
  'yarn.isPython': either,
  'yarn.am.nodeLabelExpression': label,
  'yarn.executor.nodeLabelExpression': label,
  'yarn.tags': among('a', 'A, b,,a', ''),
  'app.name': among('nightly', 'Two words'),
  'cores.max': count(1, 100),
  'executor.Memory': size,
  'memory.fraction': factor,
  'memory.storageFraction': factor,
  'executor.heartbeatInterval': mostly(among('20s', '119999', '120s', '2min', '1h'), '1.5s', '20 s', '20sec', ''),
  'network.timeout': mostly(among('600', '600S', '10s', '10999ms', '11000ms', '1d'), '-1', '1e3', ' 5m '),
};

const javaOptions = Object.fromEntries(
  ['driver', 'executor', 'yarn.am'].flatMap((owner) =>
    ['extra', 'default'].map((kind) => [`${owner}.${kind}JavaOptions`, options]),
  ),
);

const device = (name: string): fc.Arbitrary<readonly Pair[]> =>
  all(
    some(95, { [`executor.resource.${name}.amount`]: count(1, 8), 'executor.cores': whole(1, 32) }),
    some(75, { [`executor.resource.${name}.discoveryScript`]: script, [`task.resource.${name}.amount`]: share }),
  );

const driverDevice = (name: string): fc.Arbitrary<readonly Pair[]> =>
  some(90, { [`driver.resource.${name}.amount`]: count(1, 3), [`driver.resource.${name}.discoveryScript`]: script });

const yarnResource = fc
  .tuple(
    among('executor', 'executor', 'driver', 'am'),
    mostly(
      among('tokens', 'scratch', 'example.com/gpu', 'unheard'),
      ...['memory', 'memory-mb', 'mb', 'cores', 'vcores', 'cpu-vcores', 'yarn.io/gpu', 'yarn.io/fpga', 'gpu'],
    ),
    sometimes(25, among('', '.vendor'), among('.amount')),
    amount,
  )
  .map(([owner, name, suffix, value]): Pair => [`yarn.${owner}.resource.${name}${suffix}`, value]);

const strayKey = among(
  ...[
    'executor.resource.gpu',
    'executor.resource.yarn.io/gpu.amount',
    'executor.resource.gpu.vendor',
    'task.resource.gpu',
  ],
  ...['driver.resource.gpu', 'task.resource.tpu.amount', 'task.resource.cpus.amount', 'executor.resource.GPU.amount'],
);

/** A job's settings. A key may come more than once, so that the layers compete. */
export const settings: fc.Arbitrary<readonly Pair[]> = all(
  some(40, sizing),
  some(10, sizing),
  some(12, overheads),
  some(4, rare),
  some(1, javaOptions),
  some(30, { 'my.size': among('2g', '700'), 'my.count': among('3') }),
  feature(5, some(85, { 'memory.offHeap.enabled': truth('true', 'true', 'false'), 'memory.offHeap.size': size })),
  feature(40, some(90, { 'unsafe.offHeap': either, 'memory.offHeap.size': among('1048575', '1048576', '1g') })),
  feature(
    4,
    some(95, { 'dynamicAllocation.enabled': truth('true') }),
    some(45, {
      'dynamicAllocation.minExecutors': count(0, 6),
      'dynamicAllocation.initialExecutors': count(0, 12),
      'dynamicAllocation.maxExecutors': count(5, 80),
    }),
    some(20, {
      'dynamicAllocation.shuffleTracking.enabled': truth('false', 'false', 'true'),
      'dynamicAllocation.executorAllocationRatio': factor,
      'shuffle.service.enabled': either,
      'decommission.enabled': truth('true'),
      'storage.decommission.shuffleBlocks.enabled': truth('true'),
    }),
  ),
  feature(4, device('gpu')),
  feature(12, device('fpga')),
  feature(15, device('tpu')),
  feature(12, driverDevice('gpu')),
  feature(40, driverDevice('tpu')),
  feature(15, some(60, { 'yarn.resourceGpuDeviceName': among('example.com/gpu', 'tpu', 'scratch') })),
  feature(4, fc.array(yarnResource, { minLength: 1, maxLength: 3 })),
  feature(30, fc.tuple(fc.tuple(strayKey, among('1', '2')))),
);
