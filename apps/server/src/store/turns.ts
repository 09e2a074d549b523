import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Lane, Scheduler } from './store.ts';
import type { Database } from './tables.ts';

const AT_ONCE: Lane[] = ['lookups', 'journal'];

/**
 * SQLite blocks its thread, which hears of new work only between turns of its event loop.
 * So a lane starts one operation a turn, and look-ups and flushes, which start at once, wait for no more than that.
 */
export function inTurns(db: Database): Scheduler {
  const lastTurns = new Map<Lane, Promise<void>>();
  return (lane, operation) => {
    if (AT_ONCE.includes(lane)) return operation(db);
    const turn = Promise.resolve(lastTurns.get(lane)).then(() => nextTurn());
    lastTurns.set(lane, turn);
    return turn.then(() => operation(db));
  };
}
