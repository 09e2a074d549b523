import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from 'puppeteer-core';
import { launchAsPeopleDo } from '../../browser/usual-chromium.fixture.ts';
import { ON_ANY_CORE } from '../load/cores.ts';
import { startHoofbeat } from '../load/hoofbeat.ts';
import { FIRST_KEYS, resign } from '../load/short-run.ts';
import { FIRST_BOARDS, PLAYABLE } from '../load/stand.ts';
import type { Plan } from '../plan.ts';
import { disqualify, mediansOf, note, printTable, type Row, sum } from '../report.ts';

/** A page has settled once it has asked for no animation frame for this long, by when its sound has died away too. */
const SETTLED_MS = 7000;
const MAX_WAIT_MS = 60_000;
/** Long enough for music to start, and too short for a snake to reach the wall. */
const PLAY_MS = 400;

/** It runs in the page. Each picture begins with a `clear`. */
function watchDrawing(): void {
  const { clear } = WebGL2RenderingContext.prototype;
  const request = requestAnimationFrame;
  Object.assign(window, { pictures: 0, askedAtMs: 0 });
  window.requestAnimationFrame = (callback) => {
    window.askedAtMs = Date.now();
    return request(callback);
  };
  WebGL2RenderingContext.prototype.clear = function (mask) {
    window.pictures++;
    clear.call(this, mask);
  };
}

/** The browser's processes, with their CPU time so far. */
async function processesOf(browser: Browser) {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  return processInfo;
}

/** Gives how many seconds the page went on asking for frames. */
async function settle(page: Page): Promise<number> {
  const fromMs = Date.now();
  let askedAtMs = fromMs;
  while (Date.now() < Math.min(askedAtMs + SETTLED_MS, fromMs + MAX_WAIT_MS)) {
    await sleep(500);
    askedAtMs = Math.max(fromMs, await page.evaluate(() => window.askedAtMs));
  }
  return (askedAtMs - fromMs) / 1000;
}

async function measure(page: Page, seconds: number) {
  const picturesBefore = await page.evaluate(() => window.pictures);
  const before = await processesOf(page.browser());
  await sleep(seconds * 1000);
  const after = await processesOf(page.browser());
  const shareOf = (processes: typeof after): number =>
    (100 / seconds) *
    sum(processes.map(({ id, cpuTime }) => cpuTime - (before.find((old) => old.id === id)?.cpuTime ?? 0)));
  return {
    '% of a core': shareOf(after),
    'Without the main process': shareOf(after.filter(({ type }) => type !== 'browser')),
    'Pictures a second': ((await page.evaluate(() => window.pictures)) - picturesBefore) / seconds,
  };
}

async function startRun(page: Page, url: string, game: string): Promise<void> {
  await page.goto(`${url}/play/${game}/${FIRST_BOARDS[game]}`);
  await page.waitForSelector(PLAYABLE);
  for (const key of FIRST_KEYS[game]) await page.keyboard.press(key);
  await sleep(PLAY_MS);
}

async function follow(page: Page, selector: string): Promise<void> {
  await (await page.waitForSelector(selector)).click();
}

export async function run({ repeats, seconds }: Plan): Promise<void> {
  const [server, browser] = await Promise.all([startHoofbeat({ pinning: ON_ANY_CORE }), launchAsPeopleDo()]);
  const [page] = await browser.pages();
  const rows: Row[] = [];

  /** Measures the page as it is left, which must go on showing `selector`. */
  async function leave(name: string, selector: string): Promise<void> {
    const figures = {
      'Last frame after, s': await settle(page),
      ...(await mediansOf(repeats, () => measure(page, seconds / 6))),
    };
    if (!(await page.$(selector))) disqualify(`"${name}" does not show ${selector}`);
    note(name, figures);
    rows.push({ Page: name, ...figures });
  }

  try {
    await page.evaluateOnNewDocument(watchDrawing);
    // Chromium's main process polls for gamepads on behalf of any visible page that would hear of one.
    await page.goto(`${server.url}/healthz`);
    await page.evaluate(() => addEventListener('gamepadconnected', () => {}));
    await leave('For comparison: an empty page that listens for a gamepad', 'body');
    // A first visit stores the rest of the arcade.
    await startRun(page, server.url, 'words');
    await page.evaluate(() => navigator.serviceWorker.ready);
    for (const game of Object.keys(FIRST_BOARDS)) {
      await startRun(page, server.url, game);
      const otherTab = await browser.newPage();
      await leave(`${game}, in a hidden tab`, PLAYABLE.replace('.playable', ''));
      await otherTab.close();
      // Hiding a run has paused it, if it has a clock.
      if (game !== 'words') await leave(`${game}, paused`, '.room-paused');
      await resign(page);
      await leave(`${game}, its result`, '.result');
    }
    await follow(page, '.result a[href*="/replays/"]');
    await page.waitForSelector('.transport');
    await page.keyboard.press('Space');
    await leave('A paused replay', '.transport');
    await follow(page, 'nav a[href*="/leaderboard"]');
    await leave('A leaderboard, after those', '.leaderboard');
    printTable('The browser, while nobody touches it (target: no pictures, under 2% of a core)', rows);
  } finally {
    await browser.close();
    await server.kill();
  }
}
