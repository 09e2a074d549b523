import { randomBytes, randomUUID } from 'node:crypto';
import { Up } from '@hoofbeat/shared/protocol/frames.ts';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { newToken } from '../../apps/server/src/players/tokens.ts';
import { startServer } from './server.fixture.ts';
import { newGuest, openOnWire, openWire } from './wire.fixture.ts';

const server = await startServer();
afterAll(server.stop);

const seatOf = ({ welcome }) => [welcome.header.id, welcome.seat, welcome.status.seats[0].player];

async function countRooms(): Promise<number> {
  const metrics = await (await fetch(`${server.url}/metrics`)).text();
  return [...metrics.matchAll(/^hoofbeat_rooms\{.*\} (\d+)$/gm)].reduce((sum, [, count]) => sum + +count, 0);
}

test('one handshake makes a visitor a guest, opens their room and seats them', async () => {
  const { welcome, cookie } = await openOnWire(server.url, {});
  expect(welcome).toMatchObject({ protocol: 2, seat: 0, header: { game: 'snake', mode: 'classic' } });
  expect(cookie).toMatch(/; Max-Age=\d+; Path=\/; HttpOnly; SameSite=Lax$/);
  const headers = { cookie: cookie.split(';')[0] };
  const { player } = await (await fetch(`${server.url}/api/me`, { headers })).json();
  expect(player.id).toBe(welcome.status.seats[0].player);

  const next = await openOnWire(server.url, {}, headers);
  expect([next.cookie, next.welcome.status.seats[0].player]).toEqual([undefined, player.id]);
  expect(next.welcome.header.id).not.toBe(welcome.header.id);
});

test('tries with one key, at once or later, give one room and one guest', async () => {
  const [key, before] = [randomUUID(), await countRooms()];
  const tries = await Promise.all([1, 2, 3].map(() => openOnWire(server.url, { key })));
  tries.push(await openOnWire(server.url, { key }));
  for (const again of tries)
    expect([seatOf(again), again.cookie]).toEqual([seatOf(tries[0]), tries[0].cookie]);
  expect(await countRooms()).toBe(before + 1);
});

test("a key leads back to its room after a restart and after the run's end, and gives nobody else the seat", async () => {
  const [key, { token }] = [randomUUID(), await newGuest(server.url)];
  const first = await openOnWire(server.url, { key, token });
  first.send(Up.commit, 1, 0, 0);
  await first.nth('seal');
  const stranger = await openOnWire(server.url, { key });
  expect([stranger.welcome.seat, stranger.cookie]).toEqual([null, undefined]);

  await server.kill();
  await server.start();
  const second = await openOnWire(server.url, { key, token });
  expect(seatOf(second)).toEqual(seatOf(first));
  second.send(Up.commit, 2, 0, null);
  await second.closed;
  await server.kill();
  await server.start();
  const third = await openOnWire(server.url, { key, token });
  expect([...seatOf(third), third.welcome.status.phase]).toEqual([...seatOf(first), 'ended']);
});

test.for([
  ['an unknown game', { request: { game: 'chess', mode: 'classic' } }, 'unknown-game', /chess/],
  ['a misspelt field', { request: { game: 'snake', mode: 'classic', option: {} } }, 'bad-request', /option/],
  ['no request', { request: null }, 'bad-request', /"request" must be/],
  ['a short key', { key: '1' }, 'bad-request', /22 to 64/],
  ['a token that has ended', { token: newToken({ randomBytes }) }, 'no-player', /token/],
])('%s is refused on the socket, where a page can read why', async ([, options, code, message]) => {
  const before = await countRooms();
  const { refusal, closed } = await openOnWire(server.url, options);
  expect(refusal).toEqual([code, expect.stringMatching(message)]);
  expect([await closed, await countRooms()]).toEqual([{ code: 4000, reason: 'not-opened' }, before]);
});

test('neither another site nor a plain request opens a room', async () => {
  const before = await countRooms();
  const query = '?request={"game":"snake","mode":"classic"}';
  const foreign = openWire(server.url, { id: 'new', query }, { origin: 'http://elsewhere.test' });
  expect((await foreign.closed).message).toContain('403');
  expect((await fetch(`${server.url}/api/rooms/new/socket${query}`)).status).toBe(404);
  expect(await countRooms()).toBe(before);
});

test('guests count against one limit, however they come', async () => {
  const small = await startServer({ env: { HOOFBEAT_ROOMS_PER_ADDRESS: '1' } });
  onTestFinished(small.stop);
  for (let guest = 0; guest < 5; guest++) await newGuest(small.url);
  expect((await openOnWire(small.url, {})).refusal[0]).toBe('too-many-requests');
});
