// Script time per frame and heap growth of the Knight board. Run it on a built checkout: npx tsx tests/bench/frames.ts [play | pages]
import { ITEM_IDS } from '@hoofbeat/shared/games/knight/items/ids.ts';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../browser/chromium.fixture.ts';
import { serveRig } from '../browser/knight.fixture.ts';
import { startServer } from '../server/server.fixture.ts';

const SHARDS = 500;
const MINUTES = 10;
const PAGE_CHANGES = 50;
/** Script time does not depend on the size, and without a GPU the rest does. */
const VIEWPORT = { width: 640, height: 420 };
const FRAME_EVENT = 'knight-frame';

const rounded = (value: number): number => Number(value.toFixed(2));

function percentiles(timesMs: number[]): Record<string, number> {
  const sorted = timesMs.toSorted((a, b) => a - b);
  const at = (share: number): number => rounded(sorted[Math.ceil(share * sorted.length) - 1] ?? Number.NaN);
  return { frames: sorted.length, p50: at(0.5), p90: at(0.9), p99: at(0.99), max: at(1) };
}

async function memoryOf(page: Page): Promise<{ heapMb: number; nodes: number; listeners: number }> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { heapMb: rounded(usedSize / 2 ** 20), nodes, listeners: jsEventListeners };
}

/** Plays at 60 frames a second of game time, with lives topped up. A frame is rules, bot, view, Pixi and Preact. */
function play(page: Page, seconds: number): Promise<void> {
  return page.evaluate(
    async ({ seconds, event }) => {
      const { rig } = window;
      for (let frame = 0; frame < seconds * 60; frame++) {
        rig.state.lives = rig.state.maxLives;
        console.timeStamp(`${event} start`);
        await rig.frame(1000 / 60);
        console.timeStamp(`${event} end`);
        if (frame % 60 === 0) await rig.idle();
      }
      if (rig.result()) throw new Error('The run ended early');
    },
    { seconds, event: FRAME_EVENT },
  );
}

/** The trace has the thread's own clock beside the wall clock, which also counts waiting for a busy processor. */
async function timeFrames(
  browser: Browser,
  page: Page,
  seconds: number,
): Promise<{ cpu: number[]; wall: number[] }> {
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await play(page, seconds);
  const events: { ts: number; tts: number; args: { data?: { message?: string } } }[] = JSON.parse(
    String(await browser.stopTracing()),
  ).traceEvents;
  const [starts = [], ends = []] = ['start', 'end'].map((edge) =>
    events.filter(({ args }) => args?.data?.message === `${FRAME_EVENT} ${edge}`),
  );
  const spans = (clock: 'ts' | 'tts'): number[] =>
    ends.map((end, index) => (end[clock] - (starts[index]?.[clock] ?? Number.NaN)) / 1000);
  return { cpu: spans('tts'), wall: spans('ts') };
}

async function benchPlay(browser: Browser): Promise<void> {
  const rig = await serveRig();
  try {
    const page = await browser.newPage({ viewport: VIEWPORT });
    await page.goto(rig.url);
    await page.evaluate(
      ({ items, leastShards }) =>
        Object.assign(window.rig, { leastShards }).start({ seed: 1, level: 'person', items }),
      { items: ITEM_IDS, leastShards: SHARDS },
    );
    const [minutes, memory] = [[] as { cpu: number[]; wall: number[] }[], {} as Record<string, unknown>];
    for (let minute = 1; minute <= MINUTES; minute++) {
      minutes.push(await timeFrames(browser, page, 60));
      memory[`minute ${minute}`] = await memoryOf(page);
    }
    console.log(
      `Script time per frame in ms, with ${ITEM_IDS.length} items and ${SHARDS} shards (target: p99 under 4)`,
    );
    console.table({
      'thread time': percentiles(minutes.flatMap(({ cpu }) => cpu)),
      'wall time': percentiles(minutes.flatMap(({ wall }) => wall)),
    });
    console.table(memory);
    await page.close();
  } finally {
    await rig.stop();
  }
}

/** Goes to and fro between a Knight room and a leaderboard, by the site's own router. */
async function benchPages(browser: Browser): Promise<void> {
  const server = await startServer();
  try {
    const page = await browser.newPage({ viewport: VIEWPORT });
    const board = page.locator('.screen[aria-busy="false"] canvas');
    await page.goto(`${server.url}/play/knight/endless`);
    await board.waitFor();
    const memory: Record<string, unknown> = {};
    for (let changes = 2; changes <= PAGE_CHANGES; changes += 2) {
      await page.locator('header a[href*="leaderboards"]').click();
      await board.waitFor({ state: 'detached' });
      await page.goBack();
      await board.waitFor();
      if (changes % 10 === 0) memory[`${changes} page changes`] = await memoryOf(page);
    }
    console.table(memory);
  } finally {
    await server.stop();
  }
}

const browser = await launchChromium();
try {
  if (process.argv[2] !== 'pages') await benchPlay(browser);
  if (process.argv[2] !== 'play') await benchPages(browser);
} finally {
  await browser.close();
}
