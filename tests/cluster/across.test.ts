import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { decodeDownFrame, Up } from '@hoofbeat/shared/protocol/frames.ts';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { playAsBot } from '../../apps/server/src/bots/driver.ts';
import { dialSocket } from '../../apps/server/src/bots/remote.ts';
import { NODE_HEADER, nodeAuthWith } from '../../apps/server/src/cluster/node-auth.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { apiAt, newGuest } from '../server/playing.fixture.ts';
import { hoofbeat } from '../server/server.fixture.ts';
import { followTopic } from '../server/topics.fixture.ts';
import { joinWire, newRoom, openOnWire, openWire } from '../server/wire.fixture.ts';
import { startCluster, startNode } from './cluster.fixture.ts';
import { query, startPostgres } from './postgres.fixture.ts';

const postgres = await startPostgres();
let cluster: Awaited<ReturnType<typeof startCluster>>;
let urls: string[];
beforeAll(async () => {
  cluster = await startCluster(await postgres.newDatabase());
  urls = cluster.nodes.map(({ url }) => url);
});
afterAll(async () => {
  await cluster?.stop();
  await postgres.stop();
});

test('a room that is opened on its socket is the same room, with the same guest, when asked for again on other nodes', async () => {
  const key = randomUUID();
  const tries = [];
  for (const url of urls) tries.push(await openOnWire(url, { key }));
  const [first, ...others] = tries.map(({ welcome, cookie }) => [welcome.header.id, welcome.seat, cookie]);
  expect([first[1], others]).toEqual([0, [first, first]]);
  tries.at(-1).send(Up.commit, 1, 0, null);
  await tries.at(-1).closed;
});

test('a first try that is asked for on all nodes at once is one room, and the next run is no try', async () => {
  const ada = await newGuest(urls[0]);
  const daily = { game: 'snake', mode: 'daily' };
  const rooms = await Promise.all(
    [...urls, ...urls].map((url) => apiAt(url, ada.token).post('rooms', daily)),
  );
  const first = await ada.finishRun('snake', 'daily');
  expect(rooms).toEqual(rooms.map(() => ({ id: first })));
  const second = await ada.finishRun('snake', 'daily');
  expect((await ada.get(`me/tries/${second}`)).tries).toEqual([]);
  expect(await apiAt(urls[2], ada.token).get('me/today')).toMatchObject({ firstTries: [{ run: first }] });
});

test('two players on different nodes are matched and finish a duel, watched from a third', async () => {
  const duel = { game: 'words', mode: 'duel' };
  const players = await Promise.all([newGuest(urls[0]), newGuest(urls[1])]);
  const [{ id }, second] = await Promise.all(players.map((player) => player.post('matches', duel)));
  expect(second).toEqual({ id });
  const third = apiAt(urls[2]);
  const spectator = await joinWire(urls[2], { id });
  const seats = players.map((player) => player.sit('words', id));
  await Promise.all(
    seats.map(({ until, connection }) => until(() => connection.joined?.status.phase === 'playing')),
  );
  await expect.poll(async () => (await third.get('live')).runs).toMatchObject([{ id, spectators: 1 }]);
  expect((await third.get(`runs/${id}`)).code).toBe('run-unfinished');
  for (const { connection } of seats) connection.close();

  const { game, botLevels } = gameNamed('words');
  const [{ joined }] = await Promise.all(
    players.map(({ token }, index) => {
      const dial = dialSocket(new URL(`${urls[index]}/api/rooms/${id}/socket`), token);
      return playAsBot({ game, level: botLevels[0], dial, resignAtMs: 8000, patienceMs: 60_000 });
    }),
  );
  await spectator.closed;
  expect(spectator.all('status').at(-1)[0].result).toEqual(joined.status.result);
  const { entries } = await third.get('leaderboards/words/duel');
  expect(entries.map(({ player }) => player).sort()).toEqual(players.map((player) => player.id).sort());

  const rematches = await Promise.all(players.map((player) => player.post(`rooms/${id}/rematch`)));
  expect(rematches[1]).toEqual(rematches[0]);
  for (const url of urls)
    expect(await apiAt(url).get(`rooms/${id}/rematch`)).toEqual({
      room: { id: rematches[0].id, status: 'waiting' },
    });
  const owned = await Promise.all(cluster.nodes.map(cluster.roomsOf));
  expect(owned.flat()).toEqual([rematches[0].id]);
});

test('one who is on call at one node is called through a second, and meets a player of a third', async () => {
  const versus = { game: 'knight', mode: 'versus' };
  const [ada, bo] = await Promise.all([newGuest(urls[0]), newGuest(urls[2])]);
  const [own, home] = [
    followTopic(`${urls[1]}/api/waiting`, ada.token),
    followTopic(`${urls[2]}/api/waiting`),
  ];
  const kept = await ada.post('matches', { ...versus, onCall: true });
  await expect.poll(() => home.latest()?.lobbies).toMatchObject([versus]);
  expect(await apiAt(urls[1], ada.token).post('matches', { ...versus, onCall: true })).toEqual(kept);
  const found = await bo.post('matches', versus);
  expect(found).not.toEqual(kept);
  await expect.poll(() => own.latest()?.calls).toMatchObject([versus]);
  expect(await apiAt(urls[1], ada.token).post('matches', versus)).toEqual(found);
  await expect.poll(home.latest).toEqual({ lobbies: [], calls: [] });
  for (const player of [ada, bo]) await player.call('DELETE', `rooms/${found.id}/seat`);
});

test('twelve who ask three nodes at once fill three arenas', async () => {
  const guests = await Promise.all(Array.from({ length: 12 }, (_, index) => newGuest(urls[index % 3])));
  const matches = await Promise.all(
    guests.map((guest) => guest.post('matches', { game: 'snake', mode: 'arena' })),
  );
  const ids = matches.map(({ id }) => id);
  expect([...new Set(ids)].map((id) => ids.filter((other) => other === id).length)).toEqual([4, 4, 4]);
});

test('one who waits on a node that has only just joined is found', async () => {
  const [early, late] = [await newGuest(urls[0]), await newGuest(urls[0])];
  const newcomer = await startNode(cluster.databaseUrl);
  onTestFinished(newcomer.stop);
  const duel = { game: 'words', mode: 'duel' };
  const { id } = await apiAt(newcomer.url, early.token).post('matches', duel);
  expect(await late.post('matches', duel)).toEqual({ id });
});

test('an invitation, its preview and its lobby work from every node', async () => {
  const { id, token } = await newRoom(urls[0], 'snake', 'arena');
  expect(await (await fetch(`${urls[1]}/rooms/${id}`)).text()).toContain('<title>Join A guest in');
  const friend = await newGuest(urls[2]);
  expect((await joinWire(urls[2], { id, token: friend.token })).welcome.seat).toBe(1);
  expect((await friend.post(`rooms/${id}/bots`)).code).toBe('not-the-host');
  const added = await fetch(`${urls[1]}/api/rooms/${id}/bots`, {
    method: 'POST',
    headers: { cookie: `hoofbeat=${token}`, origin: urls[1], 'content-type': 'application/json' },
    body: '{"level":"hard"}',
  });
  expect(added.status).toBe(204);
  const { welcome } = await joinWire(urls[1], { id, token }, { origin: urls[1] });
  expect([welcome.seat, welcome.status.seats.map(({ bot }) => bot)]).toEqual([0, [null, null, 'hard']]);
});

test("a rename, a ban and a deletion that are made elsewhere reach each node's rooms", async () => {
  const moderate = (...words: string[]) =>
    hoofbeat(['moderate', ...words], { DATABASE_URL: cluster.databaseUrl });
  for (const [index, url] of urls.entries()) {
    const otherUrl = urls[(index + 1) % urls.length];
    const [banned, deleted] = [await newRoom(url), await newRoom(url)];
    const [bannedWire, deletedWire] = [await joinWire(url, banned), await joinWire(url, deleted)];
    const { player } = bannedWire.welcome.status.seats[0];

    await moderate('rename', player, 'Renamed');
    await expect.poll(() => bannedWire.all('status').at(-1)?.[0].seats[0].name).toBe('Renamed');
    expect(await (await fetch(`${otherUrl}/rooms/${banned.id}`)).text()).toContain('Renamed');
    await moderate('ban', player);
    expect((await bannedWire.closed).reason).toBe('banned');
    expect((await apiAt(otherUrl, deleted.token).call('DELETE', 'me')).status).toBe(204);
    expect((await deletedWire.closed).reason).toBe('abandoned');
  }
});

test('a room that never was is unknown on every node', async () => {
  for (const id of ['nothing', '%00']) {
    expect((await apiAt(urls[0]).get(`rooms/${id}`)).code).toBe('unknown-room');
    expect((await openWire(urls[1], { id }).closed).reason).toBe('unknown-room');
  }
});

test('only a message that a node signed is believed, and none is passed on twice', async () => {
  const { id } = await newRoom(urls[0]);
  const [{ value: key }] = await query(cluster.databaseUrl, "select value from secrets where name = 'nodes'");
  const statusOf = async (method: string, url: string, message?: string) =>
    (await fetch(url, { method, headers: message ? { [NODE_HEADER]: message } : {} })).status;
  const [call, visitor] = [{ call: 'candidates', args: [] }, { address: '192.0.2.1' }];
  const [real, forged] = [nodeAuthWith(key).sign, nodeAuthWith('a guess').sign];
  const calls = `${urls[0]}/api/nodes/calls`;
  expect(await statusOf('POST', calls, real(call))).toBe(200);
  for (const message of [undefined, 'nonsense', forged(call), real(visitor)])
    expect(await statusOf('POST', calls, message)).toBe(403);
  expect(await statusOf('GET', `${urls[0]}/api/rooms/${id}`, real(visitor))).toBe(200);
  expect(await statusOf('GET', `${urls[0]}/api/rooms/${id}`, forged(visitor))).toBe(403);
  expect(await statusOf('GET', `${urls[1]}/api/rooms/${id}`, real(visitor))).toBe(503);
  for (const node of cluster.nodes) expect(node.log()).not.toContain(key);
});

test("the owner counts a forwarded socket against the visitor's address", async () => {
  const env = { HOOFBEAT_ROOMS_PER_ADDRESS: '1', HOOFBEAT_TRUST_PROXY: '127.0.0.1' };
  const { nodes, stop } = await startCluster(await postgres.newDatabase(), { size: 2, env });
  onTestFinished(stop);
  const { id } = await newRoom(nodes[0].url);
  const from = (address: string) => ({ 'x-forwarded-for': address });
  for (let n = 0; n < 5; n++) await joinWire(nodes[n % 2].url, { id }, from('192.0.2.1'));
  expect((await openWire(nodes[1].url, { id }, from('192.0.2.1')).closed).reason).toBe('too-many-sockets');
  expect((await joinWire(nodes[1].url, { id }, from('192.0.2.2'))).welcome.seat).toBeNull();
});

test("a frame's socket and another site's read reach a room on any node", async () => {
  const ada = await newGuest(urls[0]);
  const { id } = await ada.post('rooms', { game: 'snake', mode: 'classic' });
  for (const url of urls) {
    const read = await fetch(`${url}/api/rooms/${id}`, { headers: { origin: 'https://example.org' } });
    expect([read.status, read.headers.get('access-control-allow-origin')]).toEqual([200, '*']);
    const protocols = ['hoofbeat', `bearer.${ada.token}`];
    const socket = new WebSocket(`${url}/api/rooms/${id}/socket`, protocols, { origin: url });
    const [welcome] = await once(socket, 'message');
    expect([socket.protocol, decodeDownFrame(welcome)[1]]).toMatchObject(['hoofbeat', { seat: 0 }]);
    socket.close();
  }
});
