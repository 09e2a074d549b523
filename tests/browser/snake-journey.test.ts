import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { cellAt, Direction } from '@hoofbeat/shared/helpers/grid.ts';
import { Up } from '@hoofbeat/shared/protocol/frames.ts';
import { MAX_RANKED_PAUSES } from '@hoofbeat/shared/protocol/timing.ts';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { boardReady, button, frames, resultPanel, runIdOf, useSite } from './browser.fixture.ts';
import { letTimePass, roomOf } from './room.fixture.ts';
import { crash, eatFirstApple, lookAtBoard, playSnake, runIntoWall, STEP_MS, stat } from './snake.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.5 });
const at = (column: number, row: number) => cellAt(column, row, 24);
const paused = (page: Page) => page.getByRole('heading', { name: 'Paused' });

async function submitName(page: Page, name: string) {
  await page.getByLabel('Your name').click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type(name);
  await page.keyboard.press('Enter');
}

const ownRow = async (page: Page, mode = 'classic') =>
  (await (await page.request.get(`api/leaderboards/snake/${mode}`)).json()).own;

test('a score goes from key presses to the leaderboard and its replay, and outlives a restart', async () => {
  const page = await site.newVisitor();
  await playSnake(page);
  const id = runIdOf(page);
  await eatFirstApple(page);
  await runIntoWall(page);
  await page.getByRole('heading', { name: 'New best!' }).waitFor();
  const score = await stat(page, 'Score');
  await page.getByLabel('Your name').waitFor();
  const [{ body, apple }] = (await roomOf(page)).scene.snakes;
  await submitName(page, 'Zoë <b>');
  await page.getByText('Rank 1').waitFor();
  await resultPanel(page).getByRole('link', { name: 'Leaderboard' }).click();

  async function watchFromLeaderboard() {
    const row = page.getByRole('row', { name: 'Zoë <b>' });
    expect(await row.locator('.leaderboard-score').textContent()).toBe(String(score));
    expect(await row.getAttribute('aria-current')).toBe('true');
    await row.getByRole('link', { name: 'Watch' }).click();
    await boardReady(page);
    expect(runIdOf(page)).toBe(id);
    await page.getByRole('button', { name: 'Play the replay' }).waitFor();
    await expect
      .poll(async () => [await stat(page, 'Score'), await stat(page, 'Length')])
      .toEqual([score, body.length]);
    await page.keyboard.press('End');
    const colourAt = await lookAtBoard(page);
    expect(body.slice(1).map(colourAt)).not.toContain('floor');
    expect(colourAt(apple.cell)).toBe('red');
  }
  await watchFromLeaderboard();
  await site.server.restart();
  await page.goto('leaderboards/snake/classic');
  await watchFromLeaderboard();
});

test('a refused name says why, and later scores go in by themselves', async () => {
  const page = await site.newVisitor();
  await playSnake(page, { path: 'play/snake/daily' });
  await crash(page);
  await submitName(page, 'x'.repeat(25));
  await page.getByText('at most 24 characters').waitFor();
  await submitName(page, '  山田 ');
  await page.getByText(/^Rank \d/).waitFor();

  await button(page, 'Play again').click();
  await page.getByText('Steer to start').waitFor();
  await boardReady(page);
  await eatFirstApple(page);
  await runIntoWall(page);
  await page.getByText(/^Rank \d/).waitFor();
  expect(await ownRow(page, 'daily')).toMatchObject({ name: '山田', score: await stat(page, 'Score') });
});

test('a best run from before the player had a name goes in with the name', async () => {
  const page = await site.newVisitor();
  await playSnake(page);
  await eatFirstApple(page);
  await runIntoWall(page);
  await page.getByLabel('Your name').waitFor();
  const best = await stat(page, 'Score');
  await page.goto('play/snake/classic');
  await boardReady(page);
  await expect.poll(() => stat(page, 'Best')).toBe(best);
  await crash(page);
  await submitName(page, "O'Brien");
  await page.getByText(/^Rank \d/).waitFor();
  expect((await ownRow(page)).score).toBeGreaterThanOrEqual(best);
});

test('a turn shows before the server has heard of it', async () => {
  const page = await site.newVisitor();
  const wire = await playSnake(page);
  wire.isSilent = true;
  await page.keyboard.press('ArrowUp');
  await letTimePass(page, 4 * STEP_MS);
  expect((await lookAtBoard(page))(at(12, 10))).toBe('green');
  expect((await roomOf(page)).status).toBe('waiting');
});

test('at 300 ms round trip with jitter, the server ends with the result that the page showed', async () => {
  const page = await site.newVisitor();
  let messages = 0;
  const wire = await playSnake(page, { delayMs: () => 100 + ((messages++ * 37) % 100) });
  await eatFirstApple(page);
  await runIntoWall(page);
  const shown = await stat(page, 'Score');
  await page.getByLabel('Your name').waitFor();
  expect((await roomOf(page)).scene.snakes[0].score).toBe(shown);
  expect(wire.sent.map(([kind]) => kind)).not.toContain(Up.desync);
});

test('a reload in mid-run finds the run paused where it was, and carries on', async () => {
  const page = await site.newVisitor();
  await playSnake(page);
  await page.keyboard.press('ArrowUp');
  await letTimePass(page, 4 * STEP_MS);
  await expect.poll(async () => (await roomOf(page)).timeMs).toBe(4 * STEP_MS);
  await page.reload();
  await boardReady(page);
  await page.getByRole('button', { name: 'Resume P' }).click();
  await paused(page).waitFor({ state: 'detached' });
  await crash(page);
  expect((await roomOf(page)).scene.snakes[0].body[0]).toBe(at(23, 8));
});

test('turns that the server never got outlive a reload', async () => {
  const page = await site.newVisitor();
  const wire = await playSnake(page);
  wire.isSilent = true;
  for (const key of ['ArrowUp', 'ArrowLeft']) {
    await page.keyboard.press(key);
    await letTimePass(page, 3 * STEP_MS);
  }
  expect(await roomOf(page)).toMatchObject({ timeMs: 0 });
  await wire.hangUp();
  wire.isSilent = false;
  await page.reload();
  await paused(page).waitFor();
  await expect.poll(() => roomOf(page)).toMatchObject({ timeMs: 6 * STEP_MS });
  expect((await roomOf(page)).scene.snakes[0].body[0]).toBe(at(9, 9));
});

test('after a kill -9 a run carries on without a reload, with the turns from before and during the outage', async () => {
  const page = await site.newVisitor();
  await playSnake(page);
  await page.keyboard.press('ArrowUp');
  await letTimePass(page, 4 * STEP_MS);
  await expect.poll(async () => (await roomOf(page)).timeMs).toBe(4 * STEP_MS);
  await site.server.kill('SIGKILL');
  const offline = page.getByText('Reconnecting');
  await offline.waitFor();
  await page.keyboard.press('ArrowLeft');
  await site.server.start();
  // The page dials again by its held clock.
  await letTimePass(page, 2 * STEP_MS);
  await offline.waitFor({ state: 'detached' });
  await runIntoWall(page);
  await page.getByLabel('Your name').waitFor();
  const { entries } = readReplay(await (await page.request.get(`api/runs/${runIdOf(page)}/replay`)).body());
  expect(entries).toMatchObject([
    { timeMs: 0, commit: Direction.up },
    { timeMs: 4 * STEP_MS, commit: Direction.left },
  ]);
});

test('a restart before the first move is no score, and a name given in a lobby brings in those before it', async () => {
  const page = await site.newVisitor();
  await playSnake(page, { path: 'play/snake/daily' });
  await crash(page);
  await page.getByLabel('Your name').waitFor();
  await page.goto('play/snake/classic');
  await boardReady(page);
  const unplayed = runIdOf(page);
  await page.getByRole('button', { name: 'Restart' }).click();
  await expect.poll(() => runIdOf(page)).not.toBe(unplayed);

  await page.goto('play/snake/arena');
  await submitName(page, 'Bo');
  await expect.poll(() => ownRow(page, 'daily')).toMatchObject({ name: 'Bo' });
  await page.locator('.roster').getByText('Bo', { exact: true }).waitFor();
  expect(await ownRow(page)).toBeNull();
});

test('the player is told when a pause too many unranks the run', async () => {
  const page = await site.newVisitor();
  await playSnake(page);
  await page.keyboard.press('ArrowUp');
  for (let pauses = 0; pauses <= MAX_RANKED_PAUSES; pauses++) {
    await page.keyboard.press('p');
    await paused(page).waitFor();
    await page.keyboard.press('p');
    await paused(page).waitFor({ state: 'detached' });
  }
  await page.getByText('This run is now unranked').waitFor();
  await crash(page);
  await page.getByText('stays off the leaderboard').waitFor();
  expect(await page.getByLabel('Your name').count()).toBe(0);
});

test('a spectator sees the run and its result, and cannot steer', async () => {
  const player = await site.newVisitor();
  await playSnake(player);
  const spectator = await site.visit(player.url());
  await boardReady(spectator);
  await spectator.getByText('Waiting for the first move').waitFor();
  await spectator.keyboard.press('ArrowUp');
  await frames(spectator);
  await crash(player);
  await resultPanel(spectator).getByText('Hit the wall').waitFor();
  expect((await roomOf(player)).scene.snakes[0].body[0]).toBe(at(23, 12));
  expect(await spectator.getByRole('button', { name: /Play again|Submit|Restart/ }).count()).toBe(0);
});

test('a second tab takes the seat, and the first is told', async () => {
  const first = await site.visit('play/snake/classic');
  await boardReady(first);
  await (await first.context().newPage()).goto(first.url());
  await first.getByText('open in another tab').waitFor();
});

test('a replay pauses, seeks both ways and changes its speed', async () => {
  const page = await site.newVisitor();
  await playSnake(page);
  await eatFirstApple(page);
  await runIntoWall(page);
  await page.getByLabel('Your name').waitFor();
  const { timeMs } = await roomOf(page);
  await page.getByRole('link', { name: 'Watch the replay' }).click();
  const position = page.getByRole('slider', { name: 'Position' });
  const play = page.getByRole('button', { name: 'Play the replay' });
  await page.getByLabel('Speed').selectOption('8');
  await play.waitFor();
  expect(await position.inputValue()).toBe(String(timeMs));

  // From the end, the first press starts it over and the second pauses it.
  await page.getByLabel('Speed').selectOption('0.25');
  await page.getByLabel('Speed').blur();
  await page.keyboard.press('Space');
  await page.keyboard.press('Space');
  await position.fill(String(timeMs));
  await expect.poll(() => stat(page, 'Score')).toBeGreaterThan(0);
  await position.fill('100');
  await expect.poll(() => stat(page, 'Score')).toBe(0);
  expect((await lookAtBoard(page))(at(11, 12))).toBe('green');
  expect(await position.inputValue()).toBe('100');
  await play.click();
  await expect.poll(async () => Number(await position.inputValue())).toBeGreaterThan(100);
});
