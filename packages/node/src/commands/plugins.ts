import { describeOrigin, isStated, type Origin, type PluginsAnswer } from '@allot/core';
import { answer, chooseWorkload, type Site } from '@allot/planner';
import { contributions, type Contribution } from '@allot/registry';
import * as E from 'fp-ts/Either';
import type { ClusterOptions, SubmitterOptions } from '../options';
import { openSite, runCommand, withWorkload } from '../project';

export interface PluginsOptions extends ClusterOptions, Pick<SubmitterOptions, 'workload'> {}

const because = (origin: Origin): string =>
  isStated(origin) ? `chosen by ${describeOrigin(origin)}` : origin.kind === 'default' ? 'the default' : 'assumed';

function whyChosen({ registry, cluster, loaded }: Site, one: Contribution, workload?: string): string | undefined {
  switch (one.kind) {
    case 'calculator':
      return one.name === loaded?.scheduling.calculator.value
        ? because(loaded.scheduling.calculator.origin)
        : undefined;
    case 'scheduler':
      return cluster && one === loaded?.scheduler ? because(cluster.scheduler.origin) : undefined;
    case 'cluster':
      return one === contributions(registry, 'cluster').at(-1) ? 'the last one registered' : undefined;
    case 'workload': {
      const isChosen = E.exists((chosen) => chosen === one)(chooseWorkload(registry, workload));
      return isChosen ? (workload === undefined ? 'the default' : 'chosen by name') : undefined;
    }
    case 'reader':
      return undefined;
  }
}

/** Every contribution, where it came from, and which are in use: `allot plugins`. */
export const plugins = (given: PluginsOptions = {}): Promise<PluginsAnswer> =>
  runCommand<PluginsAnswer>(given, {
    name: 'plugins',
    empty: { contributions: [], keys: [] },
    run: async (project) => {
      const options = withWorkload(project, given);
      const site = await openSite(project);
      const all = project.registry.plugins;
      const workload = chooseWorkload(project.registry, options.workload);
      const faults = [
        ...site.diagnostics.filter(({ noAnswer }) => noAnswer),
        ...(E.isLeft(workload) ? [workload.left] : []),
      ];
      return E.right({
        ...answer('plugins', [...project.diagnostics, ...faults], site),
        contributions: all.flatMap(({ name: plugin, version, contributions: own }) =>
          own.map((one) => {
            const { kind, name, description } = one;
            const source = project.pluginPaths.get(plugin) ?? 'built in';
            return { kind, name, description, plugin, version, source, chosen: whyChosen(site, one, options.workload) };
          }),
        ),
        keys: all.flatMap(({ name: plugin, keys = [] }) =>
          keys
            .filter(({ unused }) => !unused)
            .map((one) => ({ key: one.key, plugin, file: one.files[0], default: one.default })),
        ),
      });
    },
  });
