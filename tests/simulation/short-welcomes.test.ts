import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { findMismatch } from '@hoofbeat/shared/engine/replay.ts';
import { expect, test } from 'vitest';
import { Page } from './page.ts';
import { circle, seatPlayers } from './scene.fixture.ts';

async function circlingSnake() {
  const run = await seatPlayers('snake', 'classic');
  circle(run, run.page);
  await run.clock.pass(5500);
  return run;
}

test.for(['drop', 'crash', 'handover'])(
  'after a %s a lone player is not sent the state again',
  async (trouble) => {
    const { host, clock, network, page, stored } = await circlingSnake();
    const { connection } = page;
    if (trouble === 'drop') network.drop();
    else {
      await (trouble === 'crash' ? host.crash() : host.shutDown());
      await clock.pass(1500);
      await host.start();
    }
    await clock.pass(8000);
    expect(network.welcomes).toEqual(['whole', 'short']);
    expect([connection.phase, connection.corrections, connection.desyncs]).toEqual(['playing', 0, 0]);
    connection.resign();
    await clock.until(() => page.saved, 'the result');
    const replay = await stored();
    expect(replay.entries).toMatchObject(page.commits);
    expect(findMismatch(connection.shown.rules, replay)).toBeUndefined();
  },
);

test('a page whose run was played on elsewhere asks again, for the whole state', async () => {
  const run = await circlingSnake();
  const { host, clock, id, players, network, page, log } = run;
  page.connection.pause();
  await clock.pass(500);
  page.isFrozen = true;
  network.drop();
  const other = new Page(host.networkTo(id, players[0]), 'snake');
  await clock.until(() => other.connection.joined, 'a welcome');
  other.connection.resume();
  circle(run, other);
  await clock.pass(3000);
  other.connection.pause();
  other.close();
  await clock.pass(500);
  page.isFrozen = false;
  await clock.pass(3000);
  expect(network.welcomes).toEqual(['whole', 'short', 'whole']);
  expect([digest(page.connection.shown.state), page.connection.desyncs]).toEqual([
    digest(log().timeline.state),
    0,
  ]);
});

test('several seats always get the whole state', async () => {
  const { clock, network } = await seatPlayers('snake', 'arena', { roundTripsMs: [40, 40], isQuick: true });
  await clock.until(() => network.host.seals.size > 0, 'a seal');
  const before = network.welcomes.length;
  network.drop();
  await clock.pass(1000);
  expect(network.welcomes.slice(before)).toEqual(['whole']);
});
