import { requireGame } from '@hoofbeat/builder/definition.ts';
import { MOVE_MS } from '@hoofbeat/shared/engine/measure.ts';
import { findMismatch, findUndeclared } from '@hoofbeat/shared/engine/replay.ts';
import { defineGame } from 'hoofbeat/rules';
import { startRun } from 'hoofbeat/testing';
import { expect, test } from 'vitest';
import { boardOptionsByVersion } from '../../apps/server/src/games/board-options.ts';
import { manifest } from '../../apps/server/src/games/registry.ts';
import { requirePlayableRuns } from '../../apps/server/src/stale-runs.ts';
import { DAY_MS } from '../../apps/server/src/world.ts';
import { Page } from './page.ts';
import { seatPlayers } from './scene.fixture.ts';
import { addGame, smallKinds, sprint } from './small-games.fixture.ts';
import { simulate } from './story.ts';

test.for([0, 1, 2, 3])('each kind of game keeps the promises of the engine, round %i', async (round) => {
  for (const [index, { hosted, mode }] of smallKinds.entries()) {
    const seed = round * smallKinds.length + index;
    const story = `seed ${seed}: ${hosted.game.name} ${mode}`;
    await expect(simulate(seed, smallKinds), story).resolves.toBeTypeOf('number');
  }
});

const boardOf = (host, run) =>
  host.store.read.readLeaderboard({
    kind: run,
    window: 'all',
    day: '2027-01-01',
    offset: 0,
    limit: 10,
    newestVersion: 1,
  });

test('an untimed run goes on past 100 moves, through a crash, and is ranked', async () => {
  const { host, clock, page, log, stored } = await seatPlayers('steps', 'endless');
  for (let move = 0; move < 300; move++) {
    expect(page.connection.commit(1)).toBeUndefined();
    await clock.pass(120);
    if (move !== 150) continue;
    host.crash();
    await host.start();
    await clock.pass(3000);
  }
  await clock.pass(60_000);
  expect(log().timeMs).toBe(300 * MOVE_MS);
  page.connection.resign();
  await clock.until(() => page.saved, 'the result');
  const run = await stored();
  expect(run).toMatchObject({ countsAs: 'scored', untimed: true, scores: [300], durationMs: 300 * MOVE_MS });
  expect([page.connection.corrections, page.connection.desyncs]).toEqual([0, 0]);
  expect(findMismatch(page.connection.shown.rules, run)).toBeUndefined();
});

test('an untimed log grows by at most 20 moves a second, and its salts lead by at most 12 moves', async () => {
  const { clock, page, log, room } = await seatPlayers('steps', 'endless', { roundTripsMs: [2] });
  await clock.pass(60_000);
  let mostAheadMs = 0;
  for (let step = 0; step < 1000; step++) {
    page.connection.commit(1);
    await clock.pass(10);
    mostAheadMs = Math.max(mostAheadMs, room().referee.salts.dealtMs - log().timeMs);
  }
  expect(log().entryCount).toBeGreaterThan(100);
  expect(log().entryCount).toBeLessThanOrEqual(12 + 20 * 10);
  await clock.pass(60_000);
  expect(Math.max(mostAheadMs, room().referee.salts.dealtMs - log().timeMs)).toBeLessThan(12 * MOVE_MS);
});

test('an untimed run waits a day from its last move', async () => {
  const { clock, page, room } = await seatPlayers('steps', 'fewest');
  page.connection.commit(1);
  await clock.pass(10_000);
  page.connection.commit(1);
  await clock.pass(100);
  const { pacer } = room().referee;
  pacer.tick(clock.world.now());
  const movedAtMs = clock.world.now();
  for (let nowMs = movedAtMs; nowMs < movedAtMs + DAY_MS - 5000; nowMs += 2500) pacer.tick(nowMs);
  expect(room().hasEnded).toBe(false);
  for (const afterMs of [-5000, -2500, 0, 2500]) pacer.tick(movedAtMs + DAY_MS + afterMs);
  await clock.until(() => page.saved, 'the result');
  expect(page.saved).toMatchObject({ ending: 'timed-out', scores: [null] });
});

test('the lowest time leads the board, and a trial that is given up is not on it', async () => {
  const { host, clock, page, stored } = await seatPlayers('sprint', 'trial');
  page.connection.commit(1);
  await clock.pass(100);
  page.connection.resign();
  await clock.until(() => page.saved, 'the result');
  const run = await stored();
  expect(run).toMatchObject({ scores: [null], countsAs: 'unranked', lowestWins: true, scoreIsTime: true });

  for (const takesMs of [3000, 1000, 2000]) {
    const player = await host.newPlayer(`In ${takesMs}`);
    const own = new Page(host.networkTo(await host.openRoom(player, 'sprint', 'trial'), player), 'sprint');
    await clock.until(() => own.connection.joined, 'a welcome');
    own.connection.commit(1);
    await clock.pass(takesMs);
    own.connection.commit(500);
    await clock.until(() => own.saved, 'the result');
  }
  expect((await boardOf(host, run)).entries.map(({ name }) => name)).toEqual([
    'In 1000',
    'In 2000',
    'In 3000',
  ]);
});

test('rules that give a time to one who resigns are overruled', async () => {
  const rules = {
    ...sprint.rules,
    resign: (state) => void Object.assign(state, { times: [state.timeMs] }),
    outcome: ({ times }) => (times[0] === null ? undefined : { ending: 'resigned' }),
  };
  addGame({ ...sprint, name: 'careless', rules });
  const { host, clock, page, stored } = await seatPlayers('careless', 'trial');
  page.connection.commit(1);
  await clock.pass(100);
  page.connection.resign();
  await clock.until(() => page.saved, 'the result');
  expect(page.saved.scores).toEqual([null]);
  expect((await boardOf(host, await stored())).total).toBe(0);
});

test('in a race the others run on when one gives up, and each who finishes is on the board', async () => {
  const { host, clock, pages, stored } = await seatPlayers('sprint', 'race', { roundTripsMs: [40, 40, 40] });
  await clock.until(() => pages.every(({ connection }) => connection.phase === 'playing'), 'the start');
  for (const [seat, commit] of [
    [0, null],
    [2, 500],
    [1, 500],
  ]) {
    await clock.pass(1000);
    pages[seat].connection.commit(commit);
  }
  await clock.until(() => pages[1].saved, 'the result');
  const run = await stored();
  expect(run).toMatchObject({ countsAs: 'scored', places: [3, 2, 1] });
  expect((await boardOf(host, run)).entries.map(({ name, score }) => [name, score])).toEqual([
    ['Player 3', run.scores[2]],
    ['Player 2', run.scores[1]],
  ]);
});

test('a seat that resigns places last, whatever places the rules give', () => {
  const outcome = ({ timeMs }) => (timeMs >= 1000 ? { ending: 'time', places: [1, 3, 2] } : undefined);
  const game = defineGame({ ...sprint, modes: { trio: { seats: 3 } }, rules: { ...sprint.rules, outcome } });
  const run = startRun(game, { mode: 'trio', seats: 3 });
  run.resign(0);
  run.advance(1000);
  expect(run.result.places).toEqual([3, 2, 1]);
});

test('a build refuses a race whose rules give a time to one who resigns', () => {
  const resign = (state, seat) => void state.times.splice(seat, 1, state.timeMs);
  const outcome = ({ times }) => (times.includes(null) ? undefined : { ending: 'finished' });
  const game = defineGame({ ...sprint, rules: { ...sprint.rules, resign, outcome } });
  expect(() => requireGame(game, 'game.ts')).toThrow(/mode race.*must give null/);
});

async function finishRace(clock, pages, afterMs: number) {
  await clock.until(() => pages.every(({ connection }) => connection.phase === 'playing'), 'the start');
  await clock.pass(afterMs);
  for (const { connection } of pages) connection.commit(500);
  await clock.until(() => pages[0].saved, 'the result');
}

test("a rematch is on its mode's board, with the options that today's game still has", async () => {
  const { game } = addGame(
    {
      ...sprint,
      name: 'again',
      modes: { race: { ...sprint.modes.race, seats: 2, options: { wind: ['calm'] } } },
      rematchOptions: { first: ['0', '1'] },
    },
    { rematchOptions: () => ({ first: '1' }) },
  );
  const { host, clock, id, players, pages } = await seatPlayers('again', 'race', { roundTripsMs: [40, 40] });
  await finishRace(clock, pages, 3000);
  const last = await host.arcade.requireRoom(id, { address: 'here', player: players[0].id });
  game.modes.race.options = {};

  const next = await host.arcade.matchmaker.rematch(last, players[0], 'here');
  const { header } = host.arcade.rooms.live.get(next).opening;
  expect(findUndeclared(game, header)).toBeUndefined();
  const rematchPages = players.map((player) => new Page(host.networkTo(next, player), 'again'));
  await finishRace(clock, rematchPages, 1000);
  const { 1: options } = await boardOptionsByVersion(game, 'race', 1, header.options);
  expect((await boardOf(host, { ...header, options })).entries.map(({ run }) => run)).toEqual([next, next]);
});

test('a server refuses a version whose mode has changed which score is best', async () => {
  const { game } = addGame({ ...sprint, name: 'turned' });
  const { host, clock, page } = await seatPlayers('turned', 'trial');
  page.connection.commit(500);
  await clock.until(() => page.saved, 'the result');
  const startAs = (fingerprint: string) => {
    manifest.games.turned = { version: 1, fingerprints: { 1: fingerprint } };
    return requirePlayableRuns(host.db).finally(() => delete manifest.games.turned);
  };
  await startAs('first');
  await startAs('alike');
  delete game.modes.trial.lowestWins;
  await expect(startAs('turned')).rejects.toThrow('another lowestWins');
});

test.for([
  ['steps-serverCheck', { shownAtOnce: 1, refusals: ['seven'], shownAfter: 0 }],
  ['steps-predicted', { shownAtOnce: 0, refusals: [], shownAfter: 1 }],
  ['steps-serverCheck-predicted', { shownAtOnce: 0, refusals: ['seven'], shownAfter: 0 }],
])('%s shows a commit as it asks', async ([game, expected]) => {
  const { clock, page } = await seatPlayers(game, 'endless');
  const { connection, refusals } = page;
  connection.commit(7);
  const shownAtOnce = connection.shown.state.moves;
  await clock.until(() => !connection.awaitsAnswer, 'the answer');
  await clock.pass(100);
  expect({ shownAtOnce, refusals, shownAfter: connection.shown.state.moves }).toEqual(expected);
});

test.for([
  ['sprint', 0],
  ['sprint-stampedOnArrival', 100],
])('in %s a commit that travels 100 ms plays %i ms after it was made', async ([game, lateMs]) => {
  const { clock, pages, log } = await seatPlayers(game, 'race', { roundTripsMs: [200, 40, 40] });
  await clock.until(() => pages[0].timeMs > 5000, 'play');
  pages[0].connection.commit(500);
  await clock.pass(1000);
  expect(Math.abs(log().timeline.state.times[0] - pages[0].commits[0].timeMs - lateMs)).toBeLessThan(50);
});

test.for([
  [{ checked: true }, /`checked` is now three fields/],
  [{ serverCheck: true }, /needs a `loadCheck`/],
  [{ predicted: false }, /needs `stampedOnArrival: true`/],
  [{ modes: { alone: {} }, stampedOnArrival: true }, /needs a mode with several seats/],
  [{ modes: { duel: { seats: 2, untimed: true } } }, /"duel" has several seats/],
  [{ modes: { alone: { untimed: true, scoreIsTime: true } } }, /"alone" has no clock/],
  [{ modes: { alone: { ranking: 'rating' } } }, /cannot rank by rating/],
])('a game with %j is refused', ([fields, message]) => {
  expect(() => addGame({ ...sprint, ...fields })).toThrow(message);
});

test('a game that never waits opens paused, and only later pauses are counted', async () => {
  addGame({ ...sprint, name: 'never-waits', rules: { ...sprint.rules, waits: () => false } });
  const { clock, page } = await seatPlayers('never-waits', 'trial');
  const { connection } = page;
  await clock.pass(1000);
  expect([connection.phase, connection.joined.status.pauses]).toEqual(['paused', 0]);
  connection.resume();
  await clock.pass(1000);
  connection.pause();
  await clock.pass(1000);
  expect(connection.joined.status.pauses).toBe(1);
});
