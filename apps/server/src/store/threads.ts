import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { builtFile } from '../built.ts';
import { channelOver } from './channel.ts';
import { LANES, type Store } from './store.ts';

/** What a thread serves: a SQLite file, or all that a node asks of PostgreSQL. */
export type Served = { file: string } | { url: string };

/** The store on threads of its own, so that the rooms never wait for the disk, nor a read for a write. */
export function storeInThreads(file: string): Store {
  const [read, stopReads] = startThreads<Store['read']>({ file });
  const [write, stopWrites] = startThread<Store['write']>({ file });
  return {
    read,
    write,
    async close() {
      await stopReads();
      await stopWrites();
    },
  };
}

/** One thread for the `logs` lane, and one for all else. */
export function startThreads<Operations extends object>(served: Served): [Operations, () => Promise<void>] {
  const [quick, stopQuick] = startThread<Operations>(served);
  const [slow, stopSlow] = startThread<Operations>(served);
  const operations = new Proxy(quick, {
    get: (_, name) => Reflect.get(name in LANES.logs ? slow : quick, name),
  });
  return [operations, () => stopSlow().then(stopQuick)];
}

function startThread<Operations>(served: Served): [Operations, () => Promise<void>] {
  const worker = new Worker(builtFile('server/store-worker.js'), {
    workerData: served,
    // Next to nothing outlives a query, so a small nursery does, and saves tens of megabytes.
    resourceLimits: { maxYoungGenerationSizeMb: 4 },
  });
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
