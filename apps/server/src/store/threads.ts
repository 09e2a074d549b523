import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { builtFile } from '../built.ts';
import type { Store } from './store.ts';

/** The store on two threads of its own, so that the rooms never wait for the disk. */
export function storeInThreads(file: string): Store {
  const [read, stopReads] = startThread(file, 'read');
  const [write, stopWrites] = startThread(file, 'write');
  return {
    read,
    write,
    async close() {
      await stopReads();
      await stopWrites();
    },
  };
}

function startThread<Side extends 'read' | 'write'>(
  file: string,
  side: Side,
): [Store[Side], () => Promise<void>] {
  const worker = new Worker(builtFile('server/store-worker.js'), { workerData: { file, side } });
  const remote = createBirpc<Pick<Store, 'close'>>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (receive) => worker.on('message', receive),
      timeout: -1,
    },
  );
  const stop = async (): Promise<void> => {
    await remote.close();
    await worker.terminate();
  };
  return [remote as unknown as Store[Side], stop];
}
