import type { Limits } from '../../limits.ts';
import type { Store } from '../../store/store.ts';
import type { World } from '../../world.ts';
import type { Arcade } from '../arcade.ts';
import type { RoomsMonitor } from '../rooms.ts';
import { endDueRooms } from './bell.ts';
import { openGames } from './games.ts';

const BELL_EVERY_MS = 250;
const PAIR_EVERY_MS = 1000;
const CLEAN_EVERY_MS = 10 * 60_000;

interface Parts {
  arcade: Arcade;
  store: Store;
  world: World;
  limits: Limits;
  metrics: RoomsMonitor;
}

/** Does what the clock brings about in events, until it is stopped. It keeps nothing that a crash could lose. */
export function keepEvents(parts: Parts): () => void {
  const { arcade, store, world, metrics } = parts;
  function repeat(everyMs: number, what: string, work: () => Promise<void>): NodeJS.Timeout {
    let isBusy = false;
    return setInterval(async () => {
      if (isBusy) return;
      isBusy = true;
      await work().catch((error) => metrics.failed(what, error));
      isBusy = false;
    }, everyMs);
  }
  const timers = [
    repeat(BELL_EVERY_MS, "events' rooms could not be checked", () => endDueRooms(arcade, store, world)),
    repeat(PAIR_EVERY_MS, "an event's games could not be opened", () => openGames(parts)),
    repeat(CLEAN_EVERY_MS, 'events could not be cleaned away', () =>
      store.write.cleanAwayEvents(world.date()),
    ),
  ];
  return () => timers.forEach(clearInterval);
}
