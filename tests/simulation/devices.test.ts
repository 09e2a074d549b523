import { Connection } from '@hoofbeat/shared/connection/connection.ts';
import { expect, test } from 'vitest';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { Page } from './page.ts';
import { bootHost } from './scene.fixture.ts';

const { game } = gameNamed('words');

test.for([500, 4000, 12_000])(
  'after a sleep of %i ms a device shows the right time within 2 s',
  async (sleptMs) => {
    const host = await bootHost();
    const { clock } = host;
    const players = [await host.newPlayer(), await host.newPlayer()];
    const id = await host.openRoom(players[0], 'words', 'duel');
    const network = host.networkTo(id, players[0]);
    // The steady clock of a device stands still while it sleeps.
    let lostMs = 0;
    let isAsleep = false;
    const sleeper = new Connection({ game, dial: network.dial, now: () => clock.nowMs - lostMs });
    clock.every(33, () => isAsleep || sleeper.update());
    const awake = new Page(host.networkTo(id, players[1]), 'words');
    await clock.until(() => awake.timeMs > 4000, 'some pings');

    isAsleep = true;
    network.stall(sleptMs);
    await clock.pass(sleptMs - 1);
    [isAsleep, lostMs] = [false, sleptMs - 1];
    await clock.pass(2000);
    expect(Math.abs(sleeper.shown.state.timeMs - awake.timeMs)).toBeLessThan(100);
    expect(network.dials).toBe(1);
  },
);

test('a page whose timers run once a minute keeps its socket, and its place in a quick match', async () => {
  const host = await bootHost();
  const player = await host.newPlayer();
  const id = await host.meet([player], 'words', 'duel', true);
  const network = host.networkTo(id, player);
  const hidden = new Connection({ game, dial: network.dial, now: host.clock.world.now });
  host.clock.every(60_000, () => hidden.update());
  await host.clock.pass(10 * 60_000);
  expect([network.dials, await host.meet([await host.newPlayer()], 'words', 'duel', true)]).toEqual([1, id]);
});
