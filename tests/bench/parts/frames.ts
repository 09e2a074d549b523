import { ITEM_IDS } from '@hoofbeat/knight/rules/item-ids.ts';
import type { Browser, Page } from 'playwright-core';
import { launchChromium } from '../../browser/chromium.fixture.ts';
import { serveRig } from '../../browser/knight.fixture.ts';
import { startServer } from '../../server/server.fixture.ts';
import type { Plan } from '../plan.ts';
import { printTable, type Row, spreadOf } from '../report.ts';

const SHARDS = 500;
const PAGE_CHANGES = 4;
/** Script time does not depend on the size, and without a GPU the rest does. */
const VIEWPORT = { width: 640, height: 420 };
const FRAME_EVENT = 'knight-frame';

async function memoryOf(page: Page): Promise<Row> {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  await session.detach();
  return { 'Heap, MB': usedSize / 1e6, Nodes: nodes, Listeners: jsEventListeners };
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

async function benchPlay(browser: Browser, { seed, seconds, scales }: Plan): Promise<void> {
  const rig = await serveRig();
  try {
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
    await page.goto(rig.url);
    await page.evaluate(
      ({ items, leastShards, seed }) =>
        Object.assign(window.rig, { leastShards }).start({ seed, level: 'person', items }),
      { items: ITEM_IDS, leastShards: SHARDS, seed },
    );
    const [cpu, wall, rows]: [number[], number[], Row[]] = [[], [], []];
    for (let stretch = 1; stretch <= Math.max(...scales); stretch++) {
      const times = await timeFrames(browser, page, seconds);
      cpu.push(...times.cpu);
      wall.push(...times.wall);
      if (!scales.includes(stretch)) continue;
      const played = { 'Played, s': stretch * seconds };
      rows.push(
        { ...played, Clock: 'thread', ...spreadOf(cpu), ...(await memoryOf(page)) },
        { ...played, Clock: 'wall', ...spreadOf(wall) },
      );
    }
    printTable(
      `Script time per frame, with ${ITEM_IDS.length} items and ${SHARDS} shards (target: p99 under 4 ms)`,
      rows,
    );
    await page.close();
  } finally {
    await rig.stop();
  }
}

/** Goes to and fro between a Knight room and a leaderboard, by the site's own router. */
async function benchPages(browser: Browser, { scales }: Plan): Promise<void> {
  const server = await startServer();
  try {
    const page = await browser.newPage({ viewport: VIEWPORT, serviceWorkers: 'block' });
    const board = page.locator('.screen[aria-busy="false"] canvas');
    await page.goto(`${server.url}/play/knight/endless`);
    await board.waitFor();
    const rows: Row[] = [];
    for (let changes = 2; changes <= PAGE_CHANGES * Math.max(...scales); changes += 2) {
      await page.locator('header a[href*="leaderboards"]').click();
      await board.waitFor({ state: 'detached' });
      await page.goBack();
      await board.waitFor();
      if (scales.includes(changes / PAGE_CHANGES))
        rows.push({ 'Page changes': changes, ...(await memoryOf(page)) });
    }
    printTable('Memory of the page', rows);
  } finally {
    await server.stop();
  }
}

export async function run(plan: Plan): Promise<void> {
  const browser = await launchChromium();
  try {
    await benchPlay(browser, plan);
    await benchPages(browser, plan);
  } finally {
    await browser.close();
  }
}
