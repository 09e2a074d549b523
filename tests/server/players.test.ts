import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import cookie from '@fastify/cookie';
import rateLimit from '@fastify/rate-limit';
import Fastify from 'fastify';
import { serializerCompiler, validatorCompiler } from 'fastify-type-provider-zod';
import { expect, onTestFinished, test, vi } from 'vitest';
import { guestMaker } from '../../apps/server/src/http/guests.ts';
import { playerRoutes } from '../../apps/server/src/http/players.ts';
import { RequestCounts } from '../../apps/server/src/http/request-counts.ts';
import { limitsFor } from '../../apps/server/src/limits.ts';
import { hashToken } from '../../apps/server/src/players/tokens.ts';
import { openDatabase } from '../../apps/server/src/store/open.ts';
import { inSnapshot } from '../../apps/server/src/store/transactions.ts';
import { apiAt, newGuest } from './playing.fixture.ts';
import { hoofbeat, startServer } from './server.fixture.ts';
import { serverWithStore, sketchRun, storeRuns, storeScore } from './stored-runs.fixture.ts';

const { server, store } = await serverWithStore();

const NOBODY = { player: null, banned: false, hasRecoveryCode: false };

const guests = (count: number) => Promise.all(Array.from({ length: count }, () => newGuest(server.url)));
/** Another process looks, since closing a database's file here would drop this process's locks on it. */
const isOnDisk = (dataDir: string, text: string): boolean =>
  spawnSync('grep', ['-rqFe', text, dataDir]).status === 0;

async function ownServer(env = {}) {
  const own = await startServer({ env });
  onTestFinished(own.stop);
  return own;
}

test('a profile has bests, ratings, progress, the record against bots and every run', async () => {
  const [ada, bob] = await guests(2);
  for (const [index, score] of [3, 9, 4].entries())
    await storeScore(store, sketchRun({ players: [ada.id], scores: [score], endedAt: 1e12 + index }), 'Ada');
  const versus = (bot: string, places: number[]) =>
    sketchRun({ players: [ada.id, { bot }], game: 'words', mode: 'versus-ai', places, countsAs: 'unranked' });
  await storeRuns(
    store,
    versus('easy', [1, 2]),
    versus('easy', [1, 2]),
    versus('easy', [1, 1]),
    versus('hard', [2, 1]),
  );
  await storeRuns(store, sketchRun({ players: [ada.id, bob.id] }));

  const profile = await bob.get(`players/${ada.id}`);
  expect(profile).toMatchObject({
    name: 'Ada',
    bests: [
      {
        game: 'snake',
        mode: 'classic',
        score: 9,
        rank: 1,
        total: 1,
        progress: [{ score: 3 }, { score: 9 }, { score: 4 }],
      },
    ],
    ratings: [{ mode: 'arena', rank: 1, total: 2, provisional: true }],
    botRecords: [
      { level: 'easy', won: 2, drawn: 1, lost: 0 },
      { level: 'hard', won: 0, drawn: 0, lost: 1 },
    ],
    totalRuns: 8,
  });
  expect(profile.runs.slice(-3).map(({ scores }) => scores)).toEqual([[4], [9], [3]]);
  expect((await bob.get(`players/${ada.id}?offset=3&limit=4`)).runs).toEqual(profile.runs.slice(3, 7));
  expect((await bob.call('GET', 'players/nobody')).status).toBe(404);
});

test('a new name shows on old scores, and a bad one changes nothing', async () => {
  const [ada] = await guests(1);
  await storeScore(store, sketchRun({ players: [ada.id] }), 'Ada');
  expect((await ada.call('PATCH', 'me', { name: " O'Brien " })).body.player.name).toBe("O'Brien");
  expect((await ada.call('PATCH', 'me', { name: '\u200d' })).body.code).toBe('name-empty');
  expect((await ada.get('leaderboards/snake/classic')).own.name).toBe("O'Brien");
});

test('a recovery code joins two devices into one player, with the runs of both', async () => {
  const [desk, phone] = await guests(2);
  await storeScore(store, sketchRun({ players: [desk.id], scores: [5] }), 'Ada');
  await storeScore(store, sketchRun({ players: [phone.id], scores: [8] }), 'Ada on the bus');
  const { total } = await desk.get('leaderboards/snake/classic');
  const { code } = await desk.post('me/recovery-code');
  const typed = ` ${code.toLowerCase().replace('-', ' ').replace('-', '–').replaceAll('0', 'o').replaceAll('1', 'l')}\n`;
  const { id, token } = await phone.post('me/recover', { code: typed, merge: true });
  // It was still open on the phone when the code went in.
  await storeRuns(store, sketchRun({ players: [phone.id] }));

  expect(id).toBe(desk.id);
  for (const api of [desk, apiAt(server.url, token)])
    expect(await api.get('leaderboards/snake/classic')).toMatchObject({
      own: { name: 'Ada', score: 8 },
      total: total - 1,
    });
  expect(await desk.get(`players/${phone.id}`)).toMatchObject({ id: desk.id, totalRuns: 3 });
  expect(await phone.get('me')).toEqual(NOBODY);
  for (const secret of [code, code.replaceAll('-', ''), token])
    expect(isOnDisk(server.dataDir, secret)).toBe(false);
});

test.each([
  ['a name', (guest) => guest.call('PATCH', 'me', { name: 'Bob' })],
  ['a code', (guest) => guest.post('me/recovery-code')],
])('a player with %s is not merged unasked, and a switch leaves them as they are', async (_what, takeIt) => {
  const [ada, bob] = await guests(2);
  await storeRuns(store, sketchRun({ players: [bob.id] }));
  await takeIt(bob);
  const before = await bob.get('me');
  const { code } = await ada.post('me/recovery-code');
  expect(await bob.call('POST', 'me/recover', { code })).toMatchObject({
    status: 409,
    body: { code: 'merge-unconfirmed' },
  });
  const { token } = await bob.post('me/recover', { code, merge: false });
  expect(await apiAt(server.url, token).get('me')).toMatchObject({
    player: { id: ada.id },
    hasRecoveryCode: true,
  });
  expect(await bob.get('me')).toEqual(before);
  expect(await bob.get(`players/${bob.id}`)).toMatchObject({ id: bob.id, totalRuns: 1 });
});

test("signing out ends one device's token, however often it is asked", async () => {
  const [ada] = await guests(1);
  const { token } = await apiAt(server.url).post('me/recover', await ada.post('me/recovery-code'));
  for (const _time of [1, 2]) expect((await ada.call('POST', 'me/sign-out', {})).status).toBe(204);
  expect(await ada.get('me')).toEqual(NOBODY);
  expect((await apiAt(server.url, token).get('me')).player.id).toBe(ada.id);
});

test('a replaced name is left nowhere on the disk', async () => {
  const [ada, bob, cat] = await guests(3);
  for (const [guest, name] of [
    [ada, 'Embarrassing'],
    [bob, 'Superfluous'],
    [cat, 'Impolite'],
  ])
    await guest.call('PATCH', 'me', { name });
  for (const [name, replace] of [
    ['Embarrassing', () => ada.call('PATCH', 'me', { name: 'Ada' })],
    [
      'Superfluous',
      async () => bob.post('me/recover', { ...(await ada.post('me/recovery-code')), merge: true }),
    ],
    // The record keeps it for undo, until its player goes.
    [
      'Impolite',
      async () => {
        await hoofbeat(['moderate', 'rename', cat.id, 'Cat', '--data', server.dataDir]);
        await cat.call('DELETE', 'me');
      },
    ],
  ]) {
    expect(isOnDisk(server.dataDir, name)).toBe(true);
    await replace();
    expect(isOnDisk(server.dataDir, name)).toBe(false);
  }
});

test('a name that is deleted during a backup leaves the disk after it', async () => {
  const [ada] = await guests(1);
  await ada.call('PATCH', 'me', { name: 'Lingering' });
  const backup = await openDatabase(server.dataDir);
  await inSnapshot(backup, async (tx) => {
    await tx.selectFrom('players').select('id').execute();
    expect((await ada.call('DELETE', 'me')).status).toBe(204);
    expect(isOnDisk(server.dataDir, 'Lingering')).toBe(true);
  });
  await backup.destroy();
  await store.write.finishInterrupted();
  expect(isOnDisk(server.dataDir, 'Lingering')).toBe(false);
});

test('a code works until a new one is made', async () => {
  const [ada] = await guests(1);
  const recover = (code: string) => apiAt(server.url).post('me/recover', { code });
  const { code } = await ada.post('me/recovery-code');
  expect([(await recover(code)).id, (await recover(code)).id]).toEqual([ada.id, ada.id]);
  await ada.post('me/recovery-code');
  for (const wrong of [code, '', '-']) expect((await recover(wrong)).code).toBe('unknown-code');
});

test('moving to a fresh player does not wash a rating', async () => {
  const [loser, fresh, other] = await guests(3);
  const game = (...players) => sketchRun({ players: players.map(({ id }) => id) });
  await storeRuns(store, game(other, loser), game(other, loser), game(fresh, other));
  const { score } = (await loser.get('leaderboards/snake/arena')).own;
  await loser.post('me/recover', await fresh.post('me/recovery-code'));
  expect((await fresh.get('leaderboards/snake/arena')).own.score).toBe(score);
});

test('guessing codes is cut short', async () => {
  const api = apiAt((await ownServer({ HOOFBEAT_ROOMS_PER_ADDRESS: '8' })).url);
  const statuses = [];
  while (statuses.length < 3) statuses.push((await api.call('POST', 'me/recover', { code: 'wrong' })).status);
  expect(statuses).toEqual([404, 404, 429]);
});

test('a run that is live when its player deletes their data is not stored', async () => {
  const [ada] = await guests(1);
  const { id } = await ada.post('rooms', { game: 'words', mode: 'solo' });
  const seat = ada.sit('words', id);
  await seat.until(() => seat.connection.shown);
  expect((await ada.call('DELETE', 'me')).status).toBe(204);
  await seat.resign();
  for (const route of [`runs/${id}`, `runs/${id}/replay`])
    await expect.poll(async () => (await apiAt(server.url).call('GET', route)).status).toBe(404);
});

test("deleted data is gone from the answers and the disk, and other people's games stay", async () => {
  const own = await ownServer();
  const [ada, bob] = [await newGuest(own.url), await newGuest(own.url)];
  const solo = await ada.finishRun();
  await ada.post('scores', { run: solo, name: 'Forgettable' });
  await bob.post('scores', { run: await bob.finishRun(), name: 'Memorable' });
  const { id: shared } = await ada.post('rooms', { game: 'words', mode: 'duel' });
  const seats = [ada.sit('words', shared), bob.sit('words', shared)];
  await Promise.all(
    seats.map(({ connection, until }) => until(() => connection.joined?.status.phase === 'playing')),
  );
  await expect.poll(async () => (await ada.get(`rooms/${shared}`)).timeMs).toBeGreaterThan(0);
  expect((await ada.call('DELETE', 'me')).body.code).toBe('game-in-progress');
  await seats[0].resign();
  seats[1].connection.close();

  expect((await ada.call('DELETE', 'me')).status).toBe(204);
  expect(await ada.get('me')).toEqual(NOBODY);
  for (const route of [`players/${ada.id}`, `runs/${solo}`, `runs/${solo}/replay`, `rooms/${solo}`])
    expect((await bob.call('GET', route)).status).toBe(404);
  expect(await bob.get('leaderboards/snake/classic')).toMatchObject({
    entries: [{ rank: 1, name: 'Memorable' }],
    total: 1,
  });
  expect((await bob.get(`runs/${shared}`)).seats).toMatchObject([
    { player: null },
    { player: { id: bob.id } },
  ]);
  for (const route of [`runs/${shared}/replay`, `rooms/${shared}`])
    expect((await bob.call('GET', route)).status).toBe(200);
  expect(['Memorable', 'Forgettable', ada.id].map((text) => isOnDisk(own.dataDir, text))).toEqual([
    true,
    false,
    false,
  ]);
});

test('a winner is rated also when the loser is gone, and keeps it when they go later', async () => {
  const [ada, early, late] = await guests(3);
  const ratingOfAda = async () => (await ada.get('leaderboards/snake/arena')).own.score;
  await early.call('DELETE', 'me');
  await storeRuns(store, sketchRun({ players: [ada.id, early.id] }));
  expect(await ratingOfAda()).toBeGreaterThan(1000);
  await storeRuns(store, sketchRun({ players: [ada.id, late.id] }));
  const rating = await ratingOfAda();
  await late.call('DELETE', 'me');
  expect(await ratingOfAda()).toBe(rating);
});

test('a guest who never played is cleaned away after a week, unless they are back in a room', async () => {
  const DAY_MS = 86_400_000;
  const madeAt = Date.now() - 6 * DAY_MS;
  for (const id of ['idle', 'seated']) await store.write.createPlayers([id, hashToken(id), madeAt]);
  await apiAt(server.url, 'seated').post('rooms', { game: 'snake', mode: 'classic' });
  await expect
    .poll(async () => (await store.read.findPlayers(['seated']))[0].idleSince)
    .toBeGreaterThan(madeAt);
  const survivorsAfter = async (days: number) => {
    await store.write.cleanAwayGuests(Date.now() + days * DAY_MS);
    return (await store.read.findPlayers(['idle', 'seated'])).map(Boolean);
  };
  expect(await survivorsAfter(0)).toEqual([true, true]);
  expect(await survivorsAfter(2)).toEqual([false, true]);
});

test("an address's new players are bounded by the day, beyond each minute's limit", async () => {
  const app = Fastify().setValidatorCompiler(validatorCompiler).setSerializerCompiler(serializerCompiler);
  await app.register(cookie).register(rateLimit, { store: RequestCounts });
  const limits = limitsFor({ roomsPerAddress: 1, maxRooms: 1 });
  const context = {
    store,
    limits,
    world: { date: Date.now, randomBytes },
    settings: {},
    cookieName: 'token',
  };
  playerRoutes(app, context, guestMaker(app, context));
  let nowMs = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => nowMs);
  onTestFinished(() => clock.mockRestore());
  const ask = async (remoteAddress = '127.0.0.1') =>
    (await app.inject({ method: 'POST', url: '/api/players', remoteAddress })).json().code;
  for (; nowMs < limits.newPlayersPerAddressPerDay * 60_000; nowMs += 60_000)
    expect(await ask()).toBeUndefined();
  expect([await ask(), await ask('127.0.0.2')]).toEqual(['too-many-guests', undefined]);
  nowMs = 86_400_000;
  expect(await ask()).toBeUndefined();
});

test('shared links unfurl with the game, the name and the score, as text', async () => {
  const [ada] = await guests(1);
  const run = sketchRun({ players: [ada.id], scores: [1234] });
  await storeScore(store, run, '"><img src=x> $& =1');
  const { id: room } = await ada.post('rooms', { game: 'snake', mode: 'classic' });
  const name = '&quot;&gt;&lt;img src=x&gt; $&amp; =1';
  const pageAt = async (path: string) => (await fetch(`${server.url}/${path}`)).text();
  for (const [path, score] of [
    [`replays/${run.header.id}`, '1,234'],
    [`rooms/${run.header.id}`, '1,234'],
    [`players/${ada.id}`, '1,234'],
    [`rooms/${room}`, ' 0 '],
  ]) {
    const page = await pageAt(path);
    const shown = [...page.matchAll(/"og:(?:title|description)" content="([^"]*)"/g)]
      .map(([, text]) => text)
      .join();
    for (const part of [name, 'Snake', score]) expect(shown).toContain(part);
    expect(page).not.toContain('<img');
  }
  expect(await pageAt('replays/unknown')).toContain('<title>Hoofbeat</title>');
});
