import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { startServer } from '../server/server.fixture.ts';
import { query } from './postgres.fixture.ts';

/** A plain load balancer: each connection goes to the next port that takes it. */
export async function startProxy(ports: () => number[]) {
  const sockets = new Set<Socket>();
  let turn = 0;
  function pass(client: Socket, triesLeft: number) {
    const all = ports();
    if (triesLeft === 0 || all.length === 0) return client.destroy();
    const node = connect({ host: '127.0.0.1', port: all[turn++ % all.length], noDelay: true });
    const tryNext = () => pass(client, triesLeft - 1);
    client.once('close', () => node.destroy());
    node.once('error', tryNext).once('connect', () => {
      node.off('error', tryNext).on('error', () => client.destroy());
      client.pipe(node).pipe(client);
    });
  }
  const server = createServer({ noDelay: true }, (client) => {
    sockets.add(client.on('error', () => {}).on('close', () => sockets.delete(client)));
    pass(client, 8);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  return {
    port: server.address().port,
    cut,
    stop() {
      server.close();
      cut();
    },
  };
}

export const startNode = (databaseUrl: string, env = {}) =>
  startServer({ env: { DATABASE_URL: databaseUrl, HOOFBEAT_ROOMS_PER_ADDRESS: '100000', ...env } });

/** Nodes that start together on one database, behind a round-robin proxy. */
export async function startCluster(databaseUrl: string, { size = 3, env = {} } = {}) {
  const started = await Promise.allSettled(Array.from({ length: size }, () => startNode(databaseUrl, env)));
  const nodes = started.flatMap(({ value }) => value ?? []);
  /** Nodes that the proxy's health check would have found wanting. */
  const benched = new Set();
  const proxy = await startProxy(() =>
    nodes.filter((node) => !benched.has(node)).map(({ url }) => Number(new URL(url).port)),
  );
  async function stop() {
    proxy.stop();
    for (const node of nodes) {
      await node.kill('SIGKILL');
      await node.stop();
    }
  }
  const failed = started.find(({ status }) => status === 'rejected');
  if (failed) await stop().then(() => Promise.reject(failed.reason));
  return {
    databaseUrl,
    url: `http://127.0.0.1:${proxy.port}`,
    nodes,
    benched,
    stop,
    /** The ids of the rooms that the database holds to be a node's. */
    async roomsOf({ url }): Promise<string[]> {
      const text = 'select live_rooms.id from live_rooms join nodes on nodes.id = owner where url = $1';
      return (await query(databaseUrl, text, [url])).map(({ id }) => id);
    },
  };
}
