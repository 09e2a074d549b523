import type { Locator, Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { newGuest } from '../server/playing.fixture.ts';
import { sketchRun, storeIn, storeRuns, storeScore } from '../server/stored-runs.fixture.ts';
import { link, PHONE, useSite } from './browser.fixture.ts';

const site = useSite();

async function openStore() {
  const store = await storeIn(site.server.dataDir);
  onTestFinished(store.close);
  return store;
}

const ranksOn = (page: Page) => () => page.locator('.leaderboard-rank').allTextContents();
const heading = (page: Page, name: string) => page.getByRole('heading', { name, level: 1 });
const isInView = (target: Locator) =>
  target.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  });
const overflowOf = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

test('a board shows the rows around you, pages, and changes its window', async () => {
  const [store, { page, id }] = [await openStore(), await site.newPlayer(undefined, PHONE)];
  for (let score = 100; score > 40; score--) {
    const player = score === 45 ? id : (await newGuest(site.server.url)).id;
    await storeScore(
      store,
      sketchRun({
        players: [player],
        scores: [score],
        endedAt: Date.parse(score > 42 ? '2020-01-01' : '2020-01-02'),
      }),
      'W'.repeat(24),
    );
  }
  await page.goto('leaderboards/snake/classic');
  await expect
    .poll(async () => (await ranksOn(page)()).slice(-6))
    .toEqual(['50', '54', '55', '56', '57', '58']);
  await expect.poll(() => overflowOf(page)).toBe(0);
  await page.locator('.player-link').first().focus();
  for (let stop = 0; stop < 40; stop++) {
    await page.keyboard.press('Tab');
    const [focused, own] = await Promise.all(
      [':focus', '#you'].map((part) => page.locator(part).boundingBox()),
    );
    expect(focused.y + focused.height, 'the focus is above your own row').toBeLessThan(own.y);
  }
  await link(page, 'Go to your page of the list').click();
  await page.getByText('51 to 60 of 60').waitFor();
  expect(await page.locator('tr[aria-current="true"] .leaderboard-score').allTextContents()).toEqual(['45']);
  expect(await isInView(page.locator('tr:focus [data-rank="56"]'))).toBe(true);
  await link(page, 'Previous page').click();
  await page.getByText('1 to 50 of 60').waitFor();
  expect(await isInView(page.locator('[data-rank="1"]'))).toBe(true);
  await page.goto('leaderboards/snake/classic?offset=abc');
  await page.getByText('1 to 50 of 60').waitFor();
  await link(page, 'This week').click();
  await page.getByText('No scores here yet').waitFor();
  await page.goto('leaderboards/snake/classic?day=2020-01-02');
  await expect.poll(ranksOn(page)).toEqual(['1', '2']);
  await link(page, 'Week').click();
  await page.getByText('1 to 50 of 60').waitFor();
  await link(page, 'Next week').click();
  await page.getByText(/Jan 6\s–\s12, 2020/).waitFor();
  await page.getByText('No scores here yet').waitFor();
  await link(page, 'Previous week').click();
  await page.getByText('1 to 50 of 60').waitFor();
});

test('a past daily opens with its own date in any time zone, and its rows can be raced', async () => {
  const [store, { page, id }] = [
    await openStore(),
    await site.newPlayer(undefined, { timezoneId: 'America/Los_Angeles' }),
  ];
  const run = sketchRun({
    players: [id],
    mode: 'daily',
    day: '2020-03-02',
    scores: [12],
    endedAt: Date.parse('2020-03-02T01:00Z'),
  });
  await storeScore(store, run, 'Ada');
  await page.goto('leaderboards/snake/daily?window=day');
  await page.setViewportSize({ width: 900, height: 300 });
  await link(page, 'Mar 2, 2020').click();
  await expect.poll(ranksOn(page)).toEqual(['1']);
  expect(await isInView(page.locator('[data-rank="1"]'))).toBe(true);
  await link(page, 'All time').click();
  await page.locator('.leaderboard-period').waitFor({ state: 'detached' });
  expect(await page.locator('#list td.rows-extra').textContent()).toBe('Mar 2, 2020');
  expect(await link(page, 'Race the run of Ada').first().getAttribute('href')).toBe(
    `/replays/${run.header.id}/race`,
  );
});

test("a rating leads to its player's page, with their progress, record and every run", async () => {
  const store = await openStore();
  const [ada, bob] = [await newGuest(site.server.url), await newGuest(site.server.url)];
  for (let score = 0; score < 21; score++)
    await storeScore(
      store,
      sketchRun({
        players: [ada.id],
        game: 'knight',
        mode: 'endless',
        scores: [score],
        endedAt: 1e12 + score,
      }),
      '<i>Ada</i>',
    );
  const versus = sketchRun({
    players: [ada.id, { bot: 'hard' }],
    game: 'words',
    mode: 'versus-ai',
    countsAs: 'unranked',
  });
  await storeRuns(store, sketchRun({ players: [ada.id, bob.id] }), versus);
  const page = await site.visit('leaderboards/snake/arena', PHONE);
  await page.getByRole('row', { name: 'Ada' }).getByTitle('Provisional').waitFor();
  await page.getByRole('link', { name: '<i>Ada</i> #' }).click();

  await heading(page, '<i>Ada</i>').waitFor();
  await page.getByLabel('Over 21 runs, from 0 to 20').waitFor();
  await page.getByRole('region', { name: 'Ratings' }).getByText('Rank 1 of 2').waitFor();
  await page.getByText(/Won against .Guest. \+\d+/).waitFor();
  expect(
    await page
      .getByRole('region', { name: 'Against bots' })
      .locator('tbody :is(small, td)')
      .allTextContents(),
  ).toEqual(['Hard bot', '1', '0', '0']);
  expect(await page.getByRole('button', { name: 'Delete' }).count()).toBe(0);
  await expect.poll(() => overflowOf(page)).toBe(0);
  await link(page, 'Next page').click();
  await expect.poll(() => page.locator('td.rows-figure').allTextContents()).toEqual(['2', '1', '0']);
  expect(await isInView(page.getByRole('heading', { name: 'Runs' }))).toBe(true);
});
