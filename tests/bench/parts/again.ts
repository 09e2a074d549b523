import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { FIRST_KEYS, resign } from '../load/short-run.ts';
import { FIRST_BOARDS, PLAYABLE, withVisitors } from '../load/stand.ts';
import type { Plan } from '../plan.ts';
import { median, printTable, type Row } from '../report.ts';

const ROUND_TRIP_MS = 300;
/** How long a player in a hurry looks at the result. */
const GLANCE_MS = 1000;

/** It runs in the page. The new board takes input once it is ready and the old one's result has gone. */
function timePlayAgain(playable: string): Promise<number> {
  const pressedAtMs = performance.now();
  document.querySelector<HTMLElement>('.result .actions button')?.click();
  return new Promise((resolve) => {
    new MutationObserver((_changes, observer) => {
      if (document.querySelector('.result') || !document.querySelector(playable)) return;
      observer.disconnect();
      resolve(performance.now() - pressedAtMs);
    }).observe(document, { subtree: true, childList: true, attributes: true });
  });
}

async function playOnce(page: Page, game: string): Promise<number> {
  await page.locator(PLAYABLE).waitFor();
  for (const key of FIRST_KEYS[game]) await page.keyboard.press(key);
  await resign(page);
  await page.locator('.result').waitFor();
  await sleep(GLANCE_MS);
  return page.evaluate(timePlayAgain, PLAYABLE);
}

export const run = ({ repeats }: Plan): Promise<void> =>
  withVisitors(async (visit) => {
    const rows: Row[] = [];
    for (const [game, mode] of Object.entries(FIRST_BOARDS)) {
      const times = await visit(ROUND_TRIP_MS, async (page) => {
        await page.goto(`/play/${game}/${mode}`);
        const times: number[] = [];
        while (times.length < repeats + 2) times.push(await playOnce(page, game));
        return times;
      });
      rows.push({ Game: game, 'Median, ms': median(times), 'Longest, ms': Math.max(...times) });
    }
    printTable(
      'From "Play again" to a board that takes input, at a round trip of 300 ms (target: 100 ms)',
      rows,
    );
  });
