import type { MessagePort, Worker } from 'node:worker_threads';
import type { ChannelOptions } from 'birpc';

/** Gathers messages until `later` calls back, and carries them together, since each crossing wakes the other thread. */
export function channelOver(
  port: MessagePort | Worker,
  later: (send: () => void) => void = setImmediate,
): Pick<ChannelOptions, 'post' | 'on'> {
  const waiting: unknown[] = [];
  return {
    post(message) {
      if (waiting.push(message) === 1) later(() => port.postMessage(waiting.splice(0)));
    },
    on: (receive) => port.on('message', (messages: unknown[]) => messages.map((message) => receive(message))),
  };
}
