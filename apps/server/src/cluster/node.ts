import type { FastifyBaseLogger } from 'fastify';
import type { Backing } from '../backing.ts';
import type { Health } from '../health.ts';
import type { Metrics } from '../metrics.ts';
import { newToken } from '../players/tokens.ts';
import { isEveryAddress, originOf, type Settings } from '../settings.ts';
import { requirePlayableRuns } from '../stale-runs.ts';
import { openPostgres } from '../store/postgres.ts';
import { startThreads } from '../store/threads.ts';
import type { World } from '../world.ts';
import { ClusterDirectory } from './directory.ts';
import { Forwarding } from './forwarding.ts';
import { LeaseKeeper } from './lease-keeper.ts';
import { nodeAuthWith } from './node-auth.ts';
import type { Operations } from './operations.ts';

/** Makes this process one of the nodes that share a PostgreSQL database. */
export async function openNode(
  url: string,
  { host, nodeUrl }: Settings,
  {
    world,
    metrics,
    health,
    logger,
  }: { world: World; metrics: Metrics; health: Health; logger: FastifyBaseLogger },
): Promise<Backing> {
  const db = await openPostgres(url);
  await requirePlayableRuns(db).finally(() => db.destroy());
  const [database, close] = startThreads<Operations>('cluster-worker.js', url);
  const auth = nodeAuthWith(await database.keepSecret('nodes', newToken(world)));
  const keeper = new LeaseKeeper(database, world, logger);
  const forwarding = new Forwarding(database, auth);
  let directory: ClusterDirectory;

  return {
    store: { read: database, write: database, close },
    widen(local) {
      directory = new ClusterDirectory(local, database, keeper, auth);
      return directory;
    },
    async addTo(app, rooms) {
      await forwarding.addTo(app, rooms);
      directory.answerOn(app);
      app.addHook('preClose', async () => {
        forwarding.cutTunnels();
        await keeper.stopTakingOver();
      });
    },
    async start(rooms, listen) {
      const port = await listen();
      const ownUrl =
        nodeUrl?.origin ?? originOf(isEveryAddress(host) ? await database.findOwnHost() : host, port);
      await keeper.begin(ownUrl, rooms, {
        renewed(nodes) {
          forwarding.cutTunnels(nodes);
          health.succeeded('lease');
        },
        failed(error) {
          health.failed('lease', error);
          metrics.failed('the lease could not be renewed', error);
        },
      });
    },
    async close() {
      await keeper.end();
      await close();
    },
  };
}
