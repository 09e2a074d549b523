import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect } from 'node:net';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { paceReads } from './read-pacing.ts';

async function pacedServer() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const [now, wait] = [vi.spyOn(performance, 'now'), vi.spyOn(Atomics, 'wait').mockReturnValue('timed-out')];
  onTestFinished(() => {
    vi.restoreAllMocks();
    server.close().closeAllConnections();
  });
  const onFrame = paceReads(server);
  async function sleepsAfter(frames: number, atMs: number) {
    now.mockReturnValue(atMs);
    wait.mockClear();
    for (let frame = 0; frame < frames; frame++) onFrame();
    await nextTurn();
    return wait.mock.calls.map(([, , , sleepMs]) => sleepMs);
  }
  return { server, sleepsAfter };
}

test('it sleeps once for a batch of frames, and only for what is left of the interval', async () => {
  const { sleepsAfter } = await pacedServer();
  expect(await sleepsAfter(1, 1000)).toEqual([]);
  expect(await sleepsAfter(50, 1003)).toEqual([7]);
  expect(await sleepsAfter(50, 1020)).toEqual([]);
});

test('it does not sleep while a request waits for its answer', async () => {
  const { server, sleepsAfter } = await pacedServer();
  const answered = fetch(`http://127.0.0.1:${server.address().port}`);
  const [, response] = await once(server, 'request');
  await sleepsAfter(1, 1000);
  expect(await sleepsAfter(1, 1001)).toEqual([]);
  await Promise.all([once(response.end(), 'close'), answered]);
  expect(await sleepsAfter(1, 1002)).toEqual([9]);
});

test('it does not sleep while connections arrive, of which it can accept only one a turn', async () => {
  const { server, sleepsAfter } = await pacedServer();
  await sleepsAfter(1, 1000);
  const socket = connect(server.address().port, '127.0.0.1');
  onTestFinished(() => socket.destroy());
  await once(server, 'connection');
  expect(await sleepsAfter(1, 1001)).toEqual([]);
  expect(await sleepsAfter(1, 1002)).toEqual([9]);
});
