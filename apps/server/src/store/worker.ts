import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { channelOver } from './channel.ts';
import { openSqlite } from './sqlite.ts';
import { storeOn } from './store.ts';
import type { Served } from './threads.ts';

async function operationsOf(served: Served): Promise<object> {
  if ('url' in served) return (await import('../cluster/operations.ts')).operationsOn(served.url);
  const store = storeOn(openSqlite(served.file));
  return { ...store[served.side], close: store.close };
}

createBirpc(await operationsOf(workerData), {
  ...channelOver(parentPort as MessagePort),
  // The drivers' errors are not of a class that can cross to another thread with its message.
  serialize: (message) =>
    message.e ? { ...message, e: new Error(message.e.message || message.e.code) } : message,
});
