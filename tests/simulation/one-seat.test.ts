import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { Track } from '@hoofbeat/shared/engine/log.ts';
import { expect, test, vi } from 'vitest';
import { Page } from './page.ts';
import { circle, seatPlayers } from './scene.fixture.ts';

const MINUTE_MS = 60_000;

async function circlingSnake(options = {}) {
  const run = await seatPlayers('snake', 'classic', options);
  circle(run, run.page);
  await run.clock.pass(3000);
  async function finish(page = run.page) {
    page.connection.resign();
    await run.clock.until(() => page.saved, 'the result');
    return run.stored();
  }
  return { ...run, connection: run.page.connection, finish };
}

const withoutSeats = (entries) => entries.map(({ timeMs, commit }) => ({ timeMs, commit }));

test.for([0, 20, 300, 600])(
  'at a round trip of %i ms a turn shows at once, and is never corrected',
  async (roundTripMs) => {
    const run = await seatPlayers('snake', 'classic', { roundTripsMs: [roundTripMs] });
    const { connection } = run.page;
    connection.commit(0);
    expect(connection.shown.state.snakes[0].turns).toEqual([0]);
    circle(run, run.page);
    await run.clock.pass(2 * MINUTE_MS);
    expect(connection.phase).toBe('playing');
    expect(run.page.timeMs).toBeGreaterThan(2 * MINUTE_MS - 50);
    expect([connection.corrections, connection.desyncs, connection.joined.status.pauses]).toEqual([0, 0, 0]);
  },
);

test('a player plays on through a stall of three seconds, with no pause and no commit lost', async () => {
  const { network, clock, page, connection, finish } = await circlingSnake();
  network.stall(3000);
  await clock.pass(8000);
  expect(page.timeMs).toBeGreaterThan(10_900);
  expect(connection.joined.status.pauses).toBe(0);
  expect(withoutSeats((await finish()).entries)).toEqual(page.commits);
});

test('a link that goes silent loses no commit, and the run is not played on without its player', async () => {
  const { network, clock, page, connection, room, finish } = await circlingSnake();
  network.goSilent();
  await clock.until(() => room().phase === 'paused', 'the room to stop', 7500);
  await clock.until(() => connection.phase === 'paused', 'the page to stop', 1500);
  expect(room().referee.log.timeMs).toBeLessThanOrEqual(3000);
  await clock.until(() => room().referee.log.timeMs === page.timeMs, 'the commits to be sent again');
  expect([connection.pauseCause, connection.joined.status.pauses]).toEqual(['connection', 0]);
  connection.resume();
  await clock.pass(3000);
  expect(connection.phase).toBe('playing');
  expect(withoutSeats((await finish()).entries)).toEqual(page.commits);
});

test('twenty reloads keep the same run, with no commit lost or applied twice', async () => {
  const run = await circlingSnake();
  const pages = [run.page];
  for (let reload = 0; reload < 20; reload++) {
    const old = pages.at(-1);
    old.connection.pause();
    old.close();
    await run.clock.pass(300);
    const page = new Page(run.network, 'snake');
    pages.push(page);
    await run.clock.until(() => page.connection.joined, 'a welcome');
    expect(page.connection.phase).toBe('paused');
    expect(digest(page.connection.shown.state)).toBe(digest(old.connection.shown.state));
    expect(page.cues).toEqual([]);
    page.connection.resume();
    circle(run, page);
    await run.clock.pass(900);
  }
  expect(withoutSeats((await run.finish(pages.at(-1))).entries)).toEqual(
    pages.flatMap(({ commits }) => commits),
  );
});

test('a second socket takes the seat, and the first is told why', async () => {
  const { host, id, players, clock, connection } = await circlingSnake();
  const second = new Page(host.networkTo(id, players[0]), 'snake');
  await clock.pass(10_000);
  expect(connection.failure).toBe('seat-taken');
  expect([second.connection.online, second.connection.joined.seat]).toEqual([true, 0]);
});

test('a reloaded page keeps its seat when the old page dials in just after it', async () => {
  const { host, id, players, clock, page } = await circlingSnake();
  page.close();
  new Page(host.networkTo(id, players[0], 600), 'snake').close();
  const reloaded = new Page(host.networkTo(id, players[0], 20), 'snake');
  await clock.pass(5000);
  expect([reloaded.connection.online, reloaded.connection.failure]).toEqual([true, undefined]);
});

test('a tab that is hidden for minutes stays paused on one socket', async () => {
  const { network, clock, page, connection } = await circlingSnake();
  connection.pause();
  const pausedAtMs = page.timeMs;
  page.isFrozen = true;
  clock.every(MINUTE_MS, () => connection.update());
  await clock.pass(8 * MINUTE_MS);
  page.isFrozen = false;
  await clock.pass(1000);
  expect([connection.phase, page.timeMs, network.dials]).toEqual(['paused', pausedAtMs, 1]);
});

test('the eleventh pause unranks a run, and the player is told at once', async () => {
  const { clock, connection, finish } = await circlingSnake();
  for (let pause = 1; pause <= 11; pause++) {
    connection.pause();
    await clock.pass(200);
    expect(connection.joined.status).toMatchObject({ pauses: pause, ranked: pause <= 10 });
    connection.resume();
    await clock.pass(200);
  }
  expect((await finish()).ranked).toBe(false);
});

test('waiting for the first commit is not a pause, and takes no game time', async () => {
  const { clock, page } = await seatPlayers('snake', 'classic');
  page.connection.pause();
  await clock.pass(20 * MINUTE_MS);
  expect([page.connection.phase, page.timeMs, page.connection.joined.status.pauses]).toEqual([
    'waiting',
    0,
    0,
  ]);
  expect(page.connection.commit(0)).toBeUndefined();
});

test('a clock that runs slow gains a few seconds a stop, and so soon unranks its run', async () => {
  const { clock, page, connection } = await circlingSnake({ speed: 0.5 });
  await clock.until(() => connection.phase === 'paused', 'the server to pause it');
  expect(clock.nowMs - page.timeMs).toBeLessThan(6000);
  clock.every(100, () => connection.resume());
  await clock.until(() => !connection.joined.status.ranked, 'the run to be unranked', 300_000);
});

test('a clock that runs fast gets no further than the salts', async () => {
  const { clock, page, connection } = await circlingSnake({ speed: 2 });
  await clock.until(() => connection.phase === 'paused', 'the salts to run out');
  expect(page.timeMs - clock.nowMs).toBeLessThan(6000);
});

test('a corrupted state is noticed at the next seal, mended and counted', async () => {
  const { host, clock, page, connection, finish } = await circlingSnake();
  connection.shown.state.snakes[0].score = 999;
  await clock.pass(2200);
  expect(connection.shown.state.snakes[0].score).toBeLessThan(999);
  expect([connection.desyncs, host.counts.desync]).toEqual([1, 1]);
  expect(withoutSeats((await finish()).entries)).toEqual(page.commits);
});

test.for([500, 20_000])('a server that is down for %i ms costs no commit and no pause', async (downMs) => {
  const { host, clock, page, connection, finish } = await circlingSnake();
  host.crash();
  await clock.pass(downMs);
  await host.start();
  await clock.until(() => connection.online, 'the reconnect');
  expect(connection.phase).toBe(downMs > 5000 ? 'paused' : 'playing');
  connection.resume();
  await clock.pass(10_000);
  expect([connection.phase, connection.joined.status.pauses]).toEqual(['playing', 0]);
  expect(withoutSeats((await finish()).entries)).toEqual(page.commits);
});

test('a run that outlived two crashes and several compactions of the journal is stored whole', async () => {
  const { host, clock, page, finish } = await circlingSnake();
  for (let crash = 0; crash < 2; crash++) {
    await clock.pass(70_000);
    host.crash();
    await host.start();
  }
  await clock.pass(2000);
  expect(page.timeMs).toBeGreaterThan(140_000);
  expect(withoutSeats((await finish()).entries)).toEqual(page.commits);
});

test.for(['blocks', 'fails', 'lies'])(
  'while the disk %s play goes on, and nothing is called saved',
  async (disk) => {
    const { host, clock, page, connection, room, stored } = await circlingSnake();
    host.disk = disk;
    await clock.pass(30_000);
    expect(connection.phase).toBe('playing');
    expect(room().summary().timeMs).toBeLessThanOrEqual(3000);
    connection.resign();
    const resignedAt = clock.world.date();
    await clock.pass(5000);
    expect([connection.phase, page.saved]).toEqual(['ended', null]);
    host.disk = 'works';
    await clock.until(() => page.saved, 'the result');
    const { entries, endedAt } = await stored();
    expect(withoutSeats(entries)).toEqual(page.commits);
    expect(Date.parse(endedAt) - resignedAt).toBeLessThan(1000);
  },
);

test('a spectator who joins in the middle sees each cue once, is never corrected and cannot commit', async () => {
  const { host, id, clock, page, finish } = await circlingSnake();
  const spectator = new Page(host.networkTo(id, await host.newPlayer(), 300), 'snake');
  await clock.until(() => spectator.connection.joined, 'a welcome');
  const joinedAtMs = spectator.timeMs;
  await clock.pass(30_000);
  expect(page.timeMs - spectator.timeMs).toBeLessThan(2500);
  expect(spectator.connection.commit(0)).toBe('no-seat');
  await finish();
  await clock.pass(3000);
  expect(spectator.cues).toEqual(page.cues.filter(({ atMs }) => atMs > joinedAtMs));
  expect(spectator.connection.corrections).toBe(0);
});

test('samples are stored beside the log, also across a crash', async () => {
  const { host, clock, connection, finish } = await circlingSnake();
  connection.sample(Track.aim, 17);
  await clock.pass(2000);
  host.crash();
  await host.start();
  connection.sample(Track.mark, 0);
  await clock.pass(2000);
  expect((await finish()).samples.map(([, ...rest]) => rest)).toEqual([
    [Track.aim, 17],
    [Track.mark, 0],
  ]);
});

test('a run keeps no more samples than its time allows', async () => {
  const { clock, page, stored } = await seatPlayers('snake', 'classic');
  for (let mark = 0; mark < 300; mark++) {
    page.connection.sample(Track.mark, mark);
    await clock.pass(600);
  }
  page.connection.commit(0);
  page.connection.resign();
  await clock.until(() => page.saved, 'the result');
  expect((await stored()).samples).toHaveLength(100);
});

test('a room in which nobody played is cleaned away, and leaves no run', async () => {
  const { host, id, clock, page } = await seatPlayers('snake', 'classic');
  page.close();
  await clock.pass(6 * MINUTE_MS);
  expect(host.arcade.rooms.live.size).toBe(0);
  expect([await host.store.read.findRun(id), await host.journaled()]).toEqual([undefined, []]);
});

test('one who reaches a room just after it has gone is sent away', async () => {
  const { host, room } = await circlingSnake();
  const gone = room();
  await host.arcade.rooms.letGo();
  const close = vi.fn();
  host.arcade.rooms.attach(gone, { send() {}, probe() {}, close }, 0);
  expect(close).toHaveBeenCalledOnce();
});

test('a commit that the room had at a reconnect, but lost in a crash, is sent again', async () => {
  const { host, network, clock, page, finish } = await circlingSnake();
  host.disk = 'blocks';
  await clock.pass(2000);
  network.drop();
  await clock.pass(1000);
  host.crash();
  host.disk = 'works';
  await host.start();
  await clock.pass(3000);
  expect(withoutSeats((await finish()).entries)).toEqual(page.commits);
});

test('a spectator who joins while a player catches up after a crash is given the salts for it', async () => {
  const { host, id, clock, page, connection, room } = await circlingSnake();
  host.disk = 'blocks';
  await clock.pass(10_000);
  connection.pause();
  host.crash();
  host.disk = 'works';
  await host.start();
  await clock.until(() => room().referee.log.timeMs === page.timeMs, 'the player to catch up');
  const spectator = new Page(host.networkTo(id, undefined, 0), 'snake');
  await clock.until(() => spectator.connection.joined, 'a welcome');
  expect(digest(spectator.connection.shown.state)).toBe(digest(connection.shown.state));
});

test('a dial that was given up and arrives long after the next one does not cost the seat', async () => {
  const { network, clock, connection } = await circlingSnake();
  connection.pause();
  await clock.pass(100);
  network.drop();
  network.stall(12_000);
  await clock.pass(1000);
  network.stall(0);
  await clock.pass(20_000);
  expect([connection.online, connection.failure]).toEqual([true, undefined]);
});

test('a seal that was cut in an empty room is right for one who comes before it is stored', async () => {
  const { host, id, players, clock, page, log } = await circlingSnake();
  await clock.until(() => log().timeMs > host.seals.get(id).at(-1).timeMs, 'unsealed play');
  host.disk = 'blocks';
  page.close();
  await clock.pass(2500);
  const [seals, cutMs] = [host.seals.get(id).length, log().timeMs];
  const next = new Page(host.networkTo(id, players[0]), 'snake');
  await clock.until(() => next.connection.joined, 'a welcome');
  next.connection.resume();
  await clock.until(() => log().timeMs > cutMs, 'more play');
  host.disk = 'works';
  await clock.pass(500);
  expect([host.seals.get(id)[seals].timeMs <= cutMs, next.connection.desyncs]).toEqual([true, 0]);
});
