import { calculator } from '@allot/calculator-dominant';
import { resourceTypes } from '@allot/core';
import { operationsOf } from '@allot/registry';
import fc from 'fast-check';
import { emptyBins, pack, room } from './packing';

const operations = operationsOf(calculator, resourceTypes());
const amounts = (most: number) => fc.tuple(fc.integer({ min: 1, max: most }), fc.integer({ min: 1, max: most }));
const shapes = fc.array(fc.record({ count: fc.integer({ min: 1, max: 5 }), resource: amounts(40) }), { maxLength: 4 });

it('holds what a loop over single nodes would, spread evenly', () => {
  const property = fc.property(shapes, amounts(12), fc.nat(80), (groups, size, wanted) => {
    const bins = emptyBins(groups.map((group) => ({ ...group, label: '', sources: [] })));
    const demand = { role: 'executor', size, label: '', calculator: operations };
    const nodes = groups.flatMap(({ count, resource }) =>
      Array.from({ length: count }, () => ({ free: [...resource], held: 0 })),
    );
    let placed = 0;
    for (let round = 0; round < 80; round++) {
      for (const node of nodes
        .filter(({ free }) => free[0] >= size[0] && free[1] >= size[1])
        .slice(0, wanted - placed)) {
        node.free = [node.free[0] - size[0], node.free[1] - size[1]];
        node.held++;
        placed++;
      }
    }
    const packed = pack(bins, demand, wanted).flatMap((bin) => Array(bin.count).fill(bin.containers[0]?.count ?? 0));
    expect(packed.sort()).toEqual(nodes.map(({ held }) => held).sort());
    expect(Math.min(wanted, room(bins, demand))).toBe(placed);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
