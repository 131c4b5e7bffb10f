import { plugins } from '@allot/node';
import { clusterFlags, clusterOptions, outputFlags } from '../flags';
import type { Subcommand } from '../subcommand';

export const pluginsCommand: Subcommand = {
  name: 'plugins',
  summary: 'list calculators, readers, schedulers and workloads, and say which are in use',
  examples: ['allot plugins --from /etc/hadoop/conf --plugin ./my-plugin.js'],
  statuses: ['listed'],
  declare: (command) => outputFlags(clusterFlags(command).option('--workload <name>', "spark, or a plugin's")),
  run: (_, flags, terminal) => plugins({ ...clusterOptions(flags, terminal), workload: flags.workload }),
};
