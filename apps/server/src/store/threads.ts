import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { builtFile } from '../built.ts';
import { channelOver } from './channel.ts';
import type { Store } from './store.ts';

/** What a thread serves: one side of a SQLite file, or all that a node asks of PostgreSQL. */
export type Served = { file: string; side: 'read' | 'write' } | { url: string };

/** The store on two threads of its own, so that the rooms never wait for the disk. */
export function storeInThreads(file: string): Store {
  const [read, stopReads] = startThread<Store['read']>({ file, side: 'read' });
  const [write, stopWrites] = startThread<Store['write']>({ file, side: 'write' });
  return {
    read,
    write,
    async close() {
      await stopReads();
      await stopWrites();
    },
  };
}

export function startThread<Operations>(served: Served): [Operations, () => Promise<void>] {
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
