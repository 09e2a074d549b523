import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { CLOSED_FOR_GOOD, Up } from '@hoofbeat/shared/protocol/frames.ts';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startServer } from './server.fixture.ts';
import { getJson, joinWire, newRoom, openWire } from './wire.fixture.ts';

const [UP, LEFT] = [0, 3];

let server;
beforeAll(async () => {
  server = await startServer({ env: { HOOFBEAT_LOG_LEVEL: 'debug' } });
});
afterAll(() => server.stop());

const closedFor = (reason: string) => ({ code: CLOSED_FOR_GOOD, reason });

async function replayOf(id: string) {
  await expect.poll(async () => (await getJson(`${server.url}/api/rooms/${id}`)).status).toBe('ended');
  return readReplay(new Uint8Array(await (await fetch(`${server.url}/api/runs/${id}/replay`)).arrayBuffer()));
}

test('a room goes from waiting to ended, and shows only what is sealed', async () => {
  const room = await newRoom(server.url);
  const summary = () => getJson(`${server.url}/api/rooms/${room.id}`);
  expect(await summary()).toMatchObject({ status: 'waiting', timeMs: 0, scores: [0], scene: { size: 24 } });
  const wire = await joinWire(server.url, room);
  wire.send(Up.commit, 1, 0, UP);
  wire.send(Up.pause, 400);
  await expect.poll(summary).toMatchObject({ status: 'paused', timeMs: 400 });
  wire.send(Up.resume);
  wire.send(Up.reach, 3000);
  await expect.poll(summary).toMatchObject({ status: 'ended', scene: { ending: 'wall' } });
  expect((await joinWire(server.url, room)).welcome).toMatchObject({
    seat: 0,
    status: { result: { ending: 'wall' } },
  });
});

test('an illegal commit is refused with its cause, and the run goes on', async () => {
  const room = await newRoom(server.url);
  const wire = await joinWire(server.url, room);
  wire.send(Up.commit, 1, 0, UP);
  wire.send(Up.commit, 2, 200, UP);
  wire.send(Up.commit, 3, 200, { score: 9000 });
  wire.send(Up.commit, 4, 100, LEFT);
  wire.send(Up.commit, 5, 3_600_000, LEFT);
  wire.send(Up.commit, 6, 300, LEFT);
  wire.send(Up.commit, 6, 600, UP);
  wire.send(Up.commit, 7, 700, null);
  expect((await replayOf(room.id)).entries.map(({ timeMs }) => timeMs)).toEqual([0, 300, 700]);
  expect(wire.all('refused')).toEqual([
    [2, 'not-a-turn'],
    [3, 'malformed-commit'],
    [4, 'wrong-time'],
    [5, 'ahead-of-clock'],
  ]);
});

test('the server refuses a square that the knight cannot reach', async () => {
  const wire = await joinWire(server.url, await newRoom(server.url, 'knight', 'endless'));
  wire.send(Up.commit, 1, 0, 0);
  expect(await wire.nth('refused')).toEqual([1, 'illegal-square']);
});

test('a spectator sees commits, and can neither commit, pause nor move the clock', async () => {
  const room = await newRoom(server.url);
  const player = await joinWire(server.url, room);
  const spectator = await joinWire(server.url, { id: room.id });
  player.send(Up.commit, 1, 0, UP);
  expect(await spectator.nth('commit')).toEqual([0, 1, 0, UP]);
  spectator.send(Up.pause, 4000);
  spectator.send(Up.reach, 4000);
  spectator.send(Up.commit, 2, 0, null);
  expect(await spectator.nth('refused')).toEqual([2, 'no-seat']);
  player.send(Up.commit, 2, 100, null);
  expect((await replayOf(room.id)).result.durationMs).toBe(100);
  expect(player.all('commit')).toEqual([]);
});

test('a short welcome is for the seat that asks, and never for a spectator', async () => {
  const { id, token } = await newRoom(server.url);
  const { welcome } = await joinWire(server.url, { id, token });
  const { sealed, open, ...rest } = welcome;
  const short = await joinWire(server.url, { id, token, query: '?short' });
  expect(short.welcome).toEqual({ ...rest, serverMs: expect.any(Number), digest: digest(sealed) });
  expect((await joinWire(server.url, { id, query: '?short' })).welcome).toMatchObject({ sealed, open });
});

test('a new socket takes the seat, and the old one is told why', async () => {
  const room = await newRoom(server.url);
  const old = await joinWire(server.url, room);
  expect((await joinWire(server.url, room)).welcome.seat).toBe(0);
  expect(await old.closed).toEqual(closedFor('seat-taken'));
});

test('a socket to an unknown room is closed with the cause', async () => {
  expect(await openWire(server.url, { id: 'nowhere' }).closed).toEqual(closedFor('unknown-room'));
});

test.for([
  ['malformed', ({ socket }) => socket.send(new Uint8Array([0xc1, 1, 2])), closedFor('bad-frame')],
  ['text', ({ socket }) => socket.send('{"score":9000}'), closedFor('bad-frame')],
  ['oversized', ({ socket }) => socket.send(new Uint8Array(100_000)), { code: 1009, reason: '' }],
  ['flooding', ({ send }) => Array.from({ length: 2000 }, () => send(Up.reach, 0)), closedFor('flooding')],
  [
    'snapshot-hungry',
    ({ send }) => Array.from({ length: 200 }, () => send(Up.desync)),
    closedFor('flooding'),
  ],
])('%s frames close that socket, and the room goes on', async ([, misbehave, closure]) => {
  const room = await newRoom(server.url);
  const wire = await joinWire(server.url, room);
  wire.send(Up.commit, 1, 0, UP);
  misbehave(wire);
  expect(await wire.closed).toEqual(closure);
  (await joinWire(server.url, room)).send(Up.commit, 2, 100, null);
  expect((await replayOf(room.id)).entries).toHaveLength(2);
});

test('no frame, answer or log line holds a token, or the secret of a live room', async () => {
  const room = await newRoom(server.url);
  const wire = await joinWire(server.url, room);
  wire.send(Up.commit, 1, 0, UP);
  await wire.nth('seal');
  const answers = await Promise.all(
    [
      `/api/rooms/${room.id}`,
      `/api/runs/${room.id}`,
      `/api/runs/${room.id}/replay`,
      '/api/me',
      '/metrics',
    ].map(async (path) =>
      (await fetch(server.url + path, { headers: { authorization: `Bearer ${room.token}` } })).text(),
    ),
  );
  wire.send(Up.commit, 2, 0, null);
  const secret = Buffer.from((await replayOf(room.id)).secret);
  const seen = JSON.stringify([wire.frames, answers, server.log()]);
  for (const hidden of [room.token, secret.toString('hex'), secret.toString('base64'), secret.join()])
    expect(seen).not.toContain(hidden);
  expect(wire.welcome.salts).toHaveLength(5);
});

test('the metrics count rooms, seals, corrections and desyncs', async () => {
  const wire = await joinWire(server.url, await newRoom(server.url));
  wire.send(Up.commit, 1, 0, UP);
  wire.send(Up.commit, 2, 0, UP);
  wire.send(Up.desync);
  await wire.nth('welcome', 2);
  await expect.poll(() => wire.all('seal').some(([, , [settled]]) => settled === 2)).toBe(true);
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  for (const name of [
    'rooms{.*}',
    'seal_lag_seconds_count',
    'store_latency_seconds_count',
    'corrections_total',
    'desyncs_total',
  ]) {
    expect(metrics).toMatch(new RegExp(`^hoofbeat_${name} [1-9]`, 'm'));
  }
});
