import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { channelOver } from './channel.ts';
import { openSqlite } from './sqlite.ts';
import { operationsBy } from './store.ts';
import type { Served } from './threads.ts';
import { inTurns } from './turns.ts';

async function operationsOf(served: Served): Promise<object> {
  if ('url' in served) return (await import('../cluster/operations.ts')).operationsOn(served.url);
  const db = openSqlite(served.file);
  const { read, write } = operationsBy(inTurns(db));
  return { ...read, ...write, close: () => db.destroy() };
}

createBirpc(await operationsOf(workerData), {
  // An answer leaves before the next operation starts, which may block this thread.
  ...channelOver(parentPort as MessagePort, process.nextTick),
  // The drivers' errors are not of a class that can cross to another thread with its message.
  serialize: (message) =>
    message.e ? { ...message, e: new Error(message.e.message || message.e.code) } : message,
});
