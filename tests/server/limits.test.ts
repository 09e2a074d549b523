import { Down, Up } from '@hoofbeat/shared/protocol/frames.ts';
import { expect, onTestFinished, test } from 'vitest';
import { post } from '../../apps/server/src/bots/remote.ts';
import { apiAt } from './playing.fixture.ts';
import { startServer } from './server.fixture.ts';
import { getJson, joinWire, newGuest, newRoom, openWire } from './wire.fixture.ts';

async function serverWith(env) {
  const server = await startServer({ env });
  onTestFinished(server.stop);
  return server.url;
}

test.for([
  [{ HOOFBEAT_ROOMS_PER_ADDRESS: '2' }, { status: 429, code: 'too-many-rooms' }],
  [{ HOOFBEAT_MAX_ROOMS: '2' }, { status: 503, code: 'server-full' }],
])('under %o a third room is refused, running ones go on, and an end makes space', async ([env, refusal]) => {
  const url = await serverWith(env);
  const [room] = [await newRoom(url), await newRoom(url)];
  const open = () => post(new URL(`${url}/api/rooms`), room.token, { game: 'snake', mode: 'classic' });
  await expect(open()).rejects.toMatchObject(refusal);
  const wire = await joinWire(url, room);
  wire.send(Up.commit, 1, 0, 0);
  wire.send(Up.commit, 2, 100, null);
  await wire.closed;
  await expect(open()).resolves.toHaveProperty('id');
});

test('a player who opens room after room gives up their oldest unplayed one, never a played one', async () => {
  const url = await serverWith({});
  const played = await newRoom(url);
  const wire = await joinWire(url, played);
  wire.send(Up.commit, 1, 0, 0);
  await expect.poll(() => wire.all('seal').some(([, , [settled]]) => settled === 1)).toBe(true);
  const ids = [];
  while (ids.length < 20)
    ids.push((await post(new URL(`${url}/api/rooms`), played.token, { game: 'snake', mode: 'classic' })).id);
  expect(await getJson(`${url}/api/rooms/${ids[0]}`)).toMatchObject({ code: 'unknown-room' });
  for (const id of [played.id, ids[1]])
    expect(await getJson(`${url}/api/rooms/${id}`)).toHaveProperty('status');
});

test('sockets past the limit of an address are refused, until one closes', async () => {
  const url = await serverWith({ HOOFBEAT_ROOMS_PER_ADDRESS: '1' });
  const { id } = await newRoom(url);
  const wires = [];
  while (wires.length < 5) wires.push(await joinWire(url, { id }));
  expect(await openWire(url, { id }).closed).toMatchObject({ reason: 'too-many-sockets' });
  wires[0].socket.close();
  await wires[0].closed;
  await getJson(`${url}/healthz`);
  await joinWire(url, { id });
});

test('a school of 150 behind one address fits the defaults', async () => {
  const url = await serverWith({});
  const wires = await Promise.all(Array.from({ length: 150 }, async () => joinWire(url, await newRoom(url))));
  expect(wires.map(({ welcome }) => welcome.seat)).toEqual(Array(150).fill(0));
});

test.for([
  [{}, 429],
  [{ HOOFBEAT_TRUST_PROXY: '127.0.0.1' }, 200],
])('under %o a forwarded address gets %i past the limit on new players', async ([env, status]) => {
  const url = await serverWith({ HOOFBEAT_ROOMS_PER_ADDRESS: '1', ...env });
  for (let guest = 0; guest < 5; guest++) await newGuest(url);
  await expect(newGuest(url)).rejects.toMatchObject({ status: 429, code: 'too-many-requests' });
  const forwarded = await fetch(`${url}/api/players`, {
    method: 'POST',
    headers: { 'x-forwarded-for': '192.0.2.1' },
  });
  expect(forwarded.status).toBe(status);
});

test('a socket that stops reading is cut off, and its room goes on', async () => {
  const url = await serverWith({ HOOFBEAT_ROOMS_PER_ADDRESS: '10000' });
  const [host, guest] = [await newGuest(url), await newGuest(url)];
  const api = apiAt(url, host.token);
  const { id } = await api.post('rooms', { game: 'snake', mode: 'arena' });
  const reader = await joinWire(url, { id, token: host.token });
  (await joinWire(url, { id, token: guest.token })).socket.pause();
  await reader.nth('status');
  // Each of these sends everyone a snapshot, until the system's buffers and then the server's are full.
  while (reader.all('status').at(-1)[0].seats[1].present) {
    reader.frames.splice(
      0,
      Infinity,
      reader.frames.findLast(([kind]) => kind === Down.status),
    );
    await Promise.all(Array.from({ length: 50 }, () => api.call('PUT', `rooms/${id}/seat`)));
  }
  reader.send(Up.ping, 7);
  expect((await reader.nth('pong'))[0]).toBe(7);
});
