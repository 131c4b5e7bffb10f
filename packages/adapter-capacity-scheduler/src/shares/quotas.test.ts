import * as fc from 'fast-check';
import { amounts, DOMINANT, queueOf, split } from '../cluster.fixture';

const VECTORS = { 'legacy-queue-mode.enabled': false };

describe('guarantees on 102400 MiB and 100 vcores', () => {
  test.each([
    ['a percentage goes through a float32', split(70, 30), amounts(71679, 69)],
    ['weights are normalised', split('1w', '3w'), amounts(25600, 25)],
    ['Gi is binary', split('[memory=20Gi,vcores=10]', '[memory=1Gi]'), amounts(20480, 10)],
    ['G is decimal', split('[memory=20G,vcores=10]', '[memory=1Gi]'), amounts(19073, 10)],
    [
      'too much is scaled, vcores upward',
      split('[memory=200Gi,vcores=30]', '[memory=200Gi,vcores=10]'),
      amounts(51200, 75),
    ],
    ['with legacy mode off 70% is exact', { ...VECTORS, ...split(70, 30) }, amounts(71680, 70)],
    [
      'a percentage applies to what amounts leave',
      { ...VECTORS, ...split(50, '[memory=2400,vcores=20]') },
      amounts(50000, 40),
    ],
    [
      'each type has its own mode',
      { ...VECTORS, ...split('[memory=1w,vcores=10%]', '[memory=3w,vcores=5]') },
      amounts(25600, 9),
    ],
  ])('%s', (_, settings, guaranteed) => {
    expect(queueOf('root.a', settings)?.guaranteed).toEqual(guaranteed);
  });

  test('with legacy mode off, the later sibling gets what is left', () => {
    expect(queueOf('root.b', { ...VECTORS, ...split(70, 70) })?.guaranteed).toEqual(amounts(30720, 30));
  });

  test('siblings lose at most a few MiB between them, and never gain', () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 100 }), (percent) => {
        const memoryOf = (path) => queueOf(path, split(percent, 100 - percent))?.guaranteed?.['memory-mb'] ?? NaN;
        expect([102398, 102399, 102400]).toContain(memoryOf('root.a') + memoryOf('root.b'));
      }),
      { seed: 1, numRuns: 20 },
    );
  });
});

describe('maxima', () => {
  const nested = { ...split(50, 50), 'root.a.queues': 'x', 'root.a.x.capacity': 100 };

  test("a percentage is of the parent's maximum", () => {
    const settings = { ...nested, 'root.a.maximum-capacity': 50, 'root.a.x.maximum-capacity': 50 };
    expect(queueOf('root.a.x', settings)?.maximum).toEqual(amounts(25600, 25));
  });

  test("an absolute child with none takes its parent's", () => {
    const own = '[memory=1024,vcores=1]';
    const settings = {
      ...nested,
      ...split(own, own),
      'root.a.x.capacity': own,
      'root.a.maximum-capacity': '[memory=4096,vcores=3]',
    };
    expect(queueOf('root.a.x', settings)?.maximum).toEqual(amounts(4096, 3));
  });
});

test("the AM limit is a fraction of the queue's maximum, rounded up", () => {
  const settings = {
    ...DOMINANT,
    ...split(25, 75),
    'root.a.maximum-capacity': 50,
    'maximum-am-resource-percent': 0.25,
  };
  expect(queueOf('root.a', settings)?.amLimit).toEqual(amounts(13312, 13));
});

test('the application limit follows the guarantee', () => {
  expect(queueOf('root.a', split(25, 75))?.maximumApplications).toBe(2500);
});

test('a label is shared on its own', () => {
  const labels = { 'root.a.accessible-node-labels.gpu.capacity': 25, 'root.b.accessible-node-labels.gpu.capacity': 75 };
  const nodes = ['10:memory=10240,vcores=10', '2:memory=8192,vcores=8,label=gpu'];
  expect(
    queueOf('root.a', { ...split(50, 50), ...labels }, { nodes, site: { 'yarn.node-labels.enabled': true } }),
  ).toMatchObject({
    guaranteed: amounts(51200, 50),
    labels: [{ label: 'gpu', guaranteed: amounts(4096, 4) }],
  });
});

describe('without a count of nodes', () => {
  const nodes = ['memory=10240,vcores=10'];

  test('percentages give fractions and no amounts', () => {
    const queue = queueOf('root.a', split(25, 75), { nodes });
    expect(queue).toMatchObject({ configured: '25%', guaranteedFraction: 0.25, maximumFraction: 1 });
    expect(queue).not.toHaveProperty('guaranteed');
  });

  test('absolute capacities give no fractions', () => {
    const queue = queueOf('root.a', split('[memory=1024]', '[memory=1024]'), { nodes });
    expect(queue?.configured).toBe('[memory=1024]');
    expect(queue).not.toHaveProperty('guaranteedFraction');
  });
});
