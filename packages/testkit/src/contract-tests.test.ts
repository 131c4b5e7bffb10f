import { failed, noted } from '@allot/core';
import { builtInRegistry } from '@allot/node';
import { SAMPLES } from './built-ins.fixture';
import { contractTests } from './index';

describe.each(builtInRegistry.plugins)('$name', (plugin) => {
  for (const { name, run } of contractTests(plugin, SAMPLES[plugin.name])) test(name, run);
});

/** The laws that a built-in fails once `change` is laid over it. */
function failures(kind, name, change) {
  const isIt = (one) => one.kind === kind && one.name === name;
  const plugin = builtInRegistry.plugins.find(({ contributions }) => contributions.some(isIt));
  const contributions = plugin.contributions.map((one) => (isIt(one) ? { ...one, ...change(one) } : one));
  return contractTests({ ...plugin, contributions }, SAMPLES[plugin.name]).flatMap(({ name, run }) => {
    try {
      run();
      return [];
    } catch {
      return [name.replace(/^.*: /, '')];
    }
  });
}

const altering = (method, alter) => (original) => ({
  [method]: (...args) => {
    const result = original[method](...args);
    return result.right ? noted({ ...result.right.value, ...alter(result.right.value) }) : result;
  },
});

const nearEnough = (_, [a], [b]) => (Math.abs(a - b) <= 1024 ? 0 : Math.sign(a - b));

const withoutOverhead = ({ master }) => ({ master: { ...master, memory: master.memory.slice(0, 1) } });

const idleShrink = ({ master }) => ({ master: { ...master, shrinkTo: () => [{ key: 'a', value: 'b' }] } });

const stingy = ({ admit }) =>
  altering('admit', () => ({ grant: () => noted({ size: [1024, 1, 0], partitions: [] }) }))({ admit });

const upsideDown = ({ queues }) => ({ queues: (active) => noted(queues(active).right.value.toReversed()) });

test.each([
  ['the order is transitive', 'calculator', 'default', () => ({ compare: nearEnough })],
  [
    'types that do not count do not change the order',
    'calculator',
    'dominant',
    () => ({ counts: ({ unit }) => unit === 'Mi' }),
  ],
  ['normalising twice changes nothing', 'calculator', 'default', () => ({ normalize: (one) => one.map((n) => n + 1) })],
  ['rounding up gives the next multiple', 'calculator', 'default', () => ({ roundUp: (one) => one.fill(0) })],
  ['the plugin is well formed, and takes no name twice', 'calculator', 'default', () => ({ compare: undefined })],
  ['reads its samples', 'reader', 'workers', () => ({ read: () => ({}) })],
  [
    'meets damaged files with declared diagnostics',
    'reader',
    'workers',
    ({ read }) => ({ read: (file, open) => /\w+/.exec(file.text)[0] && read(file, open) }),
  ],
  ['adds the nodes up to the partitions and the total', 'cluster', 'yarn', altering('load', () => ({ total: [1, 1] }))],
  ['meets bad values with declared diagnostics', 'cluster', 'yarn', () => ({ load: () => failed([]) })],
  ['grants at least the memory requested', 'scheduler', 'fair', altering('load', stingy)],
  ['lists each queue once, after its parent', 'scheduler', 'fair', altering('load', upsideDown)],
  [
    'names each role once, and requests an amount of every type and the sum of its memory parts',
    'workload',
    'spark',
    altering('job', withoutOverhead),
  ],
  ['fits the limit after the changes that it proposes', 'workload', 'spark', altering('job', idleShrink)],
  [
    'requests what its tuner says that a setting will',
    'workload',
    'spark',
    (workload) => ({ job: (submission, context) => workload.job({ ...submission, changes: [] }, context) }),
  ],
  ['answers the same twice', 'workload', 'spark', altering('job', () => ({ name: String(process.hrtime.bigint()) }))],
])('a broken plugin fails "%s" (%s)', (law, kind, name, change) => {
  expect(failures(kind, name, change)).toContain(law);
});
