import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { manifest } from '../../apps/server/src/games/registry.ts';
import { pictureOf } from '../../apps/server/src/sharing/picture.ts';
import { storeRun } from '../browser/replay.fixture.ts';
import { apiAt, newGuest } from './playing.fixture.ts';
import { serverWithStore, sketchRun, storeRuns } from './stored-runs.fixture.ts';

const { server, store } = await serverWithStore();
const anyone = apiAt(server.url);

async function newPlayer(name: string) {
  const guest = await newGuest(server.url);
  await guest.call('PATCH', 'me', { name });
  return guest;
}

const newProgram = () => newGuest(server.url, { program: true });

/** Plays one word, which scores or not, and gives the run's header. */
async function playWord(player, request: object, word = 'cat') {
  const { id } = await player.post('rooms', { game: 'words', ...request });
  const seat = player.sit('words', id);
  await seat.until(() => seat.connection.shown);
  seat.connection.commit(word);
  await seat.resign();
  return seat.connection.joined.header;
}

test('a challenge is answered once, on its own options, and reaches no board', async () => {
  const [ada, bo] = [await newPlayer('Ada'), await newPlayer('Bo')];
  const made = await playWord(ada, { mode: 'solo', options: { language: 'pt' } }, 'gato');
  const [{ id }, again] = await Promise.all([0, 1].map(() => ada.post('challenges', { run: made.id })));
  expect(again.id).toBe(id);
  const request = { game: 'words', mode: 'solo', challenge: id };
  const room = await bo.post('rooms', request);
  await server.restart('SIGKILL');
  expect(await bo.post('rooms', request)).toEqual(room);
  expect((await bo.get(`challenges/${id}`)).you.role).toBe('playing');
  const resumed = bo.sit('words', room.id);
  await resumed.until(() => resumed.connection.shown);
  resumed.connection.resume();
  await resumed.until(() => resumed.connection.commit('gato') === undefined);
  await resumed.resign();
  const later = [await playWord(bo, request, 'casa'), await playWord(ada, request, 'casa')];

  const { answers, score, you } = await ada.get(`challenges/${id}`);
  expect([you.role, answers]).toMatchObject([
    'maker',
    [{ player: { name: 'Bo' }, run: room.id, score, verdict: 'drawn' }],
  ]);
  expect((await ada.get('me/today')).challenges).toMatchObject([{ id, game: 'words', verdict: 'drawn' }]);
  expect(await anyone.get(`runs/${room.id}`)).toMatchObject({
    countsAs: 'contest',
    ranked: false,
    options: { language: 'pt' },
  });
  for (const header of later) expect((await anyone.get(`runs/${header.id}`)).countsAs).toBe('practice');
  const { header } = readReplay(new Uint8Array(await anyone.get(`runs/${room.id}/replay`)));
  expect([header.dealSeed, header.draws[''].length > 0]).toEqual([made.dealSeed, true]);
  expect((await anyone.get('leaderboards/words/solo?language=pt')).entries).toMatchObject([{ run: made.id }]);
  expect(await anyone.get(`players/${bo.id}`)).toMatchObject({ bests: [], progress: {} });
  expect((await bo.post('scores', { run: room.id })).code).toBe('run-unranked');
  expect((await bo.get(`me/tries/${room.id}`)).tries).toEqual([
    { kind: 'challenge', contest: id, number: 1, allowed: 1 },
  ]);
  expect((await ada.get(`me/tries/${room.id}`)).tries).toEqual([]);
});

test("a program only practises on a person's challenge, while anyone answers a program's", async () => {
  const [ada, hal, kit] = [await newPlayer('Ada'), await newProgram(), await newProgram()];
  const challengeBy = async (maker): Promise<string> =>
    (await maker.post('challenges', { run: (await playWord(maker, { mode: 'solo' })).id })).id;
  const answer = async (player, challenge: string) =>
    (await anyone.get(`runs/${(await playWord(player, { mode: 'solo', challenge })).id}`)).countsAs;
  const [ofPerson, ofProgram] = [await challengeBy(ada), await challengeBy(hal)];
  expect(await answer(hal, ofPerson)).toBe('practice');
  expect([await answer(ada, ofProgram), await answer(kit, ofProgram)]).toEqual(['contest', 'contest']);
  expect((await anyone.get(`challenges/${ofPerson}`)).answers).toEqual([]);
  expect((await anyone.get(`challenges/${ofProgram}`)).answers).toHaveLength(2);
});

test("a challenge on today's daily spends the first try, and shows no hidden run", async () => {
  const [ada, bo] = [await newPlayer('Ada'), await newPlayer('Bo')];
  const made = await playWord(ada, { mode: 'daily' });
  const { id } = await ada.post('challenges', { run: made.id });
  const answer = await playWord(bo, { mode: 'daily', challenge: id });
  await playWord(bo, { mode: 'daily' }, 'bin');
  expect([answer.dealSeed, answer.draws]).toEqual([made.dealSeed, undefined]);
  expect(await bo.get(`challenges/${id}`)).toMatchObject({
    isTodaysDaily: true,
    answers: [{ run: answer.id }],
  });
  expect(await bo.get('leaderboards/words/daily?tries=first')).toMatchObject({
    tries: 'first',
    own: { run: answer.id },
  });
  expect(await bo.get('me/today')).toMatchObject({
    streak: { days: 1, hasToday: true },
    firstTries: [{ run: answer.id }],
  });
  expect((await bo.get(`runs/${made.id}/replay`)).code).toBe('hidden-today');
  expect((await anyone.call('GET', `runs/${made.id}/picture.png`)).status).toBe(200);
});

test("an event's try makes no challenge and no picture before the bell", async () => {
  const ada = await newPlayer('Ada');
  const { id: event } = await ada.post('events', { title: 'Cup', game: 'words', mode: 'solo', minutes: 60 });
  await ada.post(`events/${event}/players`, { name: 'Ada' });
  await ada.post(`events/${event}/start`);
  await expect
    .poll(async () => (await ada.get(`events/${event}`)).status, { timeout: 30_000 })
    .toBe('running');
  const { id: run } = await playWord(ada, { mode: 'solo', event });
  expect((await ada.post('challenges', { run })).code).toBe('hidden-in-event');
  expect((await ada.get(`runs/${run}/picture.png`)).code).toBe('hidden-in-event');
});

test('what cannot be a challenge, or a board of first tries, is refused with its cause', async () => {
  const [ada, bo] = [await newPlayer('Ada'), await newPlayer('Bo')];
  const runs = {
    'not-your-run': sketchRun({ players: [bo.id] }),
    'run-not-alone': sketchRun({ players: [ada.id, bo.id] }),
    'no-score': sketchRun({ players: [ada.id], scores: [null], countsAs: 'unranked' }),
    'rules-changed': sketchRun({ players: [ada.id], game: 'knight', mode: 'endless', version: 1 }),
  };
  await storeRuns(store, ...Object.values(runs));
  for (const [code, { header }] of Object.entries(runs))
    expect((await ada.post('challenges', { run: header.id })).code).toBe(code);
  const { id } = await ada.post('challenges', { run: await ada.finishRun() });
  const codes = [
    await ada.post('challenges', { run: 'nothing' }),
    await anyone.get('challenges/nothing'),
    await bo.post('rooms', { game: 'snake', mode: 'classic', challenge: 'nothing' }),
    await bo.post('rooms', { game: 'snake', mode: 'daily', challenge: id }),
    await bo.post('rooms', { game: 'snake', mode: 'classic', challenge: id, event: 'cup' }),
    await anyone.get('leaderboards/snake/classic?tries=first'),
    await anyone.get('leaderboards/snake/daily?tries=first&window=week'),
  ].map(({ code }) => code);
  expect(codes).toEqual([
    'unknown-run',
    'unknown-challenge',
    'unknown-challenge',
    'other-deal',
    'bad-request',
    'no-first-tries',
    'no-first-tries',
  ]);
  expect(await anyone.get('me/today')).toMatchObject({ streak: null, firstTries: [] });
});

test('a link unfurls with its name as text and a PNG, until its run is deleted', async () => {
  const ada = await newPlayer('山田 "<b>" مريم');
  const { id } = await ada.post('challenges', { run: await ada.finishRun() });
  const page = await (await fetch(`${server.url}/challenges/${id}`)).text();
  expect(page).toContain('<meta property="og:title" content="山田 &quot;&lt;b&gt;&quot; مريم scored ');
  const [, url] = page.match(/property="og:image" content="(.*?)"/);
  const picture = await fetch(url);
  expect(picture.headers.get('content-type')).toBe('image/png');
  expect(await sharp(await picture.arrayBuffer()).metadata()).toMatchObject({
    format: 'png',
    width: 1200,
    height: 630,
  });
  await ada.call('DELETE', 'me');
  expect([(await fetch(url)).status, (await anyone.get(`challenges/${id}`)).code]).toEqual([
    404,
    'unknown-challenge',
  ]);
});

test('a picture shows its score, and a run that cannot be played again spoils no other', async () => {
  const broken = sketchRun({ players: [(await newGuest(server.url)).id] });
  await storeRuns(store, broken);
  const { header } = await storeRun(server.dataDir, 'knight', 'endless');
  const [failed, ...pictures] = await Promise.all(
    [broken.header, header, header].map(({ id }) => anyone.call('GET', `runs/${id}/picture.png`)),
  );
  expect([failed.status, ...pictures.map(({ status }) => status)]).toEqual([500, 200, 200]);
  const score = await sharp(pictures[0].body)
    .extract({ left: 88, top: 400, width: 300, height: 140 })
    .toBuffer();
  expect((await sharp(score).stats()).channels[0].mean).toBeGreaterThan(90);
});

test("a picture takes an arcade's name as text, and leaves out one that its font lacks", () => {
  const run = { game: 'snake', mode: 'daily', day: '2027-01-31', scores: [12] };
  expect(pictureOf(run, [], { ...manifest, name: 'Q&A <Клуб>' })).toContain('>Q&amp;A &lt;Клуб&gt;<');
  expect(pictureOf(run, [], { ...manifest, name: 'ゲーム部' })).not.toContain('ゲーム部');
});
