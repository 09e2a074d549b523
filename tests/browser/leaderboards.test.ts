import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { newGuest } from '../server/playing.fixture.ts';
import { sketchRun, storeIn, storeRuns, storeScore } from '../server/stored-runs.fixture.ts';
import { PHONE, useSite } from './browser.fixture.ts';

const site = useSite();

async function openStore() {
  const store = await storeIn(site.server.dataDir);
  onTestFinished(store.close);
  return store;
}

/** A visitor whose browser holds a player's cookie. */
async function newPlayer(options = {}): Promise<{ page: Page; id: string }> {
  const page = await site.newVisitor(options);
  return { page, id: (await (await page.request.post('api/players')).json()).id };
}

const ranksOn = (page: Page) => () => page.locator('.leaderboard-rank').allTextContents();
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, level: 1 });
const overflowOf = (page: Page) =>
  page.evaluate(() => document.documentElement.scrollWidth - document.documentElement.clientWidth);

test('a board shows the rows around you, pages, and changes its window', async () => {
  const [store, { page, id }] = [await openStore(), await newPlayer(PHONE)];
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
  await link(page, 'Go to your page of the list').click();
  await page.getByText('51 to 60 of 60').waitFor();
  expect(await page.locator('tr[aria-current="true"] .leaderboard-score').allTextContents()).toEqual(['45']);
  await link(page, 'Previous page').click();
  await page.getByText('1 to 50 of 60').waitFor();
  await page.goto('leaderboards/snake/classic?offset=abc');
  await page.getByText('1 to 50 of 60').waitFor();
  await link(page, 'This week').click();
  await page.getByText('No scores here yet').waitFor();
  await page.goto('leaderboards/snake/classic?day=2020-01-02');
  await expect.poll(ranksOn(page)).toEqual(['1', '2']);
});

test('a past daily opens with its own date in any time zone, and its rows can be raced', async () => {
  const [store, { page, id }] = [await openStore(), await newPlayer({ timezoneId: 'America/Los_Angeles' })];
  const run = sketchRun({ players: [id], mode: 'daily', day: '2020-03-02', scores: [12] });
  await storeScore(store, run, 'Ada');
  await page.goto('leaderboards/snake/daily');
  await link(page, 'Mar 2, 2020').click();
  await expect.poll(ranksOn(page)).toEqual(['1']);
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
});

test('a player renames, moves to another device with its runs, and deletes their data', async () => {
  const [store, desk, phone] = [await openStore(), await newPlayer(), await newPlayer(PHONE)];
  const solo = (player: string, score: number) =>
    sketchRun({ players: [player], game: 'words', mode: 'solo', scores: [score] });
  await storeScore(store, solo(desk.id, 5), 'Ada');
  await storeScore(store, solo(phone.id, 8), 'Someone');
  async function enter(page: Page, field: string, text: string): Promise<void> {
    await page.getByRole('textbox', { name: field }).fill(text);
    await page.keyboard.press('Enter');
  }

  await desk.page.goto('leaderboards/words/solo');
  await link(desk.page, 'Profile').click();
  await enter(desk.page, 'Name', ' ');
  await desk.page.getByRole('alert').getByText('visible character').waitFor();
  await enter(desk.page, 'Name', 'Zoë');
  await heading(desk.page, 'Zoë').waitFor();
  await desk.page.getByRole('button', { name: 'Make a recovery code' }).click();
  const code = await desk.page.locator('code').innerText();

  await phone.page.goto('players');
  await phone.page.getByText('The run played here becomes theirs too').waitFor();
  await enter(phone.page, 'Recovery code', 'wrong');
  await phone.page.getByText('No player has this code').waitFor();
  await enter(phone.page, 'Recovery code', code.toLowerCase().replaceAll('-', ' '));
  await heading(phone.page, 'Zoë').waitFor();
  await phone.page.getByText('2 runs since').waitFor();
  await phone.page.waitForURL(`**/players/${desk.id}`);
  await expect.poll(() => phone.page.getByRole('textbox', { name: 'Name' }).inputValue()).toBe('Zoë');

  await phone.page.getByRole('checkbox').check();
  await phone.page.getByRole('button', { name: 'Delete' }).click();
  await heading(phone.page, 'Your data is deleted').waitFor();
  await desk.page.reload();
  await desk.page.getByText('There is no such player').waitFor();
});
