import type { Server } from 'node:http';

/** Less than a frame of the screen, and small beside the 200 ms by which a room of several lags. */
const READ_EVERY_MS = 10;

/**
 * Waking for a frame costs a busy server about as much as handling it. So when frames come closer together than
 * this, the thread sleeps between reads and takes them in batches. It never sleeps while it owes an HTTP answer,
 * or while connections arrive, since libuv accepts only one in each turn. Call the result for each frame.
 */
export function paceReads(server: Server): () => void {
  const neverSignalled = new Int32Array(new SharedArrayBuffer(4));
  let answersOwed = 0;
  let wokeAtMs = 0;
  let willSleep = false;
  let hasAccepted = false;

  server.on('connection', () => {
    hasAccepted = true;
  });

  server.on('request', (_request, response) => {
    answersOwed++;
    response.once('close', () => answersOwed--);
  });

  function sleepOutTheInterval(): void {
    const leftMs = wokeAtMs + READ_EVERY_MS - performance.now();
    if (leftMs > 0 && answersOwed === 0 && !hasAccepted) Atomics.wait(neverSignalled, 0, 0, leftMs);
    wokeAtMs = performance.now();
    willSleep = false;
    hasAccepted = false;
  }

  return () => {
    if (!willSleep) setImmediate(sleepOutTheInterval);
    willSleep = true;
  };
}
