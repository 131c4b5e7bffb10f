import { dirname } from 'node:path';
import { save } from './scratch';

const PER_PARENT = 25;
const PREFIX = 'yarn.scheduler.capacity.root';

const hadoopXml = (settings: readonly (readonly [string, string | number])[]): string =>
  `<?xml version="1.0"?>\n<configuration>\n${settings
    .map(([name, value]) => `  <property>\n    <name>${name}</name>\n    <value>${value}</value>\n  </property>\n`)
    .join('')}</configuration>\n`;

const named = (prefix: string, count: number): readonly string[] =>
  Array.from({ length: count }, (_, index) => `${prefix}${index}`);

/** `count` queues below the root: teams of 24 leaves, each leaf with four settings. */
export function queueFile(count: number): string {
  const teams = named('team', count / PER_PARENT);
  const settings = teams.flatMap((team): (readonly [string, string | number])[] => {
    const leaves = named(`${team}-queue`, PER_PARENT - 1);
    return [
      [`${PREFIX}.${team}.capacity`, 100 / teams.length],
      [`${PREFIX}.${team}.queues`, leaves.join()],
      ...leaves.flatMap((leaf, index) =>
        Object.entries({
          capacity: index === 0 ? 8 : 4,
          'maximum-capacity': 50 + index,
          'user-limit-factor': 2 + (index % 3),
          'maximum-applications': 100 + index,
        }).map(([key, value]) => [`${PREFIX}.${team}.${leaf}.${key}`, value] as const),
      ),
    ];
  });
  return save(`queues-${count}/capacity-scheduler.xml`, hadoopXml([[`${PREFIX}.queues`, teams.join()], ...settings]));
}

/** The flags for that file on a cluster large enough for its smallest queue. */
export const queueFlags = (count: number): readonly string[] => [
  ...['--from', dirname(queueFile(count))],
  ...['--nodes', '10000:memory=256g,vcores=64'],
];
