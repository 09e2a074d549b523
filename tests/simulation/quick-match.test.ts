import { describe, expect, test } from 'vitest';
import { waitingFor } from '../../apps/server/src/rooms/matchmaking/waiting.ts';
import { Page } from './page.ts';
import { bootHost, circle } from './scene.fixture.ts';

const DUEL = { game: 'words', mode: 'duel' };
const ARENA = { game: 'snake', mode: 'arena' };

async function arcade(kind = DUEL) {
  const host = await bootHost();
  const { clock } = host;
  const ask = (player, more = {}) => host.arcade.matchmaker.quickMatch({ ...kind, ...more }, player, 'here');
  async function enter(id: string, player, game = kind.game) {
    const page = new Page(host.networkTo(id, player), game);
    await clock.until(() => page.connection.joined, 'a welcome');
    return page;
  }
  async function wait(player, more = {}) {
    const id = await ask(player, more);
    return { id, page: await enter(id, player) };
  }
  return {
    host,
    clock,
    ask,
    enter,
    wait,
    room: (id: string) => host.arcade.rooms.live.get(id),
    seenBy: async (player?) => waitingFor(player?.id, await host.arcade.directory.candidates()),
    newProgram: async () => ({ ...(await host.newPlayer()), program: true }),
    /** Rated games in which one new player beats others, who are new too. */
    async newWinner(wins: number) {
      const winner = await host.newPlayer();
      let rating = 0;
      for (let game = 0; game < wins; game++) {
        const { id } = await wait(winner);
        await clock.pass(31_000);
        const { page } = await wait(await host.newPlayer());
        await clock.until(() => page.connection.phase === 'playing', 'the game');
        page.connection.resign();
        await clock.until(() => !host.arcade.rooms.live.has(id), 'the result');
        rating = (await host.store.read.findRun(id)).seats[0].rating.after;
      }
      return { ...winner, rating };
    },
  };
}

describe('ratings', () => {
  test('a newcomer passes over a far rating that has waited longer, for a near one', async () => {
    const { host, clock, ask, wait, newWinner } = await arcade();
    const strong = await newWinner(4);
    expect(strong.rating).toBeGreaterThan(1300);
    const far = await wait(strong);
    const near = await wait(await host.newPlayer());
    expect(near.id).not.toBe(far.id);
    await clock.pass(40_000);
    expect(await ask(await host.newPlayer())).toBe(near.id);
  });

  test('the gap that is allowed widens by 20 a second, and the one who waits is moved', async () => {
    const { host, clock, ask, wait, room, newWinner } = await arcade();
    const strong = await newWinner(4);
    const dueMs = ((strong.rating - 1000 - 200) / 20) * 1000;
    const far = await wait(strong);
    const newcomer = await host.newPlayer();
    const own = await wait(newcomer);
    await clock.pass(dueMs - 1000);
    expect(await ask(newcomer)).toBe(own.id);
    await clock.pass(1000);
    expect(await ask(newcomer)).toBe(far.id);
    await clock.pass(1000);
    expect(room(own.id)).toBeUndefined();
  });
});

describe('programs', () => {
  test('meet each other and no person, however long all wait', async () => {
    const { host, clock, ask, wait, newProgram } = await arcade();
    const [person, program] = [await host.newPlayer(), await newProgram()];
    const people = await wait(person);
    const programs = await wait(program, { withPrograms: true });
    await clock.pass(60_000);
    expect([await ask(person), await ask(program)]).toEqual([people.id, programs.id]);
    expect(people.id).not.toBe(programs.id);
    expect(await ask(await newProgram())).toBe(programs.id);
  });

  test('meet a person who asks for it, unrated, and who still prefers a person', async () => {
    const { host, ask, wait, room, newProgram } = await arcade();
    const programs = await wait(await newProgram());
    const people = await wait(await host.newPlayer());
    expect(await ask(await host.newPlayer(), { withPrograms: true })).toBe(people.id);
    expect(await ask(await host.newPlayer(), { withPrograms: true })).toBe(programs.id);
    expect(room(programs.id).judgement.countsAs).toBe('unranked');
  });

  test('join several people only if each has asked, and nobody is led to them unasked', async () => {
    const { host, ask, wait, newProgram } = await arcade(ARENA);
    const people = await wait(await host.newPlayer(), { withPrograms: true });
    expect(await ask(await host.newPlayer())).toBe(people.id);
    const programs = await wait(await newProgram());
    expect(programs.id).not.toBe(people.id);
    for (const _ of [3, 4]) expect(await ask(await host.newPlayer())).toBe(people.id);
    expect(await ask(await host.newPlayer(), { withPrograms: true })).toBe(programs.id);
    expect([people.id, programs.id]).not.toContain(await ask(await host.newPlayer()));
  });
});

describe('one who is on call', () => {
  const ON_CALL = { onCall: true };

  test('is shown to others, is called when someone comes, and is seated by answering', async () => {
    const { host, clock, ask, wait, seenBy } = await arcade();
    const [ada, bo] = [await host.newPlayer('Ada'), await host.newPlayer('Bo')];
    const own = await ask(ada, ON_CALL);
    for (let ms = 0; ms < 7 * 60_000; ms += 5000) {
      await clock.pass(5000);
      expect(await ask(ada, ON_CALL)).toBe(own);
    }
    expect(await seenBy()).toMatchObject({ lobbies: [{ ...DUEL, names: ['Ada'] }], calls: [] });
    expect(await seenBy(ada)).toEqual({ lobbies: [], calls: [] });
    const { id, page } = await wait(bo);
    expect([id === own, await ask(ada, ON_CALL)]).toEqual([false, own]);
    expect((await seenBy(ada)).calls).toMatchObject([{ names: ['Bo'] }]);
    expect((await wait(ada)).id).toBe(id);
    await clock.until(() => page.connection.phase === 'countdown', 'the countdown');
    expect([page.connection.joined.status.countsAs, (await seenBy()).lobbies]).toEqual(['rated', []]);
  });

  test('holds up nobody by not answering, also after a crash, and lapses', async () => {
    const { host, clock, ask, wait, room, seenBy } = await arcade();
    const ada = await host.newPlayer();
    const own = await ask(ada, ON_CALL);
    await clock.pass(1000);
    host.crash();
    await host.start();
    const { id, page } = await wait(await host.newPlayer());
    expect([id === own, (await seenBy(ada)).calls.length]).toEqual([false, 1]);
    expect((await wait(await host.newPlayer())).id).toBe(id);
    await clock.pass(200);
    expect([page.connection.phase, (await seenBy(ada)).calls]).toEqual(['countdown', []]);
    await clock.pass(17_000);
    expect([room(own), await host.store.read.findRun(own)]).toEqual([undefined, undefined]);
  });

  test('calls another who is, and the first to answer waits for the second', async () => {
    const { host, ask, wait, seenBy } = await arcade();
    const [ada, bo] = [await host.newPlayer(), await host.newPlayer()];
    const own = await ask(ada, ON_CALL);
    await ask(bo, ON_CALL);
    for (const player of [ada, bo]) expect((await seenBy(player)).calls).toHaveLength(1);
    expect([(await wait(ada)).id, (await seenBy(bo)).calls.length, await ask(bo)]).toEqual([own, 1, own]);
  });

  test('is not called for a program, nor for another dictionary', async () => {
    const { host, ask, wait, seenBy, newProgram } = await arcade();
    const ada = await host.newPlayer();
    await ask(ada, ON_CALL);
    await wait(await newProgram());
    await wait(await host.newPlayer(), { options: { language: 'pt' } });
    expect((await seenBy(ada)).calls).toEqual([]);
  });

  test('leaves a lone run three times at no pause, also across a crash', async () => {
    const { host, clock, enter } = await arcade();
    const ada = await host.newPlayer();
    const page = await enter(await host.openRoom(ada, 'snake', 'classic'), ada, 'snake');
    circle({ host }, page);
    const pauses = [];
    for (let call = 1; call <= 4; call++) {
      await clock.pass(1000);
      page.connection.pause('call');
      await clock.pass(5000);
      if (call === 2) {
        host.crash();
        await host.start();
        await clock.pass(5000);
      }
      expect(page.connection.phase).toBe('paused');
      pauses.push(page.connection.joined.status.pauses);
      page.connection.resume();
    }
    expect(pauses).toEqual([0, 0, 0, 1]);
  });
});
