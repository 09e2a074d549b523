import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import {
  boardReady,
  button,
  frames,
  link,
  pressTwice,
  resultPanel,
  useSite,
  withPixels,
} from './browser.fixture.ts';
import { storeRun } from './replay.fixture.ts';
import { letTimePass } from './room.fixture.ts';
import { changeSettings } from './settings.fixture.ts';
import { playSnake, STEP_MS } from './snake.fixture.ts';

const site = useSite();

/** Runs in the page. A still board's next frame comes after half a second, and with `holdsStillFrames` never. */
function countWork(): void {
  const [{ clear }, request, wait] = [WebGL2RenderingContext.prototype, requestAnimationFrame, setTimeout];
  Object.assign(window, { work: 0, wait });
  WebGL2RenderingContext.prototype.clear = function (mask) {
    window.work++;
    clear.call(this, mask);
  };
  window.requestAnimationFrame = (callback) => {
    window.work++;
    return request(callback);
  };
  window.setTimeout = (act, delayMs) =>
    wait(() => {
      if (delayMs === 500 && window.holdsStillFrames) window.hasHeld = true;
      else act();
    }, delayMs);
}

async function newPage(): Promise<Page> {
  const page = await site.newVisitor();
  await page.addInitScript(countWork);
  return page;
}

/** The pictures drawn, frames asked for and endless animations run, in the time of some still frames. */
const workOf = (page: Page, stillFrames = 2): Promise<number> =>
  page.evaluate(async (stillFrames) => {
    window.work = 0;
    for (let frame = 0; frame < stillFrames; frame++)
      await new Promise((resolve) => window.wait(resolve, 550));
    const loops = document
      .getAnimations()
      .filter(({ playState, effect }) => playState === 'running' && effect.getTiming().iterations > 1e9);
    return window.work + loops.length;
  }, stillFrames);

const goesStill = (page: Page) => expect.poll(() => workOf(page), { timeout: 90_000 }).toBe(0);

/** From now on, only what wakes the board can bring it a frame. */
async function holdStillFrames(page: Page): Promise<void> {
  await page.evaluate(() => Object.assign(window, { holdsStillFrames: true }));
  await goesStill(page);
  await expect.poll(() => page.evaluate(() => window.hasHeld)).toBe(true);
}

test('a paused run draws nothing for its player or a spectator, and goes on at the word of the server', async () => {
  const page = await newPage();
  const wire = await playSnake(page);
  const spectator = await newPage();
  await spectator.goto(page.url());
  await page.keyboard.press('ArrowUp');
  await letTimePass(page, 2 * STEP_MS);
  await page.keyboard.press('p');
  const veils = [page, spectator].map((each) => each.locator('.room-paused'));
  for (const veil of veils) await veil.waitFor();
  // Long enough for a ping, whose answer is no news.
  await expect.poll(() => workOf(spectator, 8)).toBe(0);
  await Promise.all([page, spectator].map(holdStillFrames));

  // The answer comes only when the key has long had its frames.
  wire.resumeHeldBy = page.keyboard.press('p').then(() => goesStill(page));
  await wire.resumeHeldBy;
  for (const veil of veils) await veil.waitFor({ state: 'detached' });
  expect(await workOf(page)).toBeGreaterThan(0);
});

test('a result draws nothing, nor does the leaderboard after it', async () => {
  const page = await newPage();
  await page.goto('play/words/solo');
  await boardReady(page);
  await pressTwice(button(page, 'Resign'));
  await resultPanel(page).waitFor();
  await goesStill(page);
  await link(page, 'Leaderboards').click();
  await page.locator('.leaderboard').waitFor();
  await goesStill(page);
});

test('practice draws nothing in a pause or at its end, and a key moves it on', async () => {
  const page = await newPage();
  await page.goto('practice/snake/classic');
  await boardReady(page);
  await page.keyboard.press('p');
  await page.locator('.room-paused').waitFor();
  await holdStillFrames(page);
  await page.keyboard.press('p');
  await page.locator('.screen.playable').waitFor();
  await page.keyboard.press('ArrowUp');
  await resultPanel(page).waitFor();
  await goesStill(page);
});

test.each([
  ['knight', 'versus'],
  ['words', 'duel'],
])('a replay of %s draws nothing while it is paused or over', async (game, mode) => {
  const { header } = await storeRun(site.server.dataDir, game, mode, { lengthMs: 9000 });
  const page = await newPage();
  await page.goto(`replays/${header.id}?t=8`);
  await boardReady(page);
  await holdStillFrames(page);
  await button(page, 'Play the replay').click();
  await page.locator('.transport .lucide-rotate-ccw').waitFor();
  await goesStill(page);
});

test("Knight's shield stops floating on a still board", async () => {
  const page = await newPage();
  await page.goto('lab/shield?paused');
  await page.locator('.heart-shield').waitFor();
  await goesStill(page);
});

test('a still board follows a setting from another tab, and a screen with other pixels', async () => {
  const { header } = await storeRun(site.server.dataDir, 'snake', 'arena', { lengthMs: 5000 });
  const page = await newPage();
  await page.goto(`replays/${header.id}?t=3`);
  await boardReady(page);
  const canvas = page.locator('.board canvas');
  await withPixels(page, async () => {
    await goesStill(page);
    const before = await canvas.screenshot();
    await changeSettings(page, { 'safe-palette': true });
    await frames(page);
    expect((await canvas.screenshot()).equals(before)).toBe(false);
  });

  await goesStill(page);
  const widthPx = Number(await canvas.getAttribute('width'));
  await page.evaluate(() => Object.assign(window, { devicePixelRatio: 2 }));
  await expect.poll(async () => Number(await canvas.getAttribute('width')) / widthPx).toBeCloseTo(2, 1);
});
