import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'playwright-core';
import { findChromium, launchChromium } from '../../browser/chromium.fixture.ts';
import { startMaking } from '../load/maker.ts';
import { PLAYABLE } from '../load/stand.ts';
import type { Plan } from '../plan.ts';
import { median, note, printTable, type Row } from '../report.ts';

/** How long a maker in a hurry takes for the next edit. */
const TYPING_MS = 2000;

/** Each puts a number in place of the `#`, which the page then shows. */
type Edit = [file: string, from: string | RegExp, to: string];

const TEXT: Edit = ['locales/en.json', /"ready": ".*"/, '"ready": "#"'];

const PROJECTS: { game: string; mode: string; copies: string[]; edits: Record<string, Edit> }[] = [
  {
    game: 'tower',
    mode: 'classic',
    copies: [],
    edits: {
      text: TEXT,
      view: ['view.ts', '  surface:', "  Help: () => '#',\n  surface:"],
      rules: ['rules.ts', 'score: 0', 'score: #'],
    },
  },
  {
    game: 'knight',
    mode: 'endless',
    copies: ['knight', 'snake', 'words'],
    edits: {
      text: TEXT,
      view: ['view/hud/parts.tsx', "t('knight:help.goal')", '#'],
      style: ['view/hud/hud.css', 'var(--radius)', '0.#1px'],
      rules: ['rules/rules.ts', 'score: 0', 'score: #'],
    },
  },
];

/** It runs in the page, and gives the time of the frame. */
function whenShown([playable, mark]: string[]): number | undefined {
  const board = document.querySelector(playable);
  if (board && (document.body.textContent + getComputedStyle(board).borderRadius).includes(mark))
    return Date.now();
}

/** Never the same twice, so that no edit finds rules that the server has had. */
let lastMark = 700;

async function timeEdit(page: Page, path: string, write: (mark: string) => string): Promise<number> {
  await sleep(TYPING_MS);
  const mark = String(++lastMark);
  const savedAtMs = Date.now();
  writeFileSync(path, write(mark));
  const shownAt = await page.waitForFunction(whenShown, [PLAYABLE, mark]);
  return ((await shownAt.jsonValue()) - savedAtMs) / 1000;
}

export async function run({ repeats }: Plan): Promise<void> {
  const browser = await launchChromium([], findChromium());
  const rows: Row[] = [];
  for (const { game, mode, copies, edits } of PROJECTS) {
    const { folder, url, stop } = await startMaking(copies);
    const page = await browser.newPage({ viewport: { width: 800, height: 600 } });
    try {
      await page.goto(`${url}/play/${game}/${mode}`);
      await page.locator(PLAYABLE).waitFor();
      for (const [kind, [file, from, to]] of Object.entries(edits)) {
        const path = join(folder, 'games', game, file);
        const source = readFileSync(path, 'utf8');
        const times: number[] = [];
        while (times.length < repeats)
          times.push(await timeEdit(page, path, (mark) => source.replace(from, to.replace('#', mark))));
        const figures = { 'Median, s': median(times), 'Longest, s': Math.max(...times) };
        note(`${game}, ${kind}`, figures);
        rows.push({ Game: game, Edit: kind, ...figures });
      }
    } finally {
      await page.close();
      await stop();
    }
  }
  await browser.close();
  printTable("From saving a file of a maker's game until a playable board shows it (target: 1 s)", rows);
}
