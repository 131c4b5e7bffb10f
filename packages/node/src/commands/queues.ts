import type { QueuesAnswer } from '@allot/core';
import { queues as queuesOf } from '@allot/planner';
import * as E from 'fp-ts/Either';
import type { ClusterOptions } from '../options';
import { openSite, runCommand } from '../project';
import { report } from '../rules';

export interface QueuesOptions extends ClusterOptions {
  /** The queues that have work, for their shares at that moment. */
  readonly active?: readonly string[];
}

/** What each queue is entitled to: `allot queues`. */
export const queues = (options: QueuesOptions = {}): Promise<QueuesAnswer> =>
  runCommand<QueuesAnswer>(options, {
    name: 'queues',
    empty: { queues: [] },
    run: async (project) => {
      const site = await openSite(project);
      const { paths, nodes, overrides } = site.inputs;
      if (paths.length + nodes.length + overrides.length + site.diagnostics.filter((one) => one.noAnswer).length > 0) {
        return E.right(queuesOf(site, options));
      }
      const remedy = 'Give --from with a folder, a file or a ResourceManager, or set HADOOP_CONF_DIR.';
      return E.left([report('cluster-missing', 'There is no cluster to show.', { remedy })]);
    },
  });
