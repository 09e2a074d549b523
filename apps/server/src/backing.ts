import type { App } from './http/context.ts';
import { fileAllShards } from './rooms/journal/filer.ts';
import type { Directory } from './rooms/matchmaking/directory.ts';
import type { Rooms } from './rooms/rooms.ts';
import { requirePlayableRuns } from './stale-runs.ts';
import { lockDataDir } from './store/lock.ts';
import { openDatabase } from './store/open.ts';
import { databaseFileIn } from './store/sqlite.ts';
import type { Store } from './store/store.ts';
import { storeInThreads } from './store/threads.ts';

/** What a server stands on: a data folder of its own, or a database that it shares with other nodes. */
export interface Backing {
  store: Store;
  /** Makes a directory of all rooms from that of this process's own. */
  widen?(local: Directory): Directory;
  addTo?(app: App, rooms: Rooms): Promise<void>;
  /** Takes up the rooms that wait in the journal, and has the server listen. `listen` gives its port. */
  start(rooms: Rooms, listen: () => Promise<number>): Promise<void>;
  close(): Promise<void>;
}

export async function openDataDir(dataDir: string): Promise<Backing> {
  const unlock = lockDataDir(dataDir);
  const db = await openDatabase(dataDir, { create: true });
  await requirePlayableRuns(db).finally(() => db.destroy());
  const store = storeInThreads(databaseFileIn(dataDir));
  // Begun now, it is done by the time that the rooms are restored. That reports a failure.
  fileAllShards(store).catch(() => {});
  return {
    store,
    async start(rooms, listen) {
      // Clients that dial meanwhile wait for their answer. Refused, they would wait for their next try.
      await listen();
      await rooms.restore();
    },
    async close() {
      await store.close();
      unlock();
    },
  };
}
