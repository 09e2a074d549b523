import { type MessagePort, parentPort } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { channelOver } from './channel.ts';

/** Lets the main thread call these operations on this worker thread. */
export function serve(operations: object): void {
  createBirpc(operations, {
    // An answer leaves before the next operation starts, which may block this thread.
    ...channelOver(parentPort as MessagePort, process.nextTick),
    // The drivers' errors are not of a class that can cross to another thread with its message.
    serialize: (message) =>
      message.e ? { ...message, e: new Error(message.e.message || message.e.code) } : message,
  });
}
