import { startOracle } from '../../conformance/src/oracle';
import { okOf } from '../../conformance/src/suite';
import { FILES } from './example';
import { HADOOP } from './java';
import { save } from './scratch';

export const SHAPES = Array.from({ length: 20 }, (_, index) => ({
  memory: 32768 + 11264 * index,
  vcores: 8 + 4 * index,
}));

/** A real ResourceManager's description of one node of each shape. */
export async function realNodes(): Promise<readonly object[]> {
  const oracle = await startOracle('yarn', HADOOP);
  try {
    const nodes = SHAPES.map(({ memory, vcores }) => ({ count: 1, resource: { 'memory-mb': memory, vcores } }));
    const { url } = okOf(await oracle.ask<{ url: string }>({ op: 'serve', files: FILES, nodes }));
    const reply = await fetch(`${url}/ws/v1/cluster/nodes`, { headers: { accept: 'application/json' } });
    return ((await reply.json()) as { nodes: { node: object[] } }).nodes.node;
  } finally {
    await oracle.stop();
  }
}

/** A saved reply that repeats those nodes under new names. */
export function nodesReply(samples: readonly object[], count: number): string {
  const node = Array.from({ length: count }, (_, index) => {
    const host = `worker${index}.example.com`;
    const names = { id: `${host}:8041`, nodeHostName: host, nodeHTTPAddress: `${host}:8042` };
    return { ...samples[index % samples.length], ...names };
  });
  return save(`nodes-${count}.json`, JSON.stringify({ nodes: { node } }));
}
