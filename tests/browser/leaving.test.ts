import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import words from '@hoofbeat/words/game.ts';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { playAsBot } from '../../apps/server/src/bots/driver.ts';
import { dialSocket } from '../../apps/server/src/bots/remote.ts';
import { botRun } from '../../apps/server/src/games/bot-run.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { sketchRun, storeIn, storeRuns } from '../server/stored-runs.fixture.ts';
import { axeViolations } from './axe.fixture.ts';
import { boardReady, button, link, pressTwice, resultPanel, runIdOf, useSite } from './browser.fixture.ts';
import { letTimePass, roomOf } from './room.fixture.ts';
import { eatFirstApple, playSnake, STEP_MS } from './snake.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.5 });

const ownRow = async (page: Page, board: string) =>
  (await (await page.request.get(`api/leaderboards/${board}`)).json()).own;

test('a run that ends after its tab is closed reaches the board, and the browser keeps no list of runs', async () => {
  const { page, token } = await site.newPlayer('Bo');
  await page.addInitScript(() => localStorage.setItem('hoofbeat.open-runs', '["old"]'));
  await page.goto('play/words/daily');
  await page.locator('.words-entry[data-ready="true"]').waitFor();
  await page.keyboard.type('drum\n');
  await expect.poll(() => roomOf(page)).toMatchObject({ scene: { plays: [{ word: 'drum' }] } });
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
  const run = runIdOf(page);
  await page.close();

  const dial = dialSocket(new URL(`${site.server.url}/api/rooms/${run}/socket`), token);
  await playAsBot({ game: words, level: 'easy', dial, resignAtMs: 1, patienceMs: 60_000 });
  expect(await ownRow(page, 'words/daily')).toMatchObject({ name: 'Bo', run });
});

test('runs left by a link or a tab can be continued from any page, and one can be ended from its pause', async () => {
  const { page } = await site.newPlayer('Ada');
  await playSnake(page);
  await eatFirstApple(page);
  const classic = runIdOf(page);
  await link(page, 'Daily').click();
  await link(page, 'Continue Snake Rot · Classic').waitFor();
  await page.getByText('Steer to start').waitFor();
  await boardReady(page);
  await page.keyboard.press('ArrowUp');
  await letTimePass(page, 4 * STEP_MS);
  await expect.poll(() => roomOf(page)).toMatchObject({ timeMs: 4 * STEP_MS });

  await link(page, 'Leaderboards').click();
  await page.locator('summary', { hasText: 'Continue' }).click();
  expect(await axeViolations(page)).toEqual([]);
  await page.getByRole('list', { name: 'Your runs in progress' }).getByText('Classic').click();
  await pressTwice(button(page, 'End the run'));
  await page.getByText(/^Rank \d/).waitFor();
  expect(await ownRow(page, 'snake/classic')).toMatchObject({ run: classic, score: 1 });
  await link(page, 'Leaderboards').click();
  await link(page, 'Continue Snake Rot · Daily').waitFor();
});

test('restarting a run that has a score takes two presses, and keeps the score', async () => {
  const { page } = await site.newPlayer('Zoë');
  await playSnake(page);
  await eatFirstApple(page);
  const first = runIdOf(page);
  await button(page, 'Restart').click();
  await button(page, 'Restart?').waitFor();
  // The question lapses, and the run is still there.
  await button(page, 'Restart').waitFor();
  expect((await roomOf(page, first)).scene.ending).toBeNull();
  await pressTwice(button(page, 'Restart'));
  await page.getByText('Steer to start').waitFor();
  await expect.poll(() => ownRow(page, 'snake/classic')).toMatchObject({ run: first, score: 1 });
  expect(await page.locator('.continue').count()).toBe(0);
});

test("the result card and the profile give the server's places and endings, not the rules' own", async () => {
  const store = await storeIn(site.server.dataDir);
  onTestFinished(store.close);
  const [{ page, id }, rival] = [await site.newPlayer('Ada'), await site.newPlayer('Bo')];
  for (const [seed, [mode, countsAs, official, shown]] of [
    ['solo', 'scored', { ending: 'timed-out' }, /Timed out.*Rank 1/],
    ['duel', 'rated', { ending: 'forfeited', places: [1, 2] }, /You won!.Bo. left the game.*Rating/],
    ['duel', 'unranked', { ending: 'forfeited', places: [2, 1] }, /You lostYou were away too long/],
    ['duel', 'called-off', { ending: 'called-off' }, /Game overThe game was called offIt counts for nothing/],
  ].entries()) {
    const replay = await botRun(gameNamed('words'), { mode }, seed, 10_000);
    const players = [id, rival.id].slice(0, replay.header.seats);
    const result = { ...replay.result, ...official };
    const run = sketchRun({ players, ...replay.header });
    await storeRuns(store, { ...run, countsAs, result, file: writeReplay(replay) });
    await page.goto(`rooms/${replay.header.id}`);
    await expect.poll(() => resultPanel(page).textContent()).toMatch(shown);
  }
  await link(page, 'Profile').click();
  await expect
    .poll(() => page.locator('#runs .player-run').allTextContents())
    .toEqual(
      [/Called off$/, /Lost against/, /Won against/, /Lasted/].map((story) => expect.stringMatching(story)),
    );
});
