import type { MessagePort, Worker } from 'node:worker_threads';
import type { ChannelOptions } from 'birpc';

/** Carries all the messages of one turn of the event loop together, since each crossing wakes the other thread. */
export function channelOver(port: MessagePort | Worker): Pick<ChannelOptions, 'post' | 'on'> {
  const waiting: unknown[] = [];
  return {
    post(message) {
      if (waiting.push(message) === 1) setImmediate(() => port.postMessage(waiting.splice(0)));
    },
    on: (receive) => port.on('message', (messages: unknown[]) => messages.map((message) => receive(message))),
  };
}
