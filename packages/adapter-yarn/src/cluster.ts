import {
  ASSUMED,
  at,
  isStated,
  MEMORY,
  NO_LABEL,
  noted,
  Resources,
  VCORES,
  type Checked,
  type Cluster,
  type Diagnostics,
  type Inputs,
  type NodeShape,
  type Partition,
  type ResourceTypes,
} from '@allot/core';
import { openConfiguration, type Configuration } from '@allot/formats';
import { parseQuantity } from '@allot/units';
import * as E from 'fp-ts/Either';
import { boundedTypes } from './allocation';
import { configuredNode, strayNodeSettings } from './configured-node';
import { declaredTypes, strayTypeSettings, type DeclaredType } from './declared-types';
import { NODE_FILES, NODE_LABELS, NOT_MODELLED, RESOURCE_TYPES, TYPE_FILES, YARN_SITE } from './keys';
import { effectiveMaximum, maximumGate, unreachableBounds } from './maximum';
import { nodeShapes } from './nodes';
import { report } from './rules';
import { chooseScheduler } from './scheduler-choice';

const hasWhole = ({ files }: Inputs, ...names: readonly string[]): boolean =>
  files.some(({ name, partial }) => names.includes(name) && !partial);

/** Types that only the nodes name. They declare themselves when no file could have, or when a file lists the nodes. */
function impliedTypes(inputs: Inputs, declared: readonly DeclaredType[]): readonly DeclaredType[] {
  const hasYarnFile =
    inputs.documents.length > 0 || hasWhole(inputs, YARN_SITE, 'resource-types.xml', 'capacity-scheduler.xml');
  const known = new Set([MEMORY, VCORES, ...declared.map(({ name }) => name)]);
  const implied: DeclaredType[] = [];
  for (const { amounts, origin } of inputs.nodes) {
    if (origin.kind === 'file' ? hasWhole(inputs, YARN_SITE, 'resource-types.xml') : hasYarnFile) continue;
    for (const [name, amount] of amounts) {
      if (known.has(name) || amount === 0) continue;
      const quantity = parseQuantity(String(amount));
      implied.push({ name, unit: E.isRight(quantity) ? quantity.right.unit : '' });
      known.add(name);
    }
  }
  return implied;
}

function partitionsOf(inputs: Inputs, types: ResourceTypes, nodes: readonly NodeShape[]): readonly Partition[] {
  const totals = new Map(
    [NO_LABEL, ...inputs.labels.map(({ name }) => name)].map((name) => [name, Resources.zero(types)]),
  );
  for (const { label, resource, count } of nodes) {
    totals.set(label, Resources.add(totals.get(label) ?? [], Resources.scale(resource, count)));
  }
  const shared = new Set(inputs.labels.filter(({ exclusive }) => !exclusive).map(({ name }) => name));
  return [...totals].map(([name, total]) => ({ name, exclusive: !shared.has(name), total }));
}

const notModelled = (config: Configuration): Diagnostics =>
  [...NOT_MODELLED].flatMap(([key, effect]) => {
    const setting = config.boolean(key, false);
    return setting.value
      ? report('yarn-not-modelled', `With ${key}, ${effect}. That is not modelled.`, at(setting))
      : [];
  });

export function loadCluster(inputs: Inputs): Checked<Cluster> {
  const hasSite = hasWhole(inputs, YARN_SITE);
  const config = openConfiguration(inputs, TYPE_FILES);
  const nodeConfig = openConfiguration(inputs, NODE_FILES);

  const declared = declaredTypes(config);
  const bounded = boundedTypes(config, [...declared.value, ...impliedTypes(inputs, declared.value)], hasSite);
  const bounds = bounded.value;
  const types = bounds.map(({ type }) => type);

  const scheduler = chooseScheduler(config, inputs, hasSite);
  const labels = config.boolean(NODE_LABELS, !hasSite);
  const groups = inputs.nodes.length > 0 ? inputs.nodes : [{ amounts: new Map<string, number>(), origin: ASSUMED }];
  const configured = configuredNode(nodeConfig, types, hasSite);
  const nodes = nodeShapes(groups, { bounds, configured, labelsEnabled: labels, scheduler: scheduler.value });
  const { shapes } = nodes.value;
  const partitions = partitionsOf(inputs, types, shapes);
  const total = partitions.map((partition) => partition.total).reduce(Resources.add);
  const maximum = effectiveMaximum(bounds, shapes);
  // The default calculator cannot start with a custom type, so it is not assumed where the queue file is unknown.
  const knowsQueues = hasWhole(inputs, 'capacity-scheduler.xml') || (hasSite && declaresQueues(config));

  const cluster: Cluster = {
    types,
    nodes: shapes,
    counted: nodes.value.counted,
    partitions,
    total,
    minimum: { amounts: types.map(({ minimum }) => minimum), sources: bounds.map(({ minimum }) => minimum) },
    configuredMaximum: { amounts: types.map((type) => type.maximum), sources: bounds.map((bound) => bound.maximum) },
    maximum,
    maximumGate: (role) => maximumGate(bounds, maximum, role),
    scheduler: scheduler.value,
    ...(types.length > 2 && !knowsQueues && { assumedCalculator: 'dominant' }),
  };
  const names = types.map(({ name }) => name);
  const knowsTypes = hasSite || isStated(config.list(RESOURCE_TYPES).origin);
  return noted(cluster, [
    ...declared.diagnostics,
    ...bounded.diagnostics,
    ...(knowsTypes ? strayTypeSettings(config, names) : []),
    ...strayNodeSettings(nodeConfig, types, hasSite),
    ...nodes.diagnostics,
    ...(total.every(Number.isSafeInteger) ? [] : [report('node-spec-amount', 'The nodes add up to 2^53 or more.')]),
    ...unreachableBounds(bounds, shapes),
    ...scheduler.diagnostics,
    ...notModelled(config),
    ...config.diagnostics(),
    ...nodeConfig.diagnostics(),
  ]);
}

const declaresQueues = ({ settings }: Configuration): boolean => settings.has('yarn.scheduler.capacity.root.queues');
