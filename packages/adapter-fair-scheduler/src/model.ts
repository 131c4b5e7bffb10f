import { diagnosticsOf, failed, noted, type Checked, type Cluster, type Limit } from '@allot/core';
import { operationsOf, type Operations, type SchedulerContext } from '@allot/registry';
import * as E from 'fp-ts/Either';
import { openAllocationFile } from './allocation-file';
import { readAllocations, type Allocations } from './allocations';
import type { Policy } from './elements';
import { report } from './rules';
import { readSite, type Site } from './site';
import { startTree, type Tree } from './tree';
import { behaviourOf, type Behaviour } from './versions';

const MOST_QUEUES = 20_000;

/** A Fair Scheduler that has started. */
export interface Model {
  readonly cluster: Cluster;
  /** Without limit where it is unknown, so that nothing rests on it. */
  readonly total: Limit;
  readonly behaviour: Behaviour;
  readonly site: Site;
  readonly allocations: Allocations;
  readonly tree: Tree;
  /** For each policy, the types that a parent shares out among its children. */
  readonly sharedTypes: Readonly<Record<Policy, readonly boolean[]>>;
  readonly normalize: Operations['normalize'];
}

const knownTotal = ({ total, counted, nodes }: Cluster): Limit =>
  total.map((amount, type) =>
    counted && nodes.length > 0 && nodes.every(({ sources }) => sources[type]?.origin.kind !== 'assumed')
      ? amount
      : Infinity,
  );

export function loadModel(context: SchedulerContext): Checked<Model> {
  const { inputs, cluster } = context;
  const calculators = E.sequenceArray(['default', 'dominant'].map((name) => context.calculator(name)));
  const [byMemory, byAll] = E.isRight(calculators) ? calculators.right : [];
  if (byMemory === undefined || byAll === undefined) {
    return failed([report('fair-cannot-tell', 'The Fair Scheduler needs the calculators default and dominant.')]);
  }
  const site = readSite(context);
  const file = openAllocationFile(inputs, site.value.allocationFile);
  const found = [...site.diagnostics, ...diagnosticsOf(file)];
  if (E.isLeft(file)) return failed(found);
  const allocations = readAllocations(file.right.value, inputs.overrides, cluster.types);
  if (allocations.value.declared.size > MOST_QUEUES) {
    const { origin } = allocations.value;
    return failed([report('fair-cannot-tell', 'allot does not read more than 20,000 queues.', { origin })]);
  }
  const behaviour = behaviourOf(inputs);
  const model: Model = {
    cluster,
    total: knownTotal(cluster),
    behaviour,
    site: site.value,
    allocations: allocations.value,
    tree: startTree(allocations.value, behaviour),
    sharedTypes: {
      fair: cluster.types.map((type) => byMemory.counts(type)),
      drf: cluster.types.map((type) => byAll.counts(type)),
      fifo: [],
    },
    normalize: operationsOf(byAll, cluster.types).normalize,
  };
  return noted(model, [...found, ...allocations.diagnostics]);
}
