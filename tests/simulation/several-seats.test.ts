import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { expect, test } from 'vitest';
import { SWEEP_EVERY_MS } from '../../apps/server/src/rooms/clock/sweep-schedule.ts';
import { Page } from './page.ts';
import { seatPlayers } from './scene.fixture.ts';

const ROUND_TRIPS_MS = [20, 80, 150, 300];

async function playing(game: string, mode: string, roundTripsMs: number[]) {
  const run = await seatPlayers(game, mode, { roundTripsMs });
  await run.clock.until(
    () => run.pages.every(({ connection }) => connection.phase === 'playing'),
    'the countdown',
  );
  return run;
}

test('four clients at 20 to 300 ms play an arena to one digest, and none has a commit moved', async () => {
  const { host, clock, pages, stored } = await playing('snake', 'arena', ROUND_TRIPS_MS);
  for (const page of pages) page.play();
  await clock.until(() => pages.every(({ saved }) => saved), 'the result', 600_000);
  await clock.pass(500);
  expect(new Set(pages.map(({ connection }) => digest(connection.shown.state))).size).toBe(1);
  const { entries } = await stored();
  expect(entries.length).toBeGreaterThan(100);
  for (const { seat, timeMs, commit } of entries)
    expect(pages[seat].commits).toContainEqual({ timeMs, commit });
  expect(host.counts.desync).toBe(0);
});

test('a late commit lands at the first open time, and its cue plays once', async () => {
  const { clock, network, page, pages, stored } = await playing('snake', 'arena', ROUND_TRIPS_MS);
  const { connection } = page;
  const turn = (connection.shown.state.snakes[0].heading + 1) % 4;
  network.stall(400, ['up']);
  connection.commit(turn);
  expect(connection.shown.state.snakes[0].turns).toEqual([turn]);
  await clock.until(() => pages.every(({ saved }) => saved), 'the snakes to crash');
  const [entry] = (await stored()).entries;
  expect(entry.timeMs - page.commits[0].timeMs).toBeGreaterThan(100);
  expect(connection.corrections).toBeGreaterThan(0);
  expect(page.cues.filter(({ kind }) => kind === 'turn')).toHaveLength(1);
});

test('a player who drops comes back to their seat', async () => {
  const { clock, networks, pages } = await playing('words', 'duel', [40, 40]);
  pages[0].play();
  pages[1].close();
  await clock.pass(25_000);
  expect(pages[0].connection.joined.status.seats.map(({ present }) => present)).toEqual([true, false]);
  const back = new Page(networks[1], 'words').play();
  await clock.pass(20_000);
  expect([back.connection.joined.seat, back.connection.phase]).toEqual([1, 'playing']);
});

test.for([0, 1])('seat %i forfeits after thirty seconds away', async (seat) => {
  const { clock, pages, stored } = await playing('words', 'duel', [40, 40]);
  pages[seat].close();
  await clock.until(() => pages[1 - seat].saved, 'the forfeit', 32_000);
  expect((await stored()).places).toEqual(seat === 0 ? [2, 1] : [1, 2]);
});

test('a rebuilt room stands still at its last seal, and counts down when all are back', async () => {
  const { host, clock, networks, pages, room } = await playing('words', 'duel', [40, 40]);
  await clock.pass(5000);
  const sealedMs = room().summary().timeMs;
  host.crash();
  pages[1].close();
  await host.start();
  await clock.pass(20_000);
  expect([pages[0].connection.phase, pages[0].timeMs]).toEqual(['paused', sealedMs]);
  const back = new Page(networks[1], 'words');
  await clock.pass(2000);
  expect([back.connection.phase, back.timeMs]).toEqual(['countdown', sealedMs]);
  await clock.pass(3000);
  expect(back.connection.phase).toBe('playing');
});

test('after a crash, one who stays away forfeits; if all do, the run counts for nothing', async () => {
  for (const staysAway of [[0], [0, 1]]) {
    const { host, clock, pages, stored, room } = await playing('words', 'duel', [40, 40]);
    await clock.pass(2000);
    host.crash();
    for (const seat of staysAway) pages[seat].close();
    await host.start();
    await clock.until(() => !room(), 'the end', 11 * 60_000);
    expect(await stored()).toMatchObject(staysAway.length === 1 ? { places: [2, 1] } : { ranked: false });
  }
});

test("refused words take nothing from the opponent's time", async () => {
  const { clock, pages, room } = await playing('words', 'duel', [0, 0]);
  const waiting = pages.find(({ connection }) => connection.joined.seat !== connection.shown.state.mover);
  const [fromMs, startMs] = [room().referee.log.timeMs, clock.nowMs];
  for (let word = 0; word < 900; word++) waiting.connection.commit('cat');
  await clock.until(() => waiting.refusals.length === 900, 'the refusals');
  expect(new Set(waiting.refusals)).toEqual(new Set(['not-your-turn']));
  expect(room().referee.log.timeMs - fromMs).toBeLessThan(clock.nowMs - startMs + 2 * SWEEP_EVERY_MS);
});
