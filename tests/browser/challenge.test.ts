import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { axeViolations } from './axe.fixture.ts';
import { boardReady, button, link, PHONE, resultPanel, runIdOf, useSite } from './browser.fixture.ts';
import { roomOf, setOwnPace } from './room.fixture.ts';
import { crashWithNoScore, eatFirstApple, playSnake, runIntoWall, stat } from './snake.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.5 });

const appleOf = async (page: Page): Promise<number> => (await roomOf(page)).scene.snakes[0].apple.cell;

test('two browsers, one a phone, play a challenge from start to finish', async () => {
  const { page: ada } = await site.newPlayer('Ada');
  await playSnake(ada);
  const apple = await appleOf(ada);
  await eatFirstApple(ada);
  await runIntoWall(ada);
  await ada.getByText(/^Rank 1/).waitFor();
  const toBeat = await stat(ada, 'Score');
  await button(ada, 'Challenge a friend').click();
  const url = await ada.getByLabel('The link').inputValue();
  await ada.goto(url);
  await ada.getByText('Nobody has answered yet').waitFor();

  const bo = await site.newVisitor(PHONE);
  await setOwnPace(bo);
  await bo.goto(url);
  await bo.getByRole('heading', { name: /Ada.* challenges you/ }).waitFor();
  expect(await axeViolations(bo)).toEqual([]);
  await bo.getByLabel('Your name').fill('Bo');
  await button(bo, 'Take the challenge').tap();
  await boardReady(bo);
  // Without the address's query, as from the list of runs to continue.
  await bo.goto(`rooms/${runIdOf(bo)}`);
  await boardReady(bo);
  await bo.getByRole('region', { name: 'The race' }).getByText(`of ${toBeat}`).waitFor();
  expect(await appleOf(bo)).toBe(apple);
  await crashWithNoScore(bo);
  await resultPanel(bo)
    .getByText(/Ada.* wins/)
    .waitFor();
  await ada.getByRole('row', { name: /^Bo #\w+ 0/ }).waitFor();

  await button(bo, 'Play again').tap();
  await bo.locator('.room-contest', { hasText: 'Practice against' }).waitFor();
  expect(await appleOf(bo)).toBe(apple);
  await bo.goto(url);
  await bo.getByRole('heading', { name: /Ada.* wins/ }).waitFor();
  await ada.goto('');
  await ada.getByRole('link', { name: /You beat .*Bo.* in Snake Rot/ }).waitFor();
  expect((await (await ada.request.get('api/leaderboards/snake/classic')).json()).total).toBe(1);
});

test('a first try is shared as text, shows on the home page, and stands against a second', async () => {
  const { page } = await site.newPlayer('Cy', PHONE);
  await playSnake(page, { path: 'play/snake/daily' });
  await page.locator('.room-contest', { hasText: 'First try' }).waitFor();
  const first = runIdOf(page);
  await page.goto('play/snake/daily');
  await boardReady(page);
  expect(runIdOf(page)).toBe(first);
  await crashWithNoScore(page);
  await page.getByText('First try: #1 of 1').waitFor();
  await button(page, 'Share the result').tap();
  expect(await page.getByLabel('Your result').inputValue()).toMatch(
    /^Hoofbeat · Snake Rot · Daily · .+\n0 · first try\nhttp:\S+\/challenges\/\w{13}$/,
  );
  await button(page, 'Close').tap();

  await button(page, 'Play again').tap();
  await page.locator('.room-contest', { hasText: 'Another try' }).waitFor();
  await boardReady(page);
  await eatFirstApple(page);
  await runIntoWall(page);
  await page.getByText('Your first try: 0').waitFor();
  await link(page, 'Leaderboard').tap();
  const score = page.locator('#you .leaderboard-score');
  await expect.poll(() => score.textContent()).toBe('0');
  await link(page, "Today's best").tap();
  await expect.poll(async () => Number(await score.textContent())).toBeGreaterThan(0);

  await page.goto('');
  await page.getByText('1 day in a row').waitFor();
  await page.getByText(/^Next deal in/).waitFor();
  await link(page, 'Snake Rot 0').waitFor();
  expect(await axeViolations(page)).toEqual([]);
});
