import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { findFault } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { describe, expect, test } from 'vitest';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { Page } from './page.ts';
import { bootHost, seatPlayers } from './scene.fixture.ts';

const { game } = gameNamed('knight');
const boardOn = ({ connection }: Page, seat: number) => game.rules.scene(connection.shown.state).boards[seat];

test('clients at 20 and 300 ms play to one digest, each seeing their own hop at once and keeping it', async () => {
  const { clock, pages, room, stored } = await seatPlayers('knight', 'versus', {
    roundTripsMs: [20, 300],
    isQuick: true,
  });
  const hops = pages.map((page, seat) => {
    const { connection } = page;
    const send = connection.commit;
    const shown = [];
    connection.commit = (square) => {
      const refusal = send(square);
      const { knight } = boardOn(page, seat);
      shown.push(!refusal && knight.to === square && knight.leftMs === page.timeMs);
      return refusal;
    };
    page.play('person');
    return shown;
  });
  await clock.until(() => !room() && pages.every((page) => page.saved), 'the result', 10 * 60_000);
  await clock.pass(1000);
  const run = await stored();
  expect([run.countsAs, findFault(game, run)]).toEqual(['rated', undefined]);
  expect(digest(pages[0].connection.shown.state)).toBe(digest(pages[1].connection.shown.state));
  for (const [seat, page] of pages.entries()) {
    expect([page.saved, page.connection.desyncs]).toEqual([run.result, 0]);
    expect([hops[seat].length > 100, hops[seat].includes(false)]).toEqual([true, false]);
    // Nothing that the rival did, however late it was heard of, took back a capture.
    const captures = page.cues.filter((cue) => cue.kind === 'capture' && cue.seat === seat);
    const { summary } = boardOn(page, seat);
    expect(captures).toHaveLength(Object.values(summary.captures).reduce((sum, count) => sum + count));
    expect(page.cues.some((cue) => cue.kind === 'sent' && cue.seat !== seat)).toBe(true);
  }
});

describe('a handicap', () => {
  const refusal = (code: string) => expect.objectContaining({ code });
  const livesOn = (page: Page) => [0, 1].map((seat) => boardOn(page, seat).maxLives);

  async function invite() {
    const host = await bootHost();
    const players = [await host.newPlayer(), await host.newPlayer()];
    const room = (id: string) => host.arcade.rooms.live.get(id);
    async function enter(id: string, player) {
      const page = new Page(host.networkTo(id, player), 'knight');
      await host.clock.until(() => page.connection.joined, 'a welcome');
      return page;
    }
    const id = await host.openRoom(players[0], 'knight', 'versus');
    return { host, clock: host.clock, players, room, enter, id, page: await enter(id, players[0]) };
  }

  test('gives a seat more lives, through a crash, in the replay and in the rematch', async () => {
    const { host, clock, players, room, enter, id, page } = await invite();
    room(id).lobby.setHandicap(players[0], 1, '2');
    await clock.pass(1000);
    host.crash();
    await host.start();
    await clock.pass(3000);
    await enter(id, players[1]);
    await clock.until(() => page.connection.phase === 'playing', 'the game');
    expect(livesOn(page)).toEqual([5, 7]);
    await clock.until(() => !room(id), 'the result', 10 * 60_000);
    expect(await host.store.read.findRun(id)).toMatchObject({ places: [2, 1], countsAs: 'unranked' });
    expect(findFault(game, readReplay(await host.store.read.findReplay(id)))).toBeUndefined();
    const last = await host.arcade.requireRoom(id, { address: 'here', player: players[1].id });
    const rematch = await host.arcade.matchmaker.rematch(last, players[1], 'here');
    expect(room(rematch).opening.header.options).toEqual({ handicap1: '2' });
    room(rematch).lobby.setHandicap(players[1], 1, '0');
    expect(room(rematch).opening.header.options).toEqual({});
  });

  test('stays with its player when the seat before them is freed', async () => {
    const { clock, players, room, enter, id, page } = await invite();
    const { lobby } = room(id);
    lobby.setHandicap(players[0], 1, '3');
    page.close();
    await clock.pass(200);
    await enter(id, players[1]);
    lobby.leave(players[0]);
    expect(room(id).opening.header.options).toEqual({ handicap0: '3' });
  });

  test('is refused in a quick match, from a guest, and where there is none such', async () => {
    const { host, players, room, id } = await invite();
    const [ada, bo] = players;
    const { lobby } = room(id);
    expect(() => lobby.setHandicap(bo, 1, '1')).toThrow(refusal('not-the-host'));
    expect(() => lobby.setHandicap(ada, 2, '1')).toThrow(refusal('unknown-seat'));
    expect(() => lobby.setHandicap(ada, 1, '9')).toThrow(refusal('unknown-handicap'));
    const ask = (options?) =>
      host.arcade.matchmaker.quickMatch({ game: 'knight', mode: 'versus', options }, bo, 'here');
    for (const options of [{ handicap0: '1' }, { knight: 'lancer' }])
      expect(() => ask(options)).toThrow(refusal('unknown-option'));
    const quick = room(await ask()).lobby;
    expect(() => quick.setHandicap(bo, 0, '1')).toThrow(refusal('no-handicap'));
  });
});
