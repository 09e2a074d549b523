import { describe, expect, test } from 'vitest';
import { setBanned } from '../server/sanctions.fixture.ts';
import { Page } from './page.ts';
import { circle, seatPlayers } from './scene.fixture.ts';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

async function rated(game: string, mode: string, seats: number, phase = 'playing') {
  const run = await seatPlayers(game, mode, { roundTripsMs: Array(seats).fill(40), isQuick: true });
  await run.clock.until(() => run.pages.every(({ connection }) => connection.phase === phase), phase);
  return run;
}

async function outcomeOf({ clock, room, stored }, limitMs = 2 * MINUTE_MS) {
  await clock.until(() => !room(), 'the run to be saved', limitMs);
  return stored();
}

const gainsOf = ({ seats }) => seats.map(({ rating }) => rating && Math.sign(rating.after - rating.before));

/** Turns once, and so meets a wall before a snake that goes straight on. */
async function steerIntoWall({ clock }, { connection }: Page) {
  await clock.until(() => connection.phase === 'playing', 'the countdown');
  connection.commit((connection.shown.state.snakes[connection.joined.seat].heading + 3) % 4);
}

const WAYS_TO_LEAVE = {
  'closes the page': (run, seat) => run.pages[seat].close(),
  'loses the network': (run, seat) => run.networks[seat].stall(HOUR_MS),
};

describe.for(Object.keys(WAYS_TO_LEAVE))('one who %s', (way) => {
  test.for([2, 3, 4])(
    'in the countdown of an arena of %i places below all who crash first',
    async (seats) => {
      const run = await rated('snake', 'arena', seats, 'countdown');
      WAYS_TO_LEAVE[way](run, 0);
      for (const page of run.pages.slice(1)) await steerIntoWall(run, page);
      const stored = await outcomeOf(run, 10_000);
      expect(stored).toMatchObject({ countsAs: 'rated', ending: 'forfeited' });
      expect([stored.result.places[0], stored.places[0], gainsOf(stored)[0]]).toEqual([1, seats, -1]);
      await run.clock.pass(100);
      expect(run.pages[1].saved.places).toEqual(stored.places);
    },
  );

  test('after their snake is out keeps their place', async () => {
    const run = await rated('snake', 'arena', 4);
    for (const page of run.pages.slice(2)) page.play('hard');
    await steerIntoWall(run, run.pages[1]);
    await run.clock.until(() => run.pages[0].connection.shown.state.snakes[0].outAtMs, 'the crash');
    WAYS_TO_LEAVE[way](run, 0);
    await run.clock.pass(40_000);
    run.pages[2].connection.resign();
    expect((await outcomeOf(run)).places.slice(0, 2)).toEqual([3, 4]);
  });

  test('cannot be beaten by a resignation', async () => {
    const run = await rated('words', 'duel', 2);
    WAYS_TO_LEAVE[way](run, 0);
    await run.clock.pass(8000);
    run.pages[1].connection.resign();
    expect(await outcomeOf(run)).toMatchObject({ countsAs: 'rated', places: [1, 2], ending: 'resigned' });
  });
});

test('one who reloads just as they win is the winner', async () => {
  const run = await rated('snake', 'arena', 2);
  await steerIntoWall(run, run.pages[1]);
  run.pages[0].close();
  await run.clock.pass(3500);
  new Page(run.networks[0], 'snake');
  expect(await outcomeOf(run)).toMatchObject({ places: [1, 2], ending: 'last-alive' });
});

test('one who left stays a leaver through a restart', async () => {
  const run = await rated('snake', 'arena', 4, 'countdown');
  run.pages[0].close();
  for (const page of run.pages.slice(2)) page.play('hard');
  await steerIntoWall(run, run.pages[1]);
  await run.clock.pass(8000);
  run.host.crash();
  await run.host.start();
  await run.clock.pass(8000);
  run.pages[2].connection.resign();
  expect((await outcomeOf(run)).places).toEqual([4, 3, 2, 1]);
});

describe('a winner who goes while the result waits for two who left', () => {
  async function won() {
    const run = await rated('snake', 'arena', 3);
    for (const page of run.pages) page.play('hard');
    await run.clock.pass(6000);
    expect([0, 1, 2].map((seat) => run.log().isIn(seat))).toEqual([true, true, true]);
    for (const page of run.pages.slice(1)) page.close();
    await run.clock.until(() => run.page.connection.result, 'the win');
    await run.clock.pass(500);
    run.page.close();
    return run;
  }

  test('is rated', async () => {
    expect(await outcomeOf(await won())).toMatchObject({ countsAs: 'rated', places: [1, 2, 2] });
  });

  test('stays the winner if the server crashes and only the others come back', async () => {
    const run = await won();
    await run.clock.pass(1000);
    run.host.crash();
    await run.host.start();
    for (const network of run.networks.slice(1)) new Page(network, 'snake');
    const { countsAs, places } = await outcomeOf(run);
    expect([countsAs, places[0]]).toEqual(['rated', 1]);
  });
});

test('a game that is called off ends, even if the server then stands still', async () => {
  const run = await rated('snake', 'arena', 2);
  run.room().referee.cutShort('called-off');
  await run.host.freeze(5000);
  expect((await outcomeOf(run, 1000)).countsAs).toBe('called-off');
});

describe('an outage', () => {
  test('counts absence from the first return', async () => {
    const { host, clock, pages, networks } = await rated('words', 'duel', 2);
    await clock.pass(2000);
    host.crash();
    for (const page of pages) page.close();
    await host.start();
    await clock.pass(40_000);
    const first = new Page(networks[0], 'words');
    await clock.pass(28_000);
    new Page(networks[1], 'words');
    await clock.pass(5000);
    expect(first.connection.phase).toBe('playing');
  });

  test.for([
    ['a frozen server', ({ host }) => host.freeze(2 * MINUTE_MS)],
    [
      "the server's network",
      ({ networks, clock }) => {
        for (const network of networks) network.stall(2 * MINUTE_MS);
        return clock.pass(2 * MINUTE_MS);
      },
    ],
  ])('of %s stops the clock, and play goes on after it', async ([, suffer]) => {
    const run = await rated('words', 'duel', 2);
    await suffer(run);
    await run.clock.pass(12_000);
    expect(run.pages.map(({ connection }) => connection.phase)).toEqual(['playing', 'playing']);
    expect([run.log().timeMs < 20_000, run.log().entryCount, run.host.counts.desync]).toEqual([true, 0, 0]);
  });

  test('in which the snakes crash calls the game off', async () => {
    const run = await rated('snake', 'arena', 2);
    await steerIntoWall(run, run.pages[1]);
    await run.clock.pass(100);
    for (const network of run.networks) network.stall(MINUTE_MS);
    const stored = await outcomeOf(run);
    expect([stored.countsAs, stored.ending, gainsOf(stored)]).toEqual([
      'called-off',
      'called-off',
      [null, null],
    ]);
  });

  test('that a player does not come back from leaves no loss against a bot', async () => {
    const run = await seatPlayers('words', 'versus-ai');
    run.page.play();
    await run.clock.until(() => run.room().referee?.log.commitCounts[0] > 0, 'a word');
    await run.clock.pass(1500);
    run.host.crash();
    run.page.close();
    await run.host.start();
    expect((await outcomeOf(run, 11 * MINUTE_MS)).countsAs).toBe('called-off');
    expect(
      (await run.host.store.read.readProfile(run.players[0].id, { offset: 0, limit: 1 })).botRecords,
    ).toEqual([]);
  });
});

test.for([
  ['words', 'versus-ai', 'leaves'],
  ['words', 'versus-ai', 'resigns'],
  ['words', 'solo', 'resigns'],
  ['snake', 'classic', 'resigns'],
  ['knight', 'campaign', 'resigns'],
])('%s %s is not kept if its player %s without playing', async ([game, mode, way]) => {
  const { host, clock, page, id, players, room } = await seatPlayers(game, mode);
  await clock.pass(4000);
  if (way === 'leaves') page.close();
  else page.connection.resign();
  await clock.until(() => !room(), 'the end');
  await clock.pass(500);
  const { totalRuns, botRecords } = await host.store.read.readProfile(players[0].id, { offset: 0, limit: 1 });
  expect([await host.store.read.findRun(id), totalRuns, botRecords, await host.journaled()]).toEqual([
    undefined,
    0,
    [],
    [],
  ]);
  if (way === 'resigns')
    expect(page.connection.joined.status).toMatchObject({ countsAs: 'called-off', isKept: false });
});

describe('a commit', () => {
  async function duel() {
    const run = await rated('words', 'duel', 2);
    const seat = run.page.connection.shown.state.mover;
    return { ...run, seat, page: run.pages[seat], network: run.networks[seat], other: run.pages[1 - seat] };
  }

  test('that was entered offline does not play two turns later', async () => {
    const { clock, page, network, other, log } = await duel();
    other.play();
    await clock.pass(17_000);
    network.stall(25_000);
    page.connection.commit('cat');
    await clock.until(() => !page.connection.awaitsAnswer, 'the answer');
    expect([page.refusals, log().timeline.state.turn >= 3]).toEqual([['turn-over'], true]);
    expect(log().timeline.state.plays.map(({ word }) => word)).not.toContain('cat');
  });

  test('whose refusal was lost with its socket is still refused, once', async () => {
    const { clock, page, network } = await duel();
    network.stall(1000, ['down']);
    page.connection.commit('zzzqx');
    await clock.pass(500);
    network.drop();
    await clock.pass(3000);
    network.drop();
    await clock.pass(3000);
    expect([page.refusals, page.connection.awaitsAnswer]).toEqual([['unknown-word'], false]);
  });

  test('that a crash took is refused', async () => {
    const { host, clock, page } = await duel();
    page.connection.commit('cat');
    host.crash();
    await host.start();
    await clock.until(() => !page.connection.awaitsAnswer, 'the answer');
    expect(page.refusals).toEqual(['interrupted']);
  });

  test('does not steer a snake seconds after it was made', async () => {
    const { clock, page, network } = await rated('snake', 'arena', 2, 'playing');
    network.stall(2600, ['up']);
    page.connection.commit(0);
    await clock.pass(2800);
    expect(page.refusals).toEqual(['too-late']);
  });
});

describe('a lone run', () => {
  async function circling(mode = 'classic') {
    const run = await seatPlayers('snake', mode);
    circle(run, run.page);
    await run.clock.pass(3000);
    return run;
  }

  test.for([
    ['both ways', ['up', 'down']],
    ['up', ['up']],
    ['down', ['down']],
  ])('stays ranked on a link that stalls %s for 7 s a minute', async ([, directions]) => {
    const { clock, network, page } = await circling();
    const causes = new Set();
    clock.every(500, () => {
      if (page.connection.phase !== 'paused') return;
      causes.add(page.connection.pauseCause);
      page.connection.resume();
    });
    for (let minute = 0; minute < 15; minute++) {
      network.stall(7000, directions);
      await clock.pass(MINUTE_MS);
    }
    expect([...causes]).toEqual(['connection']);
    expect(page.connection.joined.status).toMatchObject({ phase: 'playing', pauses: 0, countsAs: 'scored' });
  });

  test('pays a pause for a long stop of its connection', async () => {
    const { clock, network, page } = await circling();
    network.stall(2 * MINUTE_MS);
    await clock.pass(2 * MINUTE_MS + 10_000);
    page.connection.resume();
    await clock.pass(1000);
    expect(page.connection.joined.status).toMatchObject({ phase: 'playing', pauses: 1 });
  });

  test.for([false, true])(
    'keeps what was played in a cut through a reload (with a restart: %s)',
    async (restarts) => {
      const { host, clock, network, page, log } = await circling();
      if (restarts) {
        host.disk = 'blocks';
        await clock.pass(20_000);
      }
      network.goSilent();
      await clock.pass(4000);
      const unsealed = JSON.parse(JSON.stringify(page.connection.unsealed()));
      page.close();
      if (restarts) {
        host.crash();
        host.disk = 'works';
        await host.start();
      }
      const reloaded = new Page(network, 'snake', { unsealed });
      await clock.pass(2000);
      expect([reloaded.timeMs, log().timeMs, log().entryCount]).toEqual([
        page.timeMs,
        page.timeMs,
        page.commits.length,
      ]);
      expect([reloaded.connection.phase, reloaded.connection.desyncs]).toEqual(['paused', 0]);
    },
  );

  test('ignores what an old page kept, once it has been played on elsewhere', async () => {
    const { clock, network, page, log } = await circling();
    network.goSilent();
    await clock.pass(3000);
    const unsealed = page.connection.unsealed();
    page.close();
    const elsewhere = new Page(network, 'snake');
    await clock.pass(500);
    elsewhere.connection.resume();
    await clock.pass(300);
    const { heading } = elsewhere.connection.shown.state.snakes[0];
    expect(elsewhere.connection.commit((heading + 3) % 4)).toBeUndefined();
    await clock.pass(200);
    elsewhere.connection.pause();
    elsewhere.close();
    await clock.pass(100);
    const back = new Page(network, 'snake', { unsealed });
    await clock.pass(2000);
    expect([back.timeMs, log().timeMs]).toEqual([elsewhere.timeMs, elsewhere.timeMs]);
  });

  test('waits a day for its player, whatever the restarts, and then reaches the board as timed out', async () => {
    const run = await circling();
    const { host, clock, page, room, id, players } = run;
    page.close();
    await clock.pass(20 * MINUTE_MS);
    for (const downMs of [12 * HOUR_MS, 11 * HOUR_MS + 20 * MINUTE_MS]) {
      host.crash();
      clock.skip(downMs);
      await host.start();
      await clock.pass(5000);
    }
    await clock.pass(18 * MINUTE_MS);
    expect(room().phase).toBe('paused');
    expect(await outcomeOf(run, 3 * MINUTE_MS)).toMatchObject({ ending: 'timed-out', countsAs: 'scored' });
    expect((await host.store.read.readProfile(players[0].id, { offset: 0, limit: 0 })).bests).toMatchObject([
      { run: id, rank: 1 },
    ]);
  });

  test('of a daily counts for its day after midnight, and is hidden until no run of that day can', async () => {
    const run = await seatPlayers('words', 'daily');
    const { host, clock, page, id } = run;
    const { header } = page.connection.joined;
    page.connection.commit('cat');
    await clock.pass(2000);
    clock.skip(13 * HOUR_MS + 58 * MINUTE_MS);
    await clock.pass(10_000);
    page.connection.commit('bin');
    await clock.pass(2000);
    expect([run.log().commitCounts, host.arcade.isHidden(header)]).toEqual([[2], true]);
    await clock.until(() => !host.arcade.isHidden(header), 'the closing');
    page.connection.commit('ten');
    const stored = await outcomeOf(run);
    expect(stored).toMatchObject({ day: '2027-01-01', ending: 'timed-out', countsAs: 'scored' });
    expect(stored.entries.map(({ commit }) => commit)).toEqual(['cat', 'bin', null]);
    const query = { kind: header, window: 'day', day: header.day, offset: 0, limit: 1, newestVersion: 1 };
    expect((await host.store.read.readLeaderboard(query)).entries).toMatchObject([{ run: id }]);
  });

  test('of a daily that closes as a commit arrives ends on the page as on the server', async () => {
    const run = await seatPlayers('snake', 'daily');
    const { clock, page } = run;
    page.connection.commit(0);
    await clock.pass(250);
    expect(page.connection.commit(1)).toBeUndefined();
    // This sends the batch.
    page.connection.pause();
    clock.world.date = () => Date.UTC(2027, 0, 2, 2);
    expect(await outcomeOf(run)).toMatchObject({ ending: 'timed-out' });
    await clock.pass(1000);
    expect([page.refusals, page.connection.desyncs]).toEqual([['run-ended'], 0]);
  });
});

describe('a change to a player', () => {
  test('renames them in a live room, also one that is rebuilt', async () => {
    const { host, clock, pages, players } = await rated('words', 'duel', 2);
    const names = () => pages[1].connection.joined.status.seats.map(({ name }) => name);
    await host.store.write.renamePlayer(players[0].id, 'Ada');
    await clock.pass(1500);
    expect(names()).toEqual(['Ada', 'Player 2']);
    host.crash();
    await host.store.write.renamePlayer(players[0].id, 'Bo');
    await host.start();
    await clock.pass(1500);
    expect(names()).toEqual(['Bo', 'Player 2']);
  });

  test('by a ban forfeits their game, and rates only the other', async () => {
    const run = await rated('words', 'duel', 2);
    await setBanned(run.host.db, run.players[0].id, true);
    const stored = await outcomeOf(run, 2000);
    await run.clock.pass(100);
    expect([run.page.connection.failure, stored.places, gainsOf(stored)]).toEqual([
      'banned',
      [2, 1],
      [null, 1],
    ]);
  });

  test('by deletion closes their lone run, and keeps nothing of it', async () => {
    const { host, clock, page, players, id } = await seatPlayers('snake', 'classic');
    circle({ host }, page);
    await clock.pass(2000);
    await host.store.write.deletePlayer(players[0].id);
    await clock.pass(1500);
    expect([page.connection.failure, await host.store.read.findRun(id), await host.journaled()]).toEqual([
      'abandoned',
      undefined,
      [],
    ]);
  });
});
