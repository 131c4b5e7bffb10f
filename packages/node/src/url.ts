import { failed, noted, type Checked, type Diagnostic, type Diagnostics, type SourceFile } from '@allot/core';
import * as E from 'fp-ts/Either';
import { parseAddress, type Address } from './url-address';
import { get, type Limits, type Reply } from './url-get';
import { report } from './url-rules';

export { urlRules } from './url-rules';

const LIMITS: Limits = { seconds: 20, mebibytes: 64 };
const API = '/ws/v1/cluster';

type Fetched = E.Either<Diagnostic, SourceFile>;

function fileOf(path: string, { address, bytes }: Reply): SourceFile {
  const text = new TextDecoder().decode(bytes);
  const name = `${path.slice(path.lastIndexOf('/') + 1)}.${/^\s*</.test(text) ? 'xml' : 'json'}`;
  return { path: address.base + path, name, bytes, text };
}

const missed = (fetched: Fetched, consequence: string): Diagnostics =>
  E.isLeft(fetched)
    ? [report('url-partial', `${fetched.left.message} ${consequence}`, { remedy: fetched.left.remedy })]
    : [];

async function fetchRest(address: Address, nodes: SourceFile, limits: Limits): Promise<Checked<readonly SourceFile[]>> {
  const file = async (path: string): Promise<Fetched> =>
    E.map((reply: Reply) => fileOf(path, reply))(await get(address, path, limits));
  // The queue settings themselves are served only to an administrator, and only from a store that can be changed.
  const queueFile = async (): Promise<Fetched> => {
    const exact = await file(`${API}/scheduler-conf`);
    return E.isRight(exact) ? exact : file(`${API}/scheduler`);
  };
  const [conf, info, labels, queues] = await Promise.all([
    file('/conf'),
    file(`${API}/info`),
    file(`${API}/get-node-labels`),
    queueFile(),
  ]);
  if (E.isLeft(queues)) return failed([queues.left]);
  if (E.isLeft(info)) return failed([info.left]);
  const files = [conf, info, labels, queues].flatMap((fetched) => (E.isRight(fetched) ? [fetched.right] : []));
  return noted(
    [...files, nodes],
    [
      ...missed(conf, 'So of yarn-site.xml, only what the scheduler’s reply shows is known.'),
      ...(nodes.text.includes('nodeLabels') ? missed(labels, 'So every node label is taken to be exclusive.') : []),
    ],
  );
}

/** The replies of a ResourceManager's REST API, as files for the readers. It sends nothing but GET. */
export async function fetchResourceManager(url: string, limits = LIMITS): Promise<Checked<readonly SourceFile[]>> {
  const address = parseAddress(url);
  if (E.isLeft(address)) return failed([address.left]);
  // A standby answers /conf itself, so a path that it passes on must find the active one first.
  const nodes = await get(address.right, `${API}/nodes`, limits);
  if (E.isLeft(nodes)) return failed([nodes.left]);
  return fetchRest(nodes.right.address, fileOf(`${API}/nodes`, nodes.right), limits);
}
