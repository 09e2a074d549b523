import { findMismatch } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { describe, expect, test } from 'vitest';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { occupantOf } from '../../apps/server/src/rooms/room/seats.ts';
import { studyReplay } from '../../apps/server/src/sharing/study.ts';
import { readStreak } from '../../apps/server/src/store/streaks.ts';
import { dayOf } from '../../apps/server/src/world.ts';
import type { Host } from './host.ts';
import { Page } from './page.ts';
import { bootHost } from './scene.fixture.ts';

const MINUTE_MS = 60_000;

/** Lets simulated time pass until the answer is there. */
async function whenAnswered<Answer>({ clock }: Host, asking: Promise<Answer>): Promise<Answer> {
  let isDone = false;
  const note = () => {
    isDone = true;
  };
  asking.then(note, note);
  await clock.until(() => isDone, 'an answer');
  return asking;
}

const openDaily = (host: Host, player) => whenAnswered(host, host.openRoom(player, 'snake', 'daily'));

async function sit(host: Host, room: string, player) {
  const page = new Page(host.networkTo(room, player), 'snake');
  await host.clock.until(() => page.connection.joined, 'a welcome');
  return page;
}

async function begin(host: Host, room: string, player) {
  const page = await sit(host, room, player);
  page.connection.resume();
  await host.clock.pass(400);
  page.connection.commit(0);
  await host.clock.pass(400);
  return page;
}

async function resign(host: Host, page: Page) {
  page.connection.resign();
  await host.clock.until(() => page.connection.joined.status.result, 'the result');
  page.close();
}

async function playDaily(host: Host, player) {
  const room = await openDaily(host, player);
  await resign(host, await begin(host, room, player));
  return room;
}

const firstTries = async ({ db }: Host) =>
  (await db.selectFrom('standings').select('run').where('period', 'like', 'f%').execute()).map(
    ({ run }) => run,
  );

describe("a daily's first try", () => {
  test('is the room that every request gets, also after a crash, until it has ended', async () => {
    const host = await bootHost();
    const ada = await host.newPlayer('Ada');
    const [first, again] = await Promise.all([openDaily(host, ada), host.openRoom(ada, 'snake', 'daily')]);
    expect(again).toBe(first);
    host.crash();
    await host.start();
    expect(await openDaily(host, ada)).toBe(first);
    (await begin(host, first, ada)).close();
    await host.clock.pass(10 * MINUTE_MS);
    await host.shutDown();
    await host.start();
    expect(await openDaily(host, ada)).toBe(first);
    await resign(host, await sit(host, first, ada));
    const second = await playDaily(host, ada);
    expect(second).not.toBe(first);
    expect(await host.store.read.findRun(second)).toMatchObject({ countsAs: 'scored' });
    expect(await firstTries(host)).toEqual([first]);
    expect(await host.journaled()).toEqual([]);
  });

  test('is given back if its room is left or resigned with nothing played', async () => {
    const host = await bootHost();
    const ada = await host.newPlayer('Ada');
    const left = await openDaily(host, ada);
    await host.clock.pass(6 * MINUTE_MS);
    const resigned = await openDaily(host, ada);
    await resign(host, await sit(host, resigned, ada));
    const played = await playDaily(host, ada);
    expect(new Set([left, resigned, played]).size).toBe(3);
    expect(await firstTries(host)).toEqual([played]);
  });

  test('cannot be opened under the id of a room that is being dropped, which would take it along', async () => {
    const host = await bootHost();
    const ada = await host.newPlayer('Ada');
    const daily = () => host.arcade.openRoom({ game: 'snake', mode: 'daily' }, ada, 'here', 'one');
    host.arcade.rooms.abandon(
      host.arcade.rooms.live.get(
        await host.arcade.openRoom({ game: 'snake', mode: 'classic' }, ada, 'here', 'one'),
      ),
    );
    await expect(daily()).rejects.toMatchObject({ code: 'room-moving' });
    await host.clock.pass(1000);
    await daily();
    await host.clock.pass(1000);
    expect(await host.store.read.findTries('one')).toHaveLength(1);
  });

  test('counts for the day of its deal, and a streak lasts until a whole UTC day is missed', async () => {
    const host = await bootHost();
    const { clock } = host;
    const ada = await host.newPlayer('Ada');
    const streak = () => readStreak(host.db, ada.id, dayOf(clock.world.date()));
    const skipTo = (date: string) => clock.skip(Date.parse(date) - clock.world.date());
    await playDaily(host, ada);
    skipTo('2027-01-02T23:59:50Z');
    expect(await streak()).toEqual({ days: 1, hasToday: false });
    const late = await sit(host, await openDaily(host, ada), ada);
    await clock.pass(20_000);
    // The new day is played before the old one's run has ended.
    await playDaily(host, ada);
    expect(await streak()).toEqual({ days: 1, hasToday: true });
    late.connection.commit(0);
    await clock.pass(400);
    await resign(host, late);
    expect(await streak()).toEqual({ days: 3, hasToday: true });
    skipTo('2027-01-04T23:59:59Z');
    expect(await streak()).toEqual({ days: 3, hasToday: false });
    clock.skip(1000);
    expect(await streak()).toEqual({ days: 0, hasToday: false });
    await playDaily(host, ada);
    expect(await streak()).toEqual({ days: 1, hasToday: true });
    expect(await firstTries(host)).toHaveLength(4);
  });

  test('is where a challenge on its deal leads after midnight, until it has ended', async () => {
    const host = await bootHost();
    const { clock, store } = host;
    const [ada, bo] = [await host.newPlayer('Ada'), await host.newPlayer('Bo')];
    async function answer(player, run: string) {
      const replay = readReplay(await store.read.findReplay(run));
      const study = studyReplay(gameNamed('snake').game.rules, replay);
      const challenge = await store.write.createChallenge({ id: `of ${run}`, run, ...study });
      const request = { game: 'snake', mode: 'daily', challenge };
      return whenAnswered(host, host.arcade.openRoom(request, player, 'here'));
    }
    const made = await playDaily(host, ada);
    const first = await openDaily(host, bo);
    (await begin(host, first, bo)).close();
    await clock.pass(MINUTE_MS);
    clock.skip(Date.parse('2027-01-02T00:30Z') - clock.world.date());
    const practice = await answer(ada, made);
    await resign(host, await begin(host, practice, ada));
    expect([await answer(bo, made), await answer(bo, practice)]).toEqual([first, first]);
    await resign(host, await sit(host, first, bo));
    expect(await store.read.findTries(await answer(bo, made))).toMatchObject([{ kind: 'challenge' }]);
    expect((await firstTries(host)).sort()).toEqual([made, first].sort());
  });
});

describe('a run on a known deal', () => {
  const open = (host: Host, player, isRequired: boolean) => {
    const kind = { game: 'snake', mode: 'daily', options: {}, seats: 1, meeting: null };
    const deal = { seed: 7, day: '2026-01-01', draws: { '': [5] } };
    const contests = [{ kind: 'event' as const, id: 'cup', tries: 2, isRequired }];
    const plan = { ...kind, occupants: [occupantOf(player)], deal, contests };
    return whenAnswered(host, host.arcade.open(plan, player, 'here'));
  };

  test('counts for its tries alone, and for nothing once they are spent', async () => {
    const host = await bootHost();
    const ada = await host.newPlayer('Ada');
    const runs = [];
    for (const isRequired of [true, true, false]) {
      const room = await open(host, ada, isRequired);
      const page = await begin(host, room, ada);
      expect(await host.arcade.directory.runs()).toEqual([]);
      await resign(host, page);
      runs.push({ ...(await host.store.read.findRun(room)), tries: await host.store.read.findTries(room) });
    }
    expect(runs).toMatchObject([
      { countsAs: 'contest', ending: 'resigned', tries: [{ number: 1, allowed: 2 }] },
      { countsAs: 'contest', tries: [{ number: 2 }] },
      { countsAs: 'practice', tries: [] },
    ]);
    await expect(open(host, ada, true)).rejects.toMatchObject({ code: 'no-tries-left' });
    for (const table of ['scores', 'standings', 'progress', 'streaks'])
      expect(await host.db.selectFrom(table).selectAll().execute()).toEqual([]);
    const replay = readReplay(await host.store.read.findReplay(runs[0].id));
    expect(replay.header.draws).toEqual({ '': [5] });
    expect(findMismatch(gameNamed('snake').game.rules, replay)).toBeUndefined();
  });
});
