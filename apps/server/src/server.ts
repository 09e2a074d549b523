import { randomBytes } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import { pino } from 'pino';
import { BotThreads } from './bots/threads.ts';
import { buildApp } from './http/app.ts';
import { limitsFor } from './limits.ts';
import { createMetrics } from './metrics.ts';
import { newToken } from './players/tokens.ts';
import { Arcade } from './rooms/arcade.ts';
import { SWEEP_EVERY_MS } from './rooms/rooms.ts';
import type { Settings } from './settings.ts';
import { lockDataDir } from './store/lock.ts';
import { openDatabase } from './store/open.ts';
import { databaseFileIn } from './store/sqlite.ts';
import { storeInThreads } from './store/threads.ts';
import type { World } from './world.ts';

export interface Server {
  port: number;
  stop(): Promise<void>;
}

const CLEAN_EVERY_MS = 60_000;

const world: World = { now: () => performance.now(), date: Date.now, randomBytes };

export async function startServer(settings: Settings): Promise<Server> {
  const logger = pino({ level: settings.logLevel }, process.stderr);
  const unlock = lockDataDir(settings.data);
  await (await openDatabase(settings.data, { create: true })).destroy();
  const store = storeInThreads(databaseFileIn(settings.data));

  const limits = limitsFor(settings);
  const metrics = createMetrics(logger, () => arcade.rooms.countByPhase());
  const bots = new BotThreads((error) => logger.error({ err: error }, 'a bot failed'));
  const dailyKey = await store.write.keepSecret('daily', newToken(world));
  const arcade: Arcade = new Arcade({ store, world, limits, dailyKey, monitor: metrics, seatBot: bots.seat });
  const app = await buildApp({ settings, limits, world, store, arcade, metrics }, logger);

  await arcade.rooms.restore();
  await app.listen({ port: settings.port, host: settings.host, backlog: 4096 });
  const sweeper = setInterval(() => arcade.rooms.sweep(), SWEEP_EVERY_MS);
  const cleaner = setInterval(() => {
    store.write
      .cleanAwayGuests(world.date())
      .catch((err) => logger.error({ err }, 'guests could not be cleaned away'));
  }, CLEAN_EVERY_MS);

  return {
    port: (app.server.address() as AddressInfo).port,
    async stop() {
      clearInterval(sweeper);
      clearInterval(cleaner);
      await app.close();
      await arcade.rooms.handOver();
      await bots.stop();
      await store.close();
      unlock();
    },
  };
}
