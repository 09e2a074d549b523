import { expect, test } from 'vitest';
import { apiAt, newGuest } from './playing.fixture.ts';
import { hoofbeat } from './server.fixture.ts';
import { serverWithStore, sketchRun, storeRuns, storeScore } from './stored-runs.fixture.ts';

const { server, store } = await serverWithStore();

const refusal = (status: number, code: string) => ({ status, body: { code, message: expect.any(String) } });

test('a played run goes on its board with the score that the server found, whatever the request says', async () => {
  const ada = await newGuest(server.url);
  const run = await ada.finishRun();
  const [score] = (await ada.get(`runs/${run}`)).scores;
  expect(await ada.call('POST', 'scores', { run, name: 'Ada', score: 9999 })).toEqual(
    refusal(400, 'unknown-field'),
  );
  const answer = await ada.post('scores', { run, name: 'Ada' });
  expect(answer).toEqual({ rank: 1, best: score, isBest: true, ranks: { day: 1, week: 1, all: 1 } });
  await ada.call('PATCH', 'me', { name: 'Ada', score: 9999 });
  for (const method of ['POST', 'PUT', 'PATCH']) {
    for (const route of [`runs/${run}`, `runs/${run}/replay`, 'leaderboards/snake/classic'])
      expect(await ada.call(method, route, { score: 9999 })).toEqual(refusal(404, 'not-found'));
  }
  await server.restart();
  expect((await ada.get('leaderboards/snake/classic')).entries).toMatchObject([
    { rank: 1, name: 'Ada', score, run },
  ]);
  expect(await ada.get(`runs/${run}`)).toMatchObject({ submitted: true, scores: [score] });
});

test('only a finished, ranked run of your own can be submitted', async () => {
  const [ada, bob] = [await newGuest(server.url), await newGuest(server.url)];
  const submit = (run: string, api = ada) => api.call('POST', 'scores', { run, name: 'Ada' });
  const unranked = sketchRun({ players: [ada.id], countsAs: 'unranked' });
  const rated = sketchRun({ players: [bob.id, ada.id] });
  const calledOff = sketchRun({ players: [ada.id], countsAs: 'called-off' });
  await storeRuns(store, unranked, rated, calledOff);
  const bobs = await bob.finishRun();
  const { id: unfinished } = await ada.post('rooms', { game: 'snake', mode: 'classic' });

  expect(await ada.call('POST', 'scores', { name: 'Ada' })).toEqual(refusal(400, 'bad-request'));
  expect(await submit('madeup')).toEqual(refusal(404, 'unknown-run'));
  expect(await submit(unfinished)).toEqual(refusal(409, 'run-unfinished'));
  expect(await submit(bobs)).toEqual(refusal(403, 'not-your-run'));
  expect(await submit(bobs, apiAt(server.url))).toEqual(refusal(401, 'no-player'));
  expect(await submit(unranked.header.id)).toEqual(refusal(409, 'run-unranked'));
  expect(await submit(rated.header.id)).toEqual(refusal(409, 'run-rated'));
  expect(await submit(calledOff.header.id)).toEqual(refusal(409, 'run-unranked'));
  expect((await ada.get('leaderboards/snake/classic')).ownBest).toBeNull();
});

test("a named player's run reaches its board with no request", async () => {
  const ada = await newGuest(server.url);
  await ada.call('PATCH', 'me', { name: 'Ada' });
  const run = await ada.finishRun();
  const { own } = await ada.get('leaderboards/snake/classic');
  expect(own).toMatchObject({ run, name: 'Ada' });
  expect(await ada.post('scores', { run })).toMatchObject({ rank: own.rank, isBest: true });
});

test.each<[string, (guest, run: string) => Promise<unknown>]>([
  ['a rename', (guest) => guest.call('PATCH', 'me', { name: 'Ada' })],
  ['another score', (guest, run) => guest.post('scores', { run, name: 'Ada' })],
  ['a moderator', ({ id }) => hoofbeat(['moderate', 'rename', id, 'Ada', '--data', server.dataDir])],
  [
    'a merge with a named player',
    async (guest) => {
      const named = await newGuest(server.url);
      await named.call('PATCH', 'me', { name: 'Ada' });
      await named.post('me/recover', { ...(await guest.post('me/recovery-code')), merge: true });
    },
  ],
])('a guest sees their own best, and it is listed once they take a name by %s', async (_route, takeName) => {
  const guest = await newGuest(server.url);
  const [best, other] = [9, 4].map((score) => sketchRun({ players: [guest.id], scores: [score] }));
  const { total } = await guest.get('leaderboards/snake/classic');
  await storeRuns(store, best, other);
  expect(await guest.get('leaderboards/snake/classic')).toMatchObject({ own: null, ownBest: 9, total });
  const [unlisted] = (await guest.get(`players/${guest.id}`)).bests;
  expect(unlisted).toMatchObject({ score: 9, isListed: false });

  await takeName(guest, other.header.id);
  expect(await guest.get('leaderboards/snake/classic')).toMatchObject({
    own: { run: best.header.id, name: 'Ada', rank: unlisted.rank },
    total: unlisted.total,
  });
});

test('a called-off game leaves no record against a bot', async () => {
  const ada = await newGuest(server.url);
  await storeRuns(store, sketchRun({ players: [ada.id, { bot: 'hard' }], countsAs: 'called-off' }));
  expect(await ada.get(`players/${ada.id}`)).toMatchObject({
    botRecords: [],
    runs: [{ countsAs: 'called-off' }],
  });
});

test('a Word Duel daily that ends after midnight counts for its day', async () => {
  const ada = await newGuest(server.url);
  const late = sketchRun({
    players: [ada.id],
    game: 'words',
    mode: 'daily',
    day: '2019-01-01',
    endedAt: Date.parse('2019-01-02T00:05Z'),
  });
  await storeRuns(store, late);
  expect(await ada.post('scores', { run: late.header.id, name: 'Ada' })).toMatchObject({ rank: 1 });
  expect((await ada.get('leaderboards/words/daily?day=2019-01-01')).own.run).toBe(late.header.id);
});

test('one run submitted ten times at once is one entry', async () => {
  const ada = await newGuest(server.url);
  const run = await ada.finishRun();
  const { total } = await ada.get('leaderboards/snake/classic');
  const answers = await Promise.all(
    Array.from({ length: 10 }, () => ada.call('POST', 'scores', { run, name: 'Ada' })),
  );
  expect(answers).toMatchObject(Array(10).fill({ status: 200, body: answers[0].body }));
  expect((await ada.get('leaderboards/snake/classic')).total).toBe(total + 1);
});

test('twenty runs of one player are one row: the earliest of their best, with its badges', async () => {
  const ada = await newGuest(server.url);
  const runs = Array.from({ length: 20 }, (_, index) =>
    sketchRun({
      players: [ada.id],
      game: 'knight',
      mode: 'endless',
      scores: [index % 7],
      badges: [`item${index}`],
      endedAt: 1e12 + index,
    }),
  );
  await storeRuns(store, ...runs);
  await Promise.all(
    runs.toReversed().map(({ header }) => ada.post('scores', { run: header.id, name: 'Ada' })),
  );
  expect(await ada.get('leaderboards/knight/endless')).toMatchObject({
    entries: [{ rank: 1, score: 6, run: runs[6]?.header.id, badges: ['item6'] }],
    total: 1,
  });
});

test('a refused name loses no score, and later scores need none', async () => {
  const ada = await newGuest(server.url);
  const [first, second] = await Promise.all([ada.finishRun(), ada.finishRun()]);
  expect(await ada.call('POST', 'scores', { run: first })).toEqual(refusal(400, 'name-required'));
  expect(await ada.call('POST', 'scores', { run: first, name: 'a\u0007b' })).toEqual(
    refusal(400, 'name-invalid'),
  );
  expect((await ada.call('POST', 'scores', { run: first, name: '  山田  Zoë ' })).status).toBe(200);
  expect((await ada.call('POST', 'scores', { run: second })).status).toBe(200);
  expect((await ada.get('leaderboards/snake/classic')).own.name).toBe('山田 Zoë');
});

test('a daily counts for the day of its deal, and past days stay readable', async () => {
  const [ada, bob] = [await newGuest(server.url), await newGuest(server.url)];
  const daily = (player: string, day: string, score: number) =>
    storeScore(store, sketchRun({ players: [player], mode: 'daily', day, scores: [score] }), 'Ada');
  await daily(ada.id, '2020-03-01', 9);
  await daily(bob.id, '2020-03-02', 5);
  expect(await daily(ada.id, '2020-03-02', 3)).toEqual({
    rank: 2,
    best: 3,
    isBest: true,
    ranks: { day: 2, week: 2, all: 1 },
  });
  const scoresOf = async (query: string) =>
    (await ada.get(`leaderboards/snake/daily?${query}`)).entries.map(({ score }) => score);
  expect(await scoresOf('')).toEqual([]);
  expect(await scoresOf('day=2020-03-02')).toEqual([5, 3]);
  expect(await scoresOf('day=2020-03-08&window=week')).toEqual([5, 3]);
  expect(await scoresOf('window=all')).toEqual([9, 5]);
  expect(await ada.get('leaderboards/snake/daily/days')).toMatchObject({
    days: [
      { day: '2020-03-02', total: 2, winner: { player: bob.id } },
      { day: '2020-03-01', total: 1, winner: { player: ada.id } },
    ],
    hasMore: false,
  });
  expect((await ada.get('leaderboards/snake/daily/days?before=2020-03-02')).days).toHaveLength(1);
});

test('each option and each version of the rules has its own board', async () => {
  const ada = await newGuest(server.url);
  await storeScore(
    store,
    sketchRun({ players: [ada.id], game: 'words', mode: 'solo', options: { language: 'pt' } }),
    'Ada',
  );
  expect((await ada.get('leaderboards/words/solo')).total).toBe(0);
  const { total, version } = await ada.get('leaderboards/words/solo?language=pt');
  expect(total).toBe(1);
  const kind = { game: 'words', mode: 'solo', options: { language: 'pt' }, version };
  const later = { window: 'all', day: '2020-01-01', offset: 0, limit: 9, newestVersion: version + 2 };
  expect(await store.read.readLeaderboard({ ...later, kind })).toMatchObject({
    total: 1,
    versions: [version + 2, version],
  });
  expect(
    (await store.read.readLeaderboard({ ...later, kind: { ...kind, version: version + 2 } })).total,
  ).toBe(0);
});

test.each([
  ['chess/classic', 404, 'unknown-game'],
  ['snake/constructor', 404, 'unknown-mode'],
  ['words/versus-ai', 404, 'no-leaderboard'],
  ['snake/classic?version=999', 404, 'unknown-version'],
  ['snake/classic?colour=red', 400, 'unknown-option'],
  ['snake/classic?window=year', 400, 'bad-request'],
  ['snake/classic?limit=101', 400, 'bad-request'],
  ['snake/classic?offset=-1', 400, 'bad-request'],
  ['snake/daily?day=2027-02-30', 400, 'bad-request'],
])('the leaderboard %s is refused', async (route, status, code) => {
  expect(await apiAt(server.url).call('GET', `leaderboards/${route}`)).toEqual(refusal(status, code));
});

test('a game between people moves their ratings once, and others leave them alone', async () => {
  const [ada, bob, cat] = [
    await newGuest(server.url),
    await newGuest(server.url),
    await newGuest(server.url),
  ];
  const duel = (players, more = {}) => sketchRun({ players, game: 'words', mode: 'duel', ...more });
  const first = duel([ada.id, bob.id], { places: [2, 1] });
  await storeRuns(
    store,
    first,
    first,
    duel([ada.id, cat.id], { countsAs: 'unranked' }),
    duel([cat.id, { bot: 'easy' }], { countsAs: 'unranked' }),
    duel([cat.id, bob.id], { countsAs: 'called-off' }),
  );
  await storeRuns(store, first);
  const [lost, won] = (await ada.get(`runs/${first.header.id}`)).seats.map(({ rating }) => rating);
  expect([lost.before, won.before]).toEqual([1000, 1000]);
  expect([lost.after < 1000, won.after > 1000]).toEqual([true, true]);
  expect(await ada.get('leaderboards/words/duel')).toMatchObject({
    ranking: 'rating',
    entries: [
      { player: bob.id, score: won.after, provisional: true },
      { player: ada.id, score: lost.after, provisional: true },
    ],
  });
  for (let games = 2; games <= 10; games++) {
    await storeRuns(store, duel([ada.id, bob.id]));
    expect((await ada.get('leaderboards/words/duel')).own.provisional).toBe(games < 10);
  }
  const { entries } = await ada.get('leaderboards/words/duel');
  expect(entries.map(({ player }) => player)).toEqual([ada.id, bob.id]);
  expect(entries[1].score).toBeLessThan(won.after);
});

test("until its day ends, a hidden run's commits reach only its player", async () => {
  const [ada, bob] = [await newGuest(server.url), await newGuest(server.url)];
  const { id } = await ada.post('rooms', { game: 'words', mode: 'daily' });
  const expectHidden = async () => {
    expect(await bob.call('GET', `rooms/${id}`)).toEqual(refusal(403, 'hidden-today'));
    const { connection, until } = bob.sit('words', id);
    await until(() => connection.failure ?? connection.joined);
    expect(connection.failure).toBe('hidden-today');
  };
  await expectHidden();
  const seat = ada.sit('words', id);
  await seat.until(() => seat.connection.shown);
  seat.connection.commit('cat');
  await seat.resign();
  await expectHidden();
  for (const api of [bob, apiAt(server.url)])
    expect(await api.call('GET', `runs/${id}/replay`)).toEqual(refusal(403, 'hidden-today'));
  expect((await ada.call('GET', `runs/${id}/replay`)).status).toBe(200);

  const past = sketchRun({ players: [ada.id], game: 'words', mode: 'daily', day: '2020-01-01' });
  await storeRuns(store, past);
  expect((await bob.call('GET', `runs/${past.header.id}/replay`)).status).toBe(200);
});

test('two processes that write to one board at once leave every rank right', async () => {
  const guests = await Promise.all(Array.from({ length: 8 }, () => newGuest(server.url)));
  const runOf = (player: string, score: number) =>
    sketchRun({
      players: [player],
      game: 'knight',
      mode: 'campaign',
      boardOptions: { rank: '1' },
      scores: [score],
    });
  await Promise.all(
    guests.flatMap((guest, index) =>
      [0, 1, 2].map(async (attempt) => {
        const run = runOf(guest.id, index + attempt);
        await storeRuns(store, run);
        await Promise.all([
          guest.post('scores', { run: run.header.id, name: 'Ada' }),
          storeScore(store, runOf(guest.id, index + attempt - 1)),
        ]);
      }),
    ),
  );
  for (const [index, guest] of guests.entries())
    expect(await guest.get('leaderboards/knight/campaign')).toMatchObject({
      own: { rank: 8 - index, score: index + 2 },
      total: 8,
    });
});
