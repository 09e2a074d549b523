import { randomBytes } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { pino } from 'pino';
import { addressForOthers } from './addresses.ts';
import { openDataDir } from './backing.ts';
import { BotThreads } from './bots/threads.ts';
import { Health } from './health.ts';
import { WorkQueue } from './http/work-queue.ts';
import { limitsFor } from './limits.ts';
import { createMetrics } from './metrics.ts';
import { newToken } from './players/tokens.ts';
import { Arcade } from './rooms/arcade.ts';
import { SWEEP_EVERY_MS } from './rooms/clock/sweep-schedule.ts';
import { keepEvents } from './rooms/events/keeper.ts';
import type { Settings } from './settings.ts';
import { Sharing } from './sharing/sharing.ts';
import { newId, type World } from './world.ts';

export interface Server {
  port: number;
  /** Rejects if not all that was played could be stored. */
  stop(): Promise<void>;
}

const CLEAN_EVERY_MS = 60_000;
const RECHECK_EVERY_MS = 1000;
/** How long a stopping server, with all stored, waits for its last connections to close. */
const LINGER_MS = 1000;

export async function startServer(settings: Settings): Promise<Server> {
  const queue = new WorkQueue();
  const world: World = {
    now: () => performance.now(),
    date: Date.now,
    randomBytes,
    sleep,
    yield: () => queue.yield(),
  };
  const logger = pino({ level: settings.logLevel }, process.stderr);
  const metrics = createMetrics(logger, () => arcade.rooms.countByPhase());
  const health = new Health(world.now);
  const backing =
    settings.databaseUrl === undefined
      ? await openDataDir(settings.data)
      : await (await import('./cluster/node.ts')).openNode(settings.databaseUrl, settings, {
          world,
          metrics,
          health,
          logger,
        });
  const { widen } = backing;
  const store = { ...backing.store, write: health.watch(backing.store.write) };
  const [dailyKey, cookieName, { buildApp }, { Topics }] = await Promise.all([
    store.write.keepSecret('daily', newToken(world)),
    store.write.keepSecret('cookie', `hoofbeat-${newId(world)}`),
    // Only now, so that the store's threads start, and file the journal, meanwhile.
    import('./http/app.ts'),
    import('./http/topics.ts'),
  ]);

  const limits = limitsFor(settings);
  const bots = new BotThreads((error) => logger.error({ err: error }, 'a bot failed'));
  const arcade: Arcade = new Arcade({
    store,
    world,
    limits,
    dailyKey,
    widen,
    monitor: metrics,
    seatBot: bots.seat,
  });
  const sharing = new Sharing();
  const parts = { settings, limits, world, store, arcade, metrics, health, cookieName, queue, sharing };
  const app = await buildApp({ ...parts, topics: new Topics(parts) }, logger, backing.addTo);

  // The last of these hooks: by now no request or socket gets in.
  const isRefusing = new Promise<void>((resolve) => app.addHook('preClose', async () => resolve()));
  const port = (): number => (app.server.address() as AddressInfo).port;
  await arcade.watchPlayers();
  await backing.start(arcade.rooms, () =>
    app.listen({ port: settings.port, host: settings.host, backlog: 4096 }).then(port),
  );
  queue.start();
  // Aimed just past each multiple, where the rooms' turns fall. An interval would drift away from them.
  let sweeper = setTimeout(function sweep() {
    arcade.sweep();
    sweeper = setTimeout(sweep, SWEEP_EVERY_MS - (world.now() % SWEEP_EVERY_MS) + 2);
  });
  const stopKeepingEvents = keepEvents(parts);
  const finishInterrupted = (): Promise<void> =>
    store.write
      .finishInterrupted()
      .catch((err) => logger.error({ err }, "a player's data could not be tidied"));
  void finishInterrupted();
  const cleaner = setInterval(() => {
    void finishInterrupted();
    store.write
      .cleanAwayGuests(world.date())
      .catch((err) => logger.error({ err }, 'guests could not be cleaned away'));
    store.write
      .forgetOldActions(world.date())
      .catch((err) => logger.error({ err }, 'the record could not be trimmed'));
  }, CLEAN_EVERY_MS);
  const rechecker = setInterval(() => health.recheck(backing.store.write.probeWrite), RECHECK_EVERY_MS);
  // For `hoofbeat moderate link`, whose shell seldom has the server's settings.
  await store.write
    .writeSetting('address', addressForOthers(settings, port(), networkInterfaces))
    .catch((err) => logger.error({ err }, 'the address could not be stored'));

  return {
    port: port(),
    async stop() {
      clearTimeout(sweeper);
      stopKeepingEvents();
      clearInterval(cleaner);
      clearInterval(rechecker);
      const closed = app.close();
      await isRefusing;
      try {
        await arcade.rooms.handOver();
      } finally {
        await bots.stop();
        await sharing.stop();
        await backing.close();
        await Promise.race([closed, sleep(LINGER_MS)]);
      }
    },
  };
}
