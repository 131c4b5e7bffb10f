import { createServer, type RequestListener } from 'node:http';

/** Runs `use` against a server on loopback, and counts the connections that reach it. */
export async function withServer(listener: RequestListener, use: (host: string) => Promise<unknown>) {
  let connections = 0;
  const server = createServer(listener).on('connection', () => connections++);
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  try {
    await use(`127.0.0.1:${server.address().port}`);
    // A connection that was only begun arrives before this one is answered.
    await (await fetch(`http://127.0.0.1:${server.address().port}/last`, { redirect: 'manual' })).arrayBuffer();
  } finally {
    server.closeAllConnections();
    server.close();
  }
  return connections - 1;
}
