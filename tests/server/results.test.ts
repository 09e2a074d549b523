import { setTimeout as sleep } from 'node:timers/promises';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { Up } from '@hoofbeat/shared/protocol/frames.ts';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { openDatabase } from '../../apps/server/src/store/open.ts';
import { ownServer } from './operator.fixture.ts';
import { apiAt, newGuest } from './playing.fixture.ts';
import { hoofbeat } from './server.fixture.ts';
import { serverWithStore } from './stored-runs.fixture.ts';
import { joinWire, newRoom, openWire } from './wire.fixture.ts';

const UP = 0;

const { server } = await serverWithStore();

async function quickMatch(url: string, game: string, mode: string) {
  const guests = [await newGuest(url), await newGuest(url)];
  await guests[0].call('PATCH', 'me', { name: 'Ada' });
  const wires = [];
  let id = '';
  for (const guest of guests) {
    ({ id } = await guest.post('matches', { game, mode }));
    wires.push(await joinWire(url, { id, token: guest.token }));
  }
  await expect.poll(() => statusOf(wires[1])?.clock, { interval: 10 }).toBeTruthy();
  return { id, guests, wires };
}

const statusOf = (wire) => wire.all('status').at(-1)?.[0];

async function storedRun(url: string, id: string) {
  await expect.poll(async () => (await apiAt(url).call('GET', `runs/${id}`)).status).toBe(200);
  return apiAt(url).get(`runs/${id}`);
}

test('one who leaves a rated arena in the countdown loses to one who steers into a wall', async () => {
  const { id, wires } = await quickMatch(server.url, 'snake', 'arena');
  wires[1].socket.close();
  wires[0].send(Up.commit, 1, 0, UP);
  const run = await storedRun(server.url, id);
  expect(run).toMatchObject({ places: [1, 2], ending: 'forfeited', countsAs: 'rated' });
  expect(run.seats.map(({ rating }) => rating.after > rating.before)).toEqual([true, false]);
});

test('a rename and a ban reach a live duel, its preview and its result', async () => {
  const { id, guests, wires } = await quickMatch(server.url, 'words', 'duel');
  const moderate = (...words: string[]) => hoofbeat(['moderate', ...words, '--data', server.dataDir]);
  expect((await guests[0].get('me/rooms')).rooms).toMatchObject([{ id, rated: true }]);
  expect((await guests[0].call('DELETE', 'me')).body.code).toBe('game-in-progress');
  expect(await guests[0].post('matches', { game: 'words', mode: 'duel' })).toEqual({ id });
  await moderate('rename', guests[0].id, 'Renamed');
  await expect.poll(() => statusOf(wires[1]).seats[0].name).toBe('Renamed');
  expect(await (await fetch(`${server.url}/rooms/${id}`)).text()).toContain('Renamed');
  await moderate('ban', guests[0].id);
  expect(await wires[0].closed).toMatchObject({ reason: 'banned' });
  const { places, seats } = await storedRun(server.url, id);
  expect([places, seats.map(({ rating }) => rating !== null)]).toEqual([
    [2, 1],
    [false, true],
  ]);
});

test('a word that was refused is named in the next welcome', async () => {
  const room = await newRoom(server.url, 'words', 'solo');
  const wire = await joinWire(server.url, room);
  wire.send(Up.commit, 1, 0, 'zzzqx');
  await wire.nth('refused');
  expect((await joinWire(server.url, room)).welcome).toMatchObject({
    received: 1,
    refusals: [[1, 'unknown-word']],
  });
});

test('after a restart a client gets no further than seconds, unless it shows a salt that it was dealt', async () => {
  const own = await ownServer();
  const room = await newRoom(own.url);
  const before = await joinWire(own.url, room);
  before.send(Up.commit, 1, 0, UP);
  before.send(Up.pause, 0);
  await before.nth('seal');
  await own.restart('SIGKILL');
  const wire = await joinWire(own.url, room);
  wire.send(Up.salt, 600, 12_345);
  wire.send(Up.commit, 2, 10_000, 3);
  expect(await wire.nth('refused')).toEqual([2, 'ahead-of-clock']);
  expect([wire.welcome.salts.length, wire.all('salts')]).toEqual([8, []]);
});

test('both players of a duel may come back long after a restart, and a second apart', async () => {
  const own = await ownServer();
  const { id, guests, wires } = await quickMatch(own.url, 'words', 'duel');
  await wires[0].nth('seal');
  await own.restart('SIGKILL');
  // Longer than an absent player keeps their seat.
  await sleep(40_000);
  const first = await joinWire(own.url, { id, token: guests[0].token });
  await sleep(1000);
  await joinWire(own.url, { id, token: guests[1].token });
  await expect.poll(() => statusOf(first)?.clock).toBeTruthy();
  first.send(Up.commit, 1, 0, null);
  expect(await storedRun(own.url, id)).toMatchObject({
    places: [2, 1],
    ending: 'resigned',
    countsAs: 'rated',
  });
});

test("a stalled link stops the run in the connection's name, and costs no pause", async () => {
  const wire = await joinWire(server.url, await newRoom(server.url));
  wire.send(Up.commit, 1, 0, UP);
  await wire.nth('halt');
  await expect.poll(() => statusOf(wire)).toMatchObject({ phase: 'paused', pauseCause: 'connection' });
  wire.send(Up.pause, 0, 'connection');
  wire.send(Up.resume);
  await expect.poll(() => statusOf(wire).phase).toBe('playing');
  expect(statusOf(wire)).toMatchObject({ pauses: 0, countsAs: 'scored' });
});

test('friends who ask for the rematch of a game whose rematch was played meet', async () => {
  const { id, guests, wires } = await quickMatch(server.url, 'words', 'duel');
  async function askBoth() {
    const ids = [];
    for (const guest of guests) ids.push((await guest.post(`rooms/${id}/rematch`)).id);
    expect(ids[1]).toBe(ids[0]);
    return ids[0];
  }
  wires[0].send(Up.commit, 1, 0, null);
  await storedRun(server.url, id);
  const rematch = await askBoth();
  const [wire] = await Promise.all(guests.map(({ token }) => joinWire(server.url, { id: rematch, token })));
  await expect.poll(() => (statusOf(wire) ?? wire.welcome.status).clock).toBeTruthy();
  wire.send(Up.commit, 1, 0, null);
  await storedRun(server.url, rematch);
  expect([id, rematch, undefined]).not.toContain(await askBoth());
});

test('commits at one game time fill a log only so far, however often their sender dials', async () => {
  const room = await newRoom(server.url, 'knight', 'endless');
  const { scene } = await apiAt(server.url).get(`rooms/${room.id}`);
  let sequence = 0;
  let wire;
  for (let dial = 0; dial < 3; dial++) {
    wire = await joinWire(server.url, room);
    for (let commit = 0; commit < 200; commit++) wire.send(Up.commit, ++sequence, 0, scene.legal[0].square);
    await expect.poll(() => wire.all('refused').at(-1)).toEqual([sequence, 'too-fast']);
  }
  wire.send(Up.commit, ++sequence, 0, null);
  await storedRun(server.url, room.id);
  expect(wire.all('seal').length).toBeGreaterThan(0);
  const { body } = await apiAt(server.url).call('GET', `runs/${room.id}/replay`);
  expect(readReplay(new Uint8Array(body)).entries).toHaveLength(101);
});

test('a redial earns no new burst of frames', async () => {
  const room = await newRoom(server.url);
  // Each costs a tenth of a burst, and takes two seconds to earn back.
  const ask = (wire, count: number) => Array.from({ length: count }, () => wire.send(Up.desync));
  const first = await joinWire(server.url, room);
  ask(first, 9);
  await first.nth('welcome', 10);
  const second = openWire(server.url, room);
  await second.nth('welcome');
  ask(second, 9);
  expect(await second.closed).toMatchObject({ reason: 'flooding' });
});

test('a spectator who asks for many welcomes gets them in turn, and counts as no desync', async () => {
  const room = await newRoom(server.url);
  const desyncs = async () =>
    (await (await fetch(`${server.url}/metrics`)).text()).match(/^hoofbeat_desyncs.*/m)[0];
  const before = await desyncs();
  const wire = await joinWire(server.url, { id: room.id });
  for (let ask = 0; ask < 9; ask++) wire.send(Up.desync);
  wire.send(Up.ping, 0);
  await wire.nth('pong');
  await wire.nth('welcome', 2);
  expect([wire.all('welcome').length < 5, await desyncs()]).toEqual([true, before]);
});

test('a room that cannot be rebuilt says so, blocks no deletion, and can be listed and called off', async () => {
  const own = await ownServer();
  const { id, guests } = await quickMatch(own.url, 'words', 'duel');
  await own.kill();
  const db = await openDatabase(own.dataDir);
  await sql`update live_rooms set opening = replace(opening, '"version":1', '"version":99')`.execute(db);
  await db.destroy();
  await own.start();
  const moderate = (...words: string[]) => hoofbeat(['moderate', ...words, '--data', own.dataDir]);
  await expect.poll(async () => (await guests[0].get(`rooms/${id}`)).code).toBe('room-failed');
  expect(await openWire(own.url, { id }).closed).toMatchObject({ reason: 'room-failed' });
  expect((await guests[0].call('DELETE', 'me')).status).toBe(204);
  expect((await moderate('rooms')).stdout).toMatch(new RegExp(`^${id} .*version 99`));
  expect([(await moderate('call-off', id)).code, (await moderate('call-off', id)).code]).toEqual([0, 1]);
  expect((await guests[1].get(`rooms/${id}`)).code).toBe('unknown-room');
});
