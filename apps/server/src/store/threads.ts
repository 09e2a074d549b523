import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { serverFile } from '../built.ts';
import { channelOver } from './channel.ts';
import { LANES, type Store } from './store.ts';

const SQLITE_WORKER = 'store-worker.js';
const SQLITE_THREADS = 3;

const startedAhead: Worker[] = [];

/** Its first message names its database. */
const newWorker = (script: string): Worker =>
  // Next to nothing outlives a query, so a small nursery does, and saves tens of megabytes.
  new Worker(serverFile(script), { resourceLimits: { maxYoungGenerationSizeMb: 4 } });

/** For a server on SQLite that does not know its file yet. */
export function startThreadsAhead(): void {
  while (startedAhead.length < SQLITE_THREADS) startedAhead.push(newWorker(SQLITE_WORKER));
  for (const worker of startedAhead) worker.unref();
}

/** The store on threads of its own, so that the rooms never wait for the disk, nor a read for a write. */
export function storeInThreads(file: string): Store {
  const [read, stopReads] = startThreads<Store['read']>(SQLITE_WORKER, file);
  const [write, stopWrites] = startThread<Store['write']>(SQLITE_WORKER, file);
  return {
    read,
    write,
    async close() {
      await stopReads();
      await stopWrites();
    },
  };
}

/** One thread for the `logs` lane, and one for all else. Each runs the script on the database's file or URL. */
export function startThreads<Operations extends object>(
  script: string,
  database: string,
): [Operations, () => Promise<void>] {
  const [quick, stopQuick] = startThread<Operations>(script, database);
  const [slow, stopSlow] = startThread<Operations>(script, database);
  const operations = new Proxy(quick, {
    get: (_, name) => Reflect.get(name in LANES.logs ? slow : quick, name),
  });
  return [operations, () => stopSlow().then(stopQuick)];
}

function startThread<Operations>(script: string, database: string): [Operations, () => Promise<void>] {
  const worker = (script === SQLITE_WORKER && startedAhead.pop()) || newWorker(script);
  worker.ref();
  worker.postMessage(database);
  const remote = createBirpc<Pick<Store, 'close'>>(
    {},
    {
      ...channelOver(worker),
      timeout: -1,
    },
  );
  const stop = async (): Promise<void> => {
    await remote.close();
    await worker.terminate();
  };
  return [remote as unknown as Operations, stop];
}
