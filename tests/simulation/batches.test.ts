import { expect, test } from 'vitest';
import { Page } from './page.ts';
import { circle, seatPlayers } from './scene.fixture.ts';

async function circlingSnake() {
  const run = await seatPlayers('snake', 'classic');
  const { host, clock, network, id } = run;
  circle(run, run.page);
  await clock.pass(3000);
  /** How many frames go up, and how many different seals come down, in ten seconds. */
  async function traffic() {
    const seals = () => new Set(host.seals.get(id).map(({ timeMs }) => timeMs)).size;
    const before = { up: network.framesUp, seals: seals() };
    await clock.pass(10_000);
    return { up: network.framesUp - before.up, seals: seals() - before.seals };
  }
  /** Waits for a commit that the room will not have for a while. */
  async function holdACommit() {
    const isHeld = () => run.page.commits.length > run.log().entryCount;
    await clock.until(() => !isHeld(), 'a batch');
    await clock.until(isHeld, 'a commit');
    await clock.pass(60);
    if (!isHeld()) await holdACommit();
  }
  return { ...run, connection: run.page.connection, traffic, holdACommit };
}

test('a lone player sends one frame a second, and is sealed every two, until somebody watches', async () => {
  const { host, clock, id, page, log, traffic } = await circlingSnake();
  const alone = await traffic();
  expect(alone.up).toBeLessThanOrEqual(10);
  expect(alone.seals).toBe(5);

  const spectator = new Page(host.networkTo(id, undefined, 40), 'snake');
  await clock.pass(1000);
  expect((await traffic()).seals).toBe(10);
  for (let turns = 0; turns < 5; turns++) {
    const count = page.commits.length + 1;
    await clock.until(() => page.commits.length === count, 'a commit');
    await clock.pass(30);
    expect(log().entryCount).toBe(count);
  }
  expect(spectator.connection.desyncs + spectator.connection.corrections).toBe(0);

  spectator.close();
  await clock.pass(2000);
  expect((await traffic()).up).toBeLessThanOrEqual(10);
  expect(page.connection.joined.status.pauses).toBe(0);
});

test.for(['pause', 'resign', 'close'])('what is held leaves at once on a %s', async (action) => {
  const { clock, connection, page, log, holdACommit } = await circlingSnake();
  await holdACommit();
  const live = log();
  connection[action]();
  const count = page.commits.length;
  await clock.pass(30);
  expect(live.entryCount).toBe(count);
});

test('the commit that starts the clock is not held', async () => {
  const { clock, page, room } = await seatPlayers('snake', 'classic');
  page.connection.commit(0);
  await clock.pass(30);
  expect(room().phase).toBe('playing');
});

test('commits that were held when the socket dropped arrive once, and in order', async () => {
  const { clock, network, connection, page, stored, holdACommit } = await circlingSnake();
  for (let drops = 0; drops < 5; drops++) {
    await holdACommit();
    network.drop();
    await clock.pass(1500);
  }
  connection.resign();
  await clock.until(() => page.saved, 'the result');
  expect((await stored()).entries.map(({ timeMs, commit }) => ({ timeMs, commit }))).toEqual(page.commits);
});
