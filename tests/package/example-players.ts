import { deepEqual, equal, ok } from 'node:assert/strict';
import type { Entry } from '@hoofbeat/shared/engine/log.ts';
import { playOffline, seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { playTo, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import type { Browser, Page } from 'playwright-core';
import rallyGame from '../../examples/rally/game/game.ts';

// Each plays an example to its end by keys or by touch, checks its board, and gives the id of the stored run.

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

async function visit(browser: Browser, url: string, path: string, options = {}): Promise<Page> {
  const context = await browser.newContext({
    serviceWorkers: 'block',
    baseURL: url,
    viewport: { width: 900, height: 600 },
    ...options,
  });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  await page.goto(path);
  return page;
}

const ready = (page: Page) => page.locator('.board .screen.playable[aria-busy="false"]').waitFor();
const result = (page: Page) => page.getByRole('region', { name: 'Result' });
const runIdOf = (page: Page): string => new URL(page.url()).pathname.split('/').at(-1) ?? '';
const get = async (page: Page, route: string) => (await page.request.get(`api/${route}`)).json();

/** Gives the run a name, and finds it on its board. */
async function submit(page: Page, board: string) {
  await page.getByLabel('Your name for the leaderboard').fill('Ada');
  await page.getByRole('button', { name: 'Submit' }).click();
  await result(page)
    .getByText(/^Rank \d/)
    .waitFor();
  const run = await get(page, `runs/${runIdOf(page)}`);
  const { own, lowestWins } = await get(page, `leaderboards/${board}`);
  deepEqual([own.run, own.score, lowestWins], [run.id, run.scores[0], true]);
  return run;
}

async function flood(browser: Browser, url: string): Promise<string> {
  const page = await visit(browser, url, 'play/flood/daily', PHONE);
  await ready(page);
  // Each round of the five colours takes the flood a step further.
  for (let move = 0; (await page.locator('.flood .flooded').count()) < 100; move++) {
    const colour = String((move % 5) + 1);
    if (move % 2 === 0) await page.keyboard.press(colour);
    else await page.locator('.flood button', { hasText: colour }).tap();
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  const run = await submit(page, 'flood/daily');
  equal(run.durationMs, 500 * run.scores[0]);
  await page.context().close();
  return run.id;
}

/**
 * Runs in the page. From the end of a tap its clock follows the real one, but stops at each turn to press its key.
 * So a turn lands on the same millisecond however seldom the frames come.
 */
function driveRally(turns: Entry[]): void {
  let nowMs = Math.ceil(performance.now());
  performance.now = () => nowMs;
  const press = (type: string, code: string) => dispatchEvent(new KeyboardEvent(type, { code }));
  let held = '';
  function steer(wheel: unknown): void {
    const wanted = { '-1': 'ArrowLeft', 1: 'ArrowRight' }[String(wheel)];
    if (wanted) press('keydown', wanted);
    if (held) press('keyup', held);
    held = wanted;
  }
  async function drive(): Promise<void> {
    const [startMs, startedAt] = [nowMs, Date.now()];
    for (;;) {
      await new Promise(requestAnimationFrame);
      // The game would not play on through a longer gap.
      const untilMs = Math.min(nowMs + 250, startMs + Date.now() - startedAt);
      while (startMs + turns[0]?.timeMs <= untilMs) {
        const { timeMs, commit } = turns.shift();
        nowMs = startMs + timeMs;
        steer(commit);
      }
      nowMs = untilMs;
    }
  }
  addEventListener('pointerup', drive, { once: true });
}

/** Runs in the page. The middle of what has the car's paint, in the game's units. */
function findCar(canvas: HTMLCanvasElement): { x: number; y: number } {
  const context = new OffscreenCanvas(600, 600).getContext('2d');
  context.drawImage(canvas, 0, 0, 600, 600);
  const { data } = context.getImageData(0, 0, 600, 600);
  const sum = { x: 0, y: 0, pixels: 0 };
  for (let at = 0; at < 600 * 600; at++) {
    if (data[4 * at] < 245 || Math.abs(data[4 * at + 1] - 207) > 8 || Math.abs(data[4 * at + 2] - 92) > 12)
      continue;
    sum.x += at % 600;
    sum.y += Math.floor(at / 600);
    sum.pixels++;
  }
  return { x: sum.x / sum.pixels, y: sum.y / sum.pixels };
}

async function rally(browser: Browser, url: string): Promise<string> {
  // Nothing in a trial is left to chance, so the turns of the game's own bot give its time again.
  const planned = playOffline(rallyGame, seededRun(rallyGame, 'trial', 1), [rallyGame.createBot()]);
  const playhead = startPlayhead(rallyGame.rules, planned.header, planned.secret);
  playTo(playhead, planned.entries, planned.result.durationMs);

  const page = await visit(browser, url, 'play/rally/trial', PHONE);
  await ready(page);
  await page.evaluate(driveRally, planned.entries);
  const canvas = page.locator('.screen canvas');
  await canvas.tap({ position: { x: 300, y: 150 } });
  await result(page).waitFor({ timeout: 180_000 });
  const [painted, { car }] = [await canvas.evaluate(findCar), playhead.timeline.state];
  ok(Math.hypot(painted.x - car.x, painted.y - car.y) < 10, 'the car is painted where it has stopped');
  const run = await submit(page, 'rally/trial');
  deepEqual([run.scores[0], run.durationMs], Array(2).fill(planned.result.durationMs));
  ok(
    /^\d+:\d\d\.\d{3}$/.test(await page.locator('.result-score').innerText()),
    'the score is shown as a time',
  );
  await page.context().close();
  return run.id;
}

async function four(browser: Browser, url: string): Promise<string> {
  const path = 'play/four/duel?match=quick';
  const pages = [await visit(browser, url, path), await visit(browser, url, path, PHONE)];
  const [byKeys, byTouch] = pages;
  await Promise.all(pages.map(ready));
  const id = runIdOf(byKeys);
  // Each keeps to a column, so whoever moves first wins. A disc out of turn is refused.
  while ((await get(byKeys, `rooms/${id}`)).status !== 'ended') {
    await byKeys.keyboard.press('ArrowDown');
    const { x, y } = await byTouch.locator('.screen canvas').boundingBox();
    await byTouch.touchscreen.tap(x + 20, y + 20);
    await byKeys.waitForTimeout(300);
  }
  for (const page of pages)
    await result(page)
      .getByText(/^Rating \d/)
      .waitFor();
  const run = await get(byKeys, `runs/${id}`);
  deepEqual([run.countsAs, run.ending, run.places.toSorted()], ['rated', 'four-in-a-row', [1, 2]]);
  equal((await get(byKeys, 'leaderboards/four/duel')).own.run, id);
  await Promise.all(pages.map((page) => page.context().close()));
  return id;
}

export const players = { flood, rally, four };
