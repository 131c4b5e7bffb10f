import * as fc from 'fast-check';
import { shareOut } from './shares';
import { amounts, queue, queuesOf } from './site.fixture';

const DRF = '<defaultQueueSchedulingPolicy>drf</defaultQueueSchedulingPolicy>';
const claim = (weight: number, minimum = 0, maximum = Infinity) => ({ weight, minimum, maximum });

test.each([
  ['rounds equal thirds up', [claim(1), claim(1), claim(1)], [34134, 34134, 34134]],
  ['hands on what a maximum leaves', [claim(3, 0, 2400), claim(1)], [2400, 100000]],
  ['gives a claim without weight its minimum', [claim(0, 400), claim(1)], [400, 102000]],
  ['does not scale minimums down', [claim(1, 80000), claim(1, 80000)], [80000, 80000]],
])('%s', (_, claims, shares) => expect(shareOut(claims, 102400)).toEqual(shares));

test('shares stay within their bounds and use all that they can', () => {
  const claims = fc.array(
    fc
      .tuple(fc.integer({ min: 1, max: 50 }), fc.nat(5000), fc.nat(90000))
      .map(([weight, least, more]) => claim(weight, least, least + more)),
    { minLength: 1, maxLength: 6 },
  );
  const sum = (list: readonly number[]) => list.reduce((a, b) => a + b);
  fc.assert(
    fc.property(claims, fc.nat(200000), (all, total) => {
      const shares = shareOut(all, total);
      expect(
        all.every(
          ({ minimum, maximum }, index) => Number(shares[index]) >= minimum && Number(shares[index]) <= maximum,
        ),
      ).toBe(true);
      expect(sum(shares)).toBeGreaterThanOrEqual(Math.min(total, sum(all.map(({ maximum }) => maximum))));
    }),
    { seed: 1 },
  );
});

test('fair shares memory alone, and drf every type', () => {
  const xml = queue('a', { weight: 3 }) + queue('b');
  expect(queuesOf({ xml })['root.a']?.steadyShare).toEqual(amounts(76800, 0));
  expect(queuesOf({ xml: DRF + xml })['root.a']?.steadyShare).toEqual(amounts(76800, 75));
});

test('an idle queue lends even its minimum', () => {
  const views = queuesOf({ xml: queue('a', { minResources: '51200 mb, 0 vcores' }) + queue('b') }, 'b');
  expect([views['root.a']?.share, views['root.b']?.share]).toEqual([amounts(0, 0), amounts(102400, 0)]);
});

test('an active queue that is not declared is made, within maxChildResources', () => {
  const xml = '<queue name="users" type="parent"><maxChildResources>10%</maxChildResources></queue>';
  expect(queuesOf({ xml }, 'users.ann')['root.users.ann']?.share).toEqual(amounts(10240, 0));
  expect(queuesOf({ xml }, 'users')).toEqual({});
});

test('the AM limit is a float32 fraction, rounded up', () => {
  expect(queuesOf({ xml: queue('a', { maxAMShare: 0.1 }) })['root.a']?.amLimit).toEqual(amounts(10241, 11));
  expect(queuesOf({ xml: queue('a', { maxAMShare: -1 }) })['root.a']?.amLimit).toEqual(amounts(null, null));
});

describe('without a count of nodes', () => {
  const nodes = ['memory=10240,vcores=10'];

  test('gives fractions and no amounts', () => {
    const views = queuesOf({ nodes, xml: queue('a', { weight: 3, maxResources: '60%' }) + queue('b') });
    expect(views['root.a']).toMatchObject({ guaranteedFraction: 0.6, maximumFraction: 0.6 });
    expect(views['root.b']).toMatchObject({ guaranteedFraction: 0.4, maximumFraction: 1 });
    expect(views['root.a']).not.toHaveProperty('steadyShare');
  });

  test('gives no fraction that rests on an amount', () => {
    const views = queuesOf({ nodes, xml: queue('a', { maxResources: '4096 mb, 4 vcores' }) + queue('b') });
    expect(views['root.a']).not.toHaveProperty('maximumFraction');
    expect(views['root.b']).not.toHaveProperty('guaranteedFraction');
  });
});
