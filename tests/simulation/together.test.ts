import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { findMismatch } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { describe, expect, test } from 'vitest';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { readLive } from '../../apps/server/src/rooms/matchmaking/waiting.ts';
import { Page } from './page.ts';
import { bootHost, circle } from './scene.fixture.ts';

/** A host with five players, and short ways to do what their pages do. */
async function meet(game: string, mode: string) {
  const host = await bootHost();
  const { clock } = host;
  const players = [];
  while (players.length < 5) players.push(await host.newPlayer());
  const room = (id: string) => host.arcade.rooms.live.get(id);
  const enter = async (id: string, player?) => {
    const page = new Page(host.networkTo(id, player), game);
    await clock.until(() => page.connection.joined, 'a welcome');
    return page;
  };
  return {
    host,
    clock,
    players,
    room,
    enter,
    match: (player, options?) => host.arcade.matchmaker.quickMatch({ game, mode, options }, player, 'here'),
    rematch: async (id: string, player) =>
      host.arcade.matchmaker.rematch(
        await host.arcade.requireRoom(id, { address: 'here', player: player.id }),
        player,
        'here',
      ),
    async invite(count: number) {
      const id = await host.openRoom(players[0], game, mode);
      const pages: Page[] = [];
      for (const player of players.slice(0, count)) pages.push(await enter(id, player));
      return { id, pages, lobby: room(id).lobby };
    },
    untilPhase: (page: Page, phase: string) => clock.until(() => page.connection.phase === phase, phase),
    async stored(id: string) {
      await clock.until(() => !room(id), 'the run to be saved', 11 * 60_000);
      return host.store.read.findRun(id);
    },
  };
}

const statusOf = (page: Page) => page.connection.joined.status;
const seatOf = (page: Page) => page.connection.joined.seat;
const refusal = (code: string) => expect.objectContaining({ code });

describe('an invited room', () => {
  test.for([2, 3, 4])('plays an arena of %i with a bot to a replay that verifies, unrated', async (seats) => {
    const { host, players, invite, room, stored, clock } = await meet('snake', 'arena');
    const { id, pages, lobby } = await invite(seats - 1);
    lobby.addBot(players[0], 'easy');
    room(id).lobby?.start(players[0]);
    pages[0].play('easy');
    const run = await stored(id);
    await clock.pass(500);
    expect(run.ranked).toBe(false);
    expect(run.seats.map(({ bot, rating }) => [bot, rating])).toEqual([
      ...pages.map(() => [null, null]),
      ['easy', null],
    ]);
    const replay = readReplay(await host.store.read.findReplay(id));
    expect([replay.header.seats, findMismatch(gameNamed('snake').game.rules, replay)]).toEqual([
      seats,
      undefined,
    ]);
    for (const page of pages) expect([page.saved, page.connection.desyncs]).toEqual([replay.result, 0]);
  });

  test('starts by itself when full, and a late arrival watches from the middle but cannot commit', async () => {
    const { clock, players, invite, enter, stored } = await meet('words', 'duel');
    const { id, pages } = await invite(2);
    for (const page of pages) page.play('easy');
    await clock.pass(20_000);
    const late = await enter(id, players[2]);
    expect([seatOf(late), late.connection.commit('drum')]).toEqual([null, 'no-seat']);
    expect(late.connection.shown.state.plays.length).toBeGreaterThan(0);
    pages[1].connection.resign();
    expect(await stored(id)).toMatchObject({ ranked: false, places: [1, 2] });
    await clock.pass(500);
    expect(digest(late.connection.shown.state)).toBe(digest(pages[0].connection.shown.state));
  });

  test('closes the gap when its host leaves, and the next person hosts', async () => {
    const { clock, players, invite, untilPhase } = await meet('snake', 'arena');
    const { pages, lobby } = await invite(3);
    lobby.leave(players[0]);
    await clock.pass(200);
    expect(pages.map(seatOf)).toEqual([null, 0, 1]);
    expect(() => lobby.start(players[0])).toThrow(refusal('not-the-host'));
    lobby.sit({ ...players[0], name: 'Zoë' });
    await clock.pass(200);
    expect(pages.map(seatOf)).toEqual([2, 0, 1]);
    expect(statusOf(pages[1]).seats[2]).toMatchObject({ name: 'Zoë', present: true });
    lobby.leave(players[0]);
    lobby.start(players[1]);
    await untilPhase(pages[2], 'playing');
    expect(pages[2].connection.shown.state.snakes).toHaveLength(2);
  });

  test('refuses what only the host may do, and what cannot be done', async () => {
    const { clock, players, invite, enter } = await meet('snake', 'arena');
    const [host, guest] = players;
    const { id, lobby, pages } = await invite(1);
    expect(() => lobby.start(host)).toThrow(refusal('too-few-seats'));
    const page = await enter(id, guest);
    for (const act of [
      () => lobby.addBot(guest, 'easy'),
      () => lobby.remove(guest, 0),
      () => lobby.start(guest),
    ])
      expect(act).toThrow(refusal('not-the-host'));
    expect(() => lobby.remove(host, 1)).toThrow(refusal('seat-in-use'));
    expect(() => lobby.remove(host, 2)).toThrow(refusal('unknown-seat'));
    page.close();
    await clock.pass(200);
    expect(() => lobby.start(host)).toThrow(refusal('player-absent'));
    lobby.addBot(host, 'easy');
    lobby.addBot(host, 'hard');
    expect(() => lobby.addBot(host, 'hard')).toThrow(refusal('no-free-seat'));
    expect(() => lobby.sit(players[2])).toThrow(refusal('no-free-seat'));
    lobby.remove(host, 2);
    lobby.remove(host, 1);
    await clock.pass(200);
    expect(statusOf(pages[0]).seats.map(({ bot }) => bot)).toEqual([null, 'hard']);
  });

  test("frees an absent guest's seat, but keeps its link alive for a host who is away", async () => {
    const { clock, players, invite, enter, room } = await meet('snake', 'arena');
    const { id, pages } = await invite(2);
    pages[1].close();
    await clock.pass(62_000);
    expect(statusOf(pages[0]).seats).toHaveLength(1);
    pages[0].close();
    await clock.pass(240_000);
    expect(seatOf(await enter(id, players[0]))).toBe(0);
    room(id).lobby.leave(players[0]);
    await clock.pass(200);
    expect(room(id)).toBeUndefined();
  });

  test('keeps its seats, bots and host through a crash', async () => {
    const { host, clock, players, invite, room, untilPhase } = await meet('snake', 'arena');
    const { id, pages, lobby } = await invite(2);
    lobby.addBot(players[0], 'hard');
    await clock.pass(500);
    const before = statusOf(pages[1]);
    host.crash();
    await host.start();
    await clock.pass(3000);
    expect([pages[1].connection.online, statusOf(pages[1])]).toEqual([true, before]);
    room(id).lobby.start(players[0]);
    await untilPhase(pages[1], 'playing');
    expect(statusOf(pages[1]).seats.map(({ present }) => present)).toEqual([true, true, true]);
  });

  test('puts nobody out of step by starting while its lobby is being stored', async () => {
    const { host, clock, players, invite, untilPhase } = await meet('snake', 'arena');
    const { pages, lobby } = await invite(1);
    await clock.pass(500);
    host.disk = 'blocks';
    lobby.addBot(players[0], 'easy');
    await clock.pass(500);
    lobby.start(players[0]);
    host.disk = 'works';
    await untilPhase(pages[0], 'playing');
    expect(host.counts.desync).toBe(0);
  });
});

describe('quick match', () => {
  test('pairs those who ask at once, by dictionary, and nobody with themself', async () => {
    const { players, match, room } = await meet('words', 'duel');
    const [a, b, c, d] = players;
    const ids = await Promise.all([
      match(a),
      match(a),
      match(b, { language: 'pt' }),
      match(c),
      match(d),
      match(c),
    ]);
    expect(ids.map((id) => ids.indexOf(id))).toEqual([0, 0, 2, 0, 4, 0]);
    expect(room(ids[0]).opening.occupants.map(({ player }) => player)).toEqual([a.id, c.id]);
  });

  test('leads one who has left the page back to their game, until they are out of it', async () => {
    const { host, clock, players, match, enter, untilPhase } = await meet('snake', 'arena');
    const pages = [];
    for (const player of players.slice(0, 4))
      pages.push((await enter(await match(player), player)).play('hard'));
    const { id } = pages[0].connection.joined.header;
    await untilPhase(pages[0], 'playing');
    pages[0].close();
    expect(await match(players[0])).toBe(id);
    expect(await host.arcade.directory.roomsOf(players[0].id)).toMatchObject([{ id, rated: true }]);
    pages[1].connection.resign();
    await clock.pass(1000);
    expect(await match(players[1])).not.toBe(id);
  });

  test('keeps the place of one whose page has no timers, as in a hidden tab', async () => {
    const { clock, players, match, enter } = await meet('words', 'duel');
    const id = await match(players[0]);
    (await enter(id, players[0])).isFrozen = true;
    await clock.pass(180_000);
    expect(await match(players[1])).toBe(id);
  });

  test('gives no seat by link', async () => {
    const { players, match, enter, room } = await meet('words', 'duel');
    const id = await match(players[0]);
    expect(seatOf(await enter(id, players[1]))).toBeNull();
    expect(() => room(id).lobby.sit(players[1])).toThrow(refusal('no-free-seat'));
  });

  test('brings together two who were kept apart by one who never came', async () => {
    const { clock, players, match, enter, room, untilPhase } = await meet('words', 'duel');
    const first = await match(players[0]);
    await enter(first, players[0]);
    await match(players[1]);
    const second = await match(players[2]);
    const page = await enter(second, players[2]);
    await clock.pass(17_000);
    expect([await match(players[0]), await match(players[2])]).toEqual([second, second]);
    await enter(second, players[0]);
    await untilPhase(page, 'playing');
    expect(room(first)).toBeUndefined();
  });

  test('sends nobody to one who has closed their page', async () => {
    const { clock, players, match, enter, room } = await meet('words', 'duel');
    const id = await match(players[0]);
    (await enter(id, players[0])).close();
    await clock.pass(200);
    expect(await match(players[1])).not.toBe(id);
    await clock.pass(17_000);
    expect(room(id)).toBeUndefined();
  });

  test('waits ten seconds for more, then plays a rated arena with those who came', async () => {
    const { clock, players, match, enter, room, stored } = await meet('snake', 'arena');
    const id = await match(players[0]);
    const page = await enter(id, players[0]);
    await clock.pass(30_000);
    for (const player of players.slice(1, 3)) await enter(await match(player), player);
    const { lobby } = room(id);
    for (const act of [() => lobby.start(players[0]), () => lobby.addBot(players[0], 'easy')])
      expect(act).toThrow(refusal('quick-match'));
    await clock.pass(9000);
    expect(statusOf(page).lobby.startsInMs).toBeGreaterThan(0);
    await clock.pass(2500);
    expect(page.connection.phase).toBe('countdown');
    expect((await stored(id)).seats.map(({ rating }) => rating.provisional)).toEqual([true, true, true]);
  });

  test('is unrated once its player takes bots', async () => {
    const { players, match, enter, room, stored } = await meet('snake', 'arena');
    const id = await match(players[0]);
    (await enter(id, players[0])).play('easy');
    room(id).lobby.addBot(players[0], 'easy');
    const { ranked, seats } = await stored(id);
    expect([ranked, seats.map(({ bot }) => bot)]).toEqual([false, [null, 'easy', 'easy', 'easy']]);
  });

  const ways = {
    'closing the page': (page: Page) => page.close(),
    resigning: (page: Page) => page.connection.resign(),
  };
  const cases = Object.keys(ways).flatMap((way) =>
    ['countdown', 'playing'].flatMap((phase) => [0, 1].map((seat) => ({ way, phase, seat }))),
  );
  test.for(cases)(
    'seat $seat cannot avoid a rated loss by $way in the phase $phase',
    async ({ way, phase, seat }) => {
      const { players, match, enter, room, untilPhase, stored } = await meet('words', 'duel');
      const pages = [];
      for (const player of players.slice(0, 2)) pages.push(await enter(await match(player), player));
      const { id } = pages[0].connection.joined.header;
      await untilPhase(pages[seat], phase);
      expect(room(id).lobby).toBeUndefined();
      ways[way](pages[seat]);
      const { places, seats } = await stored(id);
      expect([places[seat], places[1 - seat]]).toEqual([2, 1]);
      expect(seats[seat].rating.after).toBeLessThan(seats[seat].rating.before);
    },
  );
});

describe('a rematch', () => {
  test('keeps the seats, alternates the first mover whoever asks, and is unrated', async () => {
    const { players, match, enter, rematch, untilPhase, stored, clock } = await meet('words', 'duel');
    let [id] = await Promise.all([match(players[0]), match(players[1])]);
    const games = [];
    for (let game = 0; game < 4; game++) {
      const pages = [await enter(id, players[1])];
      // The other seat is kept, however long its player takes.
      if (game === 1) await clock.pass(120_000);
      pages.unshift(await enter(id, players[0]));
      await untilPhase(pages[0], 'playing');
      await expect(rematch(id, players[0])).rejects.toEqual(refusal('run-unfinished'));
      pages[0].connection.resign();
      const { ranked } = await stored(id);
      games.push([ranked, pages.map(seatOf), pages[0].connection.shown.state.first]);
      await expect(rematch(id, players[2])).rejects.toEqual(refusal('not-your-run'));
      const ids = await Promise.all([rematch(id, players[1]), rematch(id, players[0])]);
      expect(ids[0]).toBe(ids[1]);
      [id] = ids;
    }
    const first = games[0][2];
    expect(games).toEqual([0, 1, 2, 3].map((game) => [game === 0, [0, 1], (first + game) % 2]));
  });

  test('asked of a game whose rematch was played brings its players together, wherever each asks', async () => {
    const { host, players, invite, enter, rematch, room, untilPhase, stored } = await meet('words', 'duel');
    async function playOut(id: string) {
      const pages = [await enter(id, players[0]), await enter(id, players[1])];
      await untilPhase(pages[0], 'playing');
      pages[0].connection.resign();
      await stored(id);
      return id;
    }
    const first = await playOut((await invite(0)).id);
    const second = await playOut(await rematch(first, players[0]));
    const [third, ...same] = await Promise.all([
      rematch(first, players[1]),
      rematch(first, players[0]),
      rematch(second, players[0]),
    ]);
    expect([...same, await host.arcade.matchmaker.findRematch(first)]).toEqual([third, third, third]);
    expect(room(third).lobby.status().meeting).toBe('rematch');
  });

  test('that is given up closes, and can be asked for again', async () => {
    const { host, clock, players, invite, rematch, room, untilPhase, stored } = await meet('words', 'duel');
    const { id, pages } = await invite(2);
    await untilPhase(pages[0], 'playing');
    pages[0].connection.resign();
    await stored(id);
    const next = await rematch(id, players[0]);
    await clock.pass(500);
    room(next).lobby.leave(players[0]);
    await clock.until(() => !room(next), 'the rematch to close');
    expect(await rematch(id, players[1])).toBe(next);
    await clock.pass(500);
    const [{ opening }] = await host.store.read.readLiveRooms([next]);
    expect(JSON.parse(opening).opener).toBe(players[1].id);
  });
});

describe('the live list', () => {
  test('has quick matches, but no invited room and no run that is hidden for the day', async () => {
    const { host, clock, players, invite, match, enter } = await meet('words', 'duel');
    await invite(2);
    const quick = await match(players[2]);
    await enter(quick, players[2]);
    expect(await readLive(host.arcade.directory)).toEqual({
      runs: [],
      lobbies: [
        {
          game: 'words',
          mode: 'duel',
          options: { language: 'en' },
          waiting: 1,
          names: [],
          hasProgram: false,
        },
      ],
    });
    await enter(await match(players[3]), players[3]);
    await enter(quick);
    const solo = await host.openRoom(players[4], 'words', 'solo');
    for (const id of [solo, await host.openRoom(players[4], 'words', 'daily')])
      (await enter(id, players[4])).connection.commit('cat');
    await clock.pass(5000);
    expect(await readLive(host.arcade.directory)).toMatchObject({
      runs: [
        { id: quick, spectators: 1 },
        { id: solo, spectators: 0 },
      ],
      lobbies: [],
    });
  });

  test('holds twenty runs of a game, the most watched first, and none that is over', async () => {
    const { host, clock, players, enter } = await meet('snake', 'classic');
    const pages = new Map<string, Page>();
    for (let count = 0; count < 25; count++) {
      const id = await host.openRoom(players[count % 5], 'snake', 'classic');
      pages.set(id, await enter(id, players[count % 5]));
      circle({ host }, pages.get(id));
    }
    const ids = [...pages.keys()];
    await enter(ids[24]);
    pages.get(ids[0]).connection.resign();
    await clock.pass(1500);
    expect((await host.arcade.directory.runs()).map(({ id }) => id)).toEqual([ids[24], ...ids.slice(1, 20)]);
  });
});
