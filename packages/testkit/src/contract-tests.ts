import { createRegistry, type Contribution, type Plugin } from '@allot/registry';
import { guardPlugin } from '@allot/registry/guard';
import * as E from 'fp-ts/Either';
import { benchFor, type Bench, type Samples } from './bench';
import { calculatorLaws } from './calculator-laws';
import { clusterLaws } from './cluster-laws';
import { demand, type ContractTest, type Laws } from './law';
import { readerLaws } from './reader-laws';
import { schedulerLaws } from './scheduler-laws';
import { workloadLaws } from './workload-laws';

function lawsOf(contribution: Contribution, bench: Bench): Laws {
  switch (contribution.kind) {
    case 'calculator':
      return calculatorLaws(contribution);
    case 'reader':
      return readerLaws(contribution, bench);
    case 'cluster':
      return clusterLaws(contribution, bench);
    case 'scheduler':
      return schedulerLaws(contribution, bench);
    case 'workload':
      return workloadLaws(contribution, bench);
  }
}

/** The tests that `plugin` must pass. It runs behind the same guard as in allot, which checks every result's shape. */
export function contractTests(plugin: Plugin, samples: Samples = {}): readonly ContractTest[] {
  const guarded = guardPlugin(plugin, plugin.name);
  const registers: ContractTest = {
    name: 'the plugin is well formed, and takes no name twice',
    run: () => {
      const registry = E.flatMap(guarded, (one) => createRegistry([one]));
      demand(E.isRight(registry), E.isLeft(registry) ? registry.left : '');
    },
  };
  if (E.isLeft(guarded)) return [registers];
  const bench = benchFor(guarded.right, samples);
  const laws = guarded.right.contributions.flatMap((one) =>
    Object.entries(lawsOf(one, bench)).map(([law, run]) => ({ name: `${one.kind} ${one.name}: ${law}`, run })),
  );
  return [registers, ...laws];
}
