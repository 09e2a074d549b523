import { type MessagePort, parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { openSqlite } from './sqlite.ts';
import { storeOn } from './store.ts';

const { file, side } = workerData as { file: string; side: 'read' | 'write' };
const port = parentPort as MessagePort;
const store = storeOn(openSqlite(file));

createBirpc(
  { ...store[side], close: store.close },
  {
    // SQLite's errors are not of a class that can cross to another thread with its message.
    post: (message) =>
      port.postMessage(message.e ? { ...message, e: new Error(message.e.message) } : message),
    on: (receive) => port.on('message', receive),
  },
);
