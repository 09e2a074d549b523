import { deepEqual, equal, ok } from 'node:assert/strict';
import type { Browser, Page } from 'playwright-core';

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

/** Runs in the page. It finds the car by its paint, and presses keys to keep it heading along the road. */
function driveRally(): void {
  const small = Object.assign(document.createElement('canvas'), { width: 150, height: 150 });
  const context = small.getContext('2d', { willReadFrequently: true });
  const press = (type: string, code: string) => dispatchEvent(new KeyboardEvent(type, { code }));
  let held = '';
  let last = { x: 290, y: 88 };
  requestAnimationFrame(function steer() {
    const canvas = document.querySelector<HTMLCanvasElement>('.screen.playable canvas');
    requestAnimationFrame(steer);
    if (!canvas) return;
    context.drawImage(canvas, 0, 0, 150, 150);
    const { data } = context.getImageData(0, 0, 150, 150);
    const car = { x: 0, y: 0, pixels: 0 };
    for (let at = 0; at < 150 * 150; at++) {
      if (data[4 * at] < 245 || Math.abs(data[4 * at + 1] - 207) > 8 || Math.abs(data[4 * at + 2] - 92) > 12)
        continue;
      car.x += 4 * (at % 150) + 2;
      car.y += 4 * Math.floor(at / 150) + 2;
      car.pixels++;
    }
    const [x, y] = [car.x / car.pixels, car.y / car.pixels];
    if (!(Math.hypot(x - last.x, y - last.y) > 9)) return;
    const angle = Math.atan2(x - 300, 332 - y) + 0.4;
    const radius = 196 + 34 * Math.cos(3 * angle) + 14 * Math.cos(2 * angle);
    const towards = Math.atan2(332 - radius * Math.cos(angle) - y, 300 + radius * Math.sin(angle) - x);
    const error = towards - Math.atan2(y - last.y, x - last.x);
    const wanted = Math.cos(error) > 0.98 ? '' : Math.sin(error) > 0 ? 'ArrowRight' : 'ArrowLeft';
    last = { x, y };
    if (wanted === held) return;
    if (held) press('keyup', held);
    if (wanted) press('keydown', wanted);
    held = wanted;
  });
}

async function rally(browser: Browser, url: string): Promise<string> {
  const page = await visit(browser, url, 'play/rally/trial', PHONE);
  await ready(page);
  await page.locator('.screen canvas').tap({ position: { x: 300, y: 150 } });
  // tsx wraps named functions in a helper that the page does not have.
  await page.evaluate(`const __name = (named) => named; (${driveRally})()`);
  await result(page).waitFor({ timeout: 180_000 });
  const run = await submit(page, 'rally/trial');
  equal(run.scores[0], run.durationMs);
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
