import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';

/** Follows a topic by its whole address. `values` has all that was pushed, and `latest()` the last of them. */
export function followTopic(url: string, token?: string, headers = {}) {
  const socket = new WebSocket(url, {
    headers: { ...headers, ...(token && { authorization: `Bearer ${token}` }) },
  });
  onTestFinished(() => socket.terminate());
  const values = [];
  socket.on('message', (text) => {
    const frame = JSON.parse(String(text));
    if ('value' in frame) values.push(frame.value);
  });
  const closed = once(socket, 'close').then(
    ([code, reason]) => ({ code, reason: String(reason) }),
    (error) => error,
  );
  return { socket, values, closed, latest: () => values.at(-1) };
}
