import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { findMismatch } from '@hoofbeat/shared/engine/replay.ts';
import { encodeFrame, Up } from '@hoofbeat/shared/protocol/frames.ts';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { callOffRoom, listFailedRooms } from '../../apps/server/src/store/live-rooms.ts';
import { Page } from './page.ts';
import { bootHost, circle, seatPlayers } from './scene.fixture.ts';

const MINUTE_MS = 60_000;
const { rules } = gameNamed('snake').game;
const refusal = (code: string) => ({ code });

async function circling(durationMs: number, options = {}) {
  const run = await seatPlayers('snake', 'classic', options);
  circle(run, run.page);
  await run.clock.pass(durationMs);
  return run;
}

async function finish({ clock, page, stored }) {
  page.connection.resign();
  await clock.until(() => page.saved, 'the result');
  return stored();
}

async function anotherRun(host, player, address = 'here') {
  const id = await host.openRoom(player, 'snake', 'classic', address);
  const page = new Page(host.networkTo(id, player), 'snake');
  circle({ host }, page);
  await host.clock.pass(2000);
  return { id, page, clock: host.clock, stored: () => host.store.read.findRun(id) };
}

/** Seconds of game time that the rules are asked to play from now on. */
function countSecondsPlayed() {
  const advance = vi.spyOn(rules, 'advance');
  onTestFinished(() => advance.mockRestore());
  return () => advance.mock.calls.length;
}

describe('an old room', () => {
  test('is shown to a spectator and rebuilt from its snapshot, and its replay is still whole', async () => {
    const run = await circling(5 * MINUTE_MS + 500);
    const { host, room, log, page } = run;
    const secondsPlayed = countSecondsPlayed();
    room().summary();
    const before = secondsPlayed();
    expect(log().entryCount - log().heldFrom.entryCount).toBeLessThan(page.commits.length / 4);
    host.crash();
    await host.start();
    // Each commit is one more call.
    expect(Math.max(before, secondsPlayed() - before)).toBeLessThan(50);
    await run.clock.pass(3000);
    const stored = await finish(run);
    expect([stored.entries.length, findMismatch(rules, stored)]).toEqual([page.commits.length, undefined]);
  });

  test('shows its sealed state when it has played on since its rebuilding', async () => {
    const { host, clock, id, room, log } = await circling(20_000);
    host.crash();
    await host.start();
    await clock.pass(3000);
    await clock.until(() => log().timeMs > host.seals.get(id).at(-1).timeMs, 'unsealed play');
    const sealed = room().referee.sealer.sealedState();
    expect(host.seals.get(id).at(-1)).toMatchObject({ timeMs: sealed.timeMs, digest: digest(sealed) });
    expect(sealed.timeMs).toBeGreaterThan(20_000);
  });

  test('is rebuilt from its log if its snapshot is damaged, and the event loop gets turns meanwhile', async () => {
    const { host, clock, page, log } = await circling(2 * MINUTE_MS);
    page.connection.pause();
    await clock.pass(2000);
    host.crash();
    await host.db
      .updateTable('room_snapshots')
      .set({ snapshot: Buffer.from('nonsense') })
      .execute();
    const turns = vi.spyOn(clock.world, 'yield');
    const { advance } = rules;
    const slow = vi.spyOn(rules, 'advance').mockImplementation((...values) => {
      clock.skip(1);
      advance(...values);
    });
    await host.start();
    expect(turns.mock.calls.length).toBeGreaterThan(slow.mock.calls.length / 25);
    slow.mockRestore();
    expect(digest(log().timeline.state)).toBe(digest(page.connection.shown.state));
  });
});

describe('a room that fails', () => {
  test('stops alone, is listed, and comes back at a start with mended code', async () => {
    const { host, clock, page, room, players, id } = await circling(3000);
    const other = await anotherRun(host, players[0]);
    room().timeline.state.snakes = null;
    await clock.pass(3000);
    expect([page.connection.failure, other.page.connection.phase]).toEqual(['room-failed', 'playing']);
    expect([host.failures.splice(0).length, await listFailedRooms(host.db)]).toMatchObject([1, [{ id }]]);
    await expect(host.arcade.findRoom(id, { address: 'here' })).rejects.toMatchObject(refusal('room-failed'));
    expect(await host.arcade.directory.roomsOf(players[0].id)).toMatchObject([{ id: other.id }]);
    host.crash();
    await host.start();
    await clock.pass(500);
    expect([room().timeline.state.timeMs > 1000, await listFailedRooms(host.db)]).toEqual([true, []]);
  });

  test('to be rebuilt is listed with the cause, and can be called off', async () => {
    const { host, clock, id } = await circling(40_000);
    host.crash();
    await host.db.updateTable('room_pages').set({ page: '[]' }).execute();
    await host.db.deleteFrom('room_snapshots').execute();
    await host.start();
    await clock.pass(500);
    host.failures.length = 0;
    expect(await listFailedRooms(host.db)).toEqual([
      { id, fault: expect.stringContaining('journal is damaged') },
    ]);
    await callOffRoom(host.db, id);
    expect(await host.journaled()).toEqual([]);
  });

  test('to be stored holds up no other', async () => {
    const { host, clock, page, players, id } = await circling(2000);
    const [along, playing] = [await anotherRun(host, players[0]), await anotherRun(host, players[0])];
    await sql`create trigger rejection before insert on runs when new.id = ${sql.lit(id)}
      begin select raise(abort, 'rejected'); end`.execute(host.db);
    page.connection.resign();
    expect((await finish(along)).countsAs).toBe('scored');
    await clock.until(() => page.connection.failure, 'the room to be stopped');
    await clock.pass(500);
    host.failures.length = 0;
    expect(await listFailedRooms(host.db)).toEqual([{ id, fault: 'the store rejects a run: rejected' }]);
    expect(playing.page.timeMs - host.seals.get(playing.id).at(-1).timeMs).toBeLessThan(2000);
  });
});

test('a game is rebuilt after a seat with the highest sequence number has forfeited', async () => {
  const { host, clock, pages, players, room } = await seatPlayers('snake', 'arena', {
    roundTripsMs: [40, 40, 40, 40],
  });
  await clock.until(() => pages[0].connection.phase === 'playing', 'the countdown');
  pages[0].close();
  const socket = host.arcade.admit(room(), players[0], { send() {}, close() {}, probe() {} });
  socket.receive(encodeFrame([Up.commit, 2 ** 32 - 1, 0, 0]));
  room().referee.pacer.forfeit(0);
  await clock.until(() => host.seals.get(room().id)?.at(-1).timeMs > 500, 'a seal');
  const sealed = host.seals.get(room().id).at(-1);
  expect(room().referee.log.settled[0]).toBe(2 ** 32);
  host.crash();
  await host.start();
  expect(room().timeline.state.timeMs).toBeGreaterThanOrEqual(sealed.timeMs);
});

test('a store that cannot be read at a start marks no room as failed', async () => {
  const { host } = await circling(3000);
  host.crash();
  vi.spyOn(host.store.read, 'readPages').mockRejectedValueOnce(new Error('timed out'));
  await expect(host.start()).rejects.toThrow('timed out');
  await host.start();
  expect([host.arcade.rooms.live.size, await listFailedRooms(host.db)]).toEqual([1, []]);
});

test('a stop that cannot store says so', async () => {
  const { host, clock } = await circling(2500);
  host.disk = 'fails';
  await clock.pass(1500);
  const outcome = host.arcade.rooms.handOver().catch((error) => error.message);
  await clock.pass(1000);
  expect(await outcome).toBe('The disk is full');
});

test('showing ended rooms is rationed by who asks', async () => {
  const run = await circling(15 * MINUTE_MS);
  const { host, id, players } = run;
  await finish(run);
  const find = (address: string, player?: string) => {
    host.arcade.rooms.ended.forget(new Set([players[0].tag]));
    return host.arcade.findRoom(id, { address, player });
  };
  for (let view = 0; view < 17; view++) await find('greedy');
  await expect(find('greedy')).rejects.toMatchObject({ status: 429 });
  for (const room of [await find('another'), await find('greedy', players[0].id)])
    expect(room.phase).toBe('ended');
  await run.clock.pass(5000);
  expect((await find('greedy')).phase).toBe('ended');
});

describe('past a limit', () => {
  test('of a player, their oldest run that they have left ends with its score', async () => {
    const { host, clock, page, players, stored } = await circling(2000, { limits: { roomsPerPlayer: 2 } });
    await anotherRun(host, players[0]);
    await expect(host.openRoom(players[0], 'snake', 'classic')).rejects.toMatchObject(
      refusal('too-many-rooms'),
    );
    page.connection.pause();
    page.close();
    await clock.pass(500);
    await anotherRun(host, players[0]);
    expect(await stored()).toMatchObject({ ending: 'timed-out', countsAs: 'scored' });
  });

  test.for(['roomsPerAddress', 'rooms'])(
    'of %s, a run makes way once it has been left for ten minutes',
    async (limit) => {
      const { host, clock, page, stored } = await circling(2000, { limits: { [limit]: 1 } });
      const newcomer = await host.newPlayer();
      page.close();
      await clock.pass(9 * MINUTE_MS);
      await expect(host.openRoom(newcomer, 'snake', 'classic')).rejects.toThrow();
      await clock.pass(2 * MINUTE_MS);
      await anotherRun(host, newcomer);
      expect(await stored()).toMatchObject({ ending: 'timed-out', countsAs: 'scored' });
    },
  );

  test('of what an address stores in a day, it alone opens no more rooms for a while', async () => {
    const host = await bootHost({ storedBytesPerAddressPerDay: 6000 });
    const player = await host.newPlayer();
    for (let run = 0; run < 3; run++) await finish(await anotherRun(host, player));
    await expect(anotherRun(host, player)).rejects.toMatchObject(refusal('too-much-stored'));
    await anotherRun(host, player, 'elsewhere');
    host.clock.skip(12 * 60 * MINUTE_MS);
    await anotherRun(host, player);
  });
});
