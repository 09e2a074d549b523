import type { Replay } from '@hoofbeat/shared/engine/replay.ts';
import sharp from 'sharp';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { bestWord, storeRun } from '../browser/replay.fixture.ts';
import { startServer } from '../server/server.fixture.ts';
import { BROWSERS, type BrowserWindow } from './windows.fixture.ts';

/** Seventeen steps straight on, which no board has room for. */
const FATAL_WORD = 'ineffectivenesses';
const BOARD = '.board .screen[aria-busy="false"] canvas';

let server: Awaited<ReturnType<typeof startServer>>;
const stored: Record<string, Replay> = {};

beforeAll(async () => {
  server = await startServer();
  stored.knight = await storeRun(server.dataDir, 'knight', 'endless', { level: 'fast' });
  stored.snake = await storeRun(server.dataDir, 'snake', 'classic');
  stored.brief = await storeRun(server.dataDir, 'snake', 'classic', { seed: 2, lengthMs: 1000 });
});
afterAll(() => server?.stop());

describe.each(Object.keys(BROWSERS))('in %s', (name) => {
  let browser: BrowserWindow;
  beforeAll(async () => {
    browser = await BROWSERS[name]();
  });
  afterEach(async () => expect(await browser.evaluate('window.faults')).toEqual([]));
  afterAll(() => browser?.close());

  const read = (selector: string, property = 'textContent') =>
    browser.evaluate<string>(`document.querySelector(${JSON.stringify(selector)})?.${property} ?? ''`);
  const shownScore = async () => Number((await read('.board-hud .stat > b')).replace(/\D/g, '') || NaN);

  async function open(path: string): Promise<void> {
    await browser.open(`${server.url}/${path}`);
    await browser.evaluate(`(window.faults = [], ['error', 'unhandledrejection', 'securitypolicyviolation'].forEach(
      (type) => addEventListener(type, (event) => faults.push(String(event.message ?? event.reason ?? event.blockedURI)))
    ))`);
  }

  /** A blank or one-coloured canvas has next to no entropy. */
  async function expectBoardDrawn(): Promise<void> {
    await expect
      .poll(async () => (await sharp(await browser.picture(BOARD)).stats()).entropy)
      .toBeGreaterThan(1.5);
  }

  test('a visitor plays, reaches the board under a name, and watches the replay', async () => {
    await open('');
    await browser.click('a[href^="/play/words/solo"]');
    await expectBoardDrawn();
    const id = await browser.evaluate<string>('location.pathname.split("/").at(-1)');
    const sceneNow = async () => (await (await fetch(`${server.url}/api/rooms/${id}`)).json()).scene;
    for (const turn of [1, 2]) {
      await browser.enter('.words-entry[data-ready="true"] input', await bestWord(await sceneNow()));
      await expect.poll(async () => (await sceneNow()).turn).toBe(turn + 1);
    }
    await browser.enter('.words-entry[data-ready="true"] input', FATAL_WORD);
    await browser.enter('#player-name', `Ada ${name}`);
    await expect.poll(() => read('.result-rank')).toMatch(/Rank \d/);
    const [score] = (await (await fetch(`${server.url}/api/runs/${id}`)).json()).scores;
    expect(score).toBeGreaterThan(0);

    await browser.click('.result a[aria-label="Leaderboard"]');
    await expect.poll(() => read('tr[aria-current="true"]')).toContain(`Ada ${name}`);
    await browser.click(`tr[aria-current="true"] a[href$="${id}"]`);
    await expectBoardDrawn();
    await expect.poll(() => read('.transport-mark')).toBe('Collision');
    expect(await shownScore()).toBe(score);
  });

  test.each(['knight', 'snake'])('a replay of %s is drawn, and plays to its score', async (game) => {
    const { header, result } = stored[game];
    await open(`replays/${header.id}?t=${(result.durationMs - 2000) / 1000}`);
    await expectBoardDrawn();
    await browser.click('[aria-label="Play the replay"]');
    await expect.poll(() => read('.timeline input', 'value')).toBe(String(result.durationMs));
    await expect.poll(shownScore).toBe(result.scores[0]);
  });

  test('a clip is made, and says if it has no sound', async () => {
    await open(`replays/${stored.brief.header.id}?t=0`);
    await browser.click('button:has(.lucide-film)');
    await browser.click('.replay-panel .primary');
    await expect.poll(() => read('.replay-panel :is(video, .replay-fault)', 'outerHTML')).not.toBe('');
    expect(await read('.replay-fault')).toBe('');
    await expect.poll(() => read('.replay-panel video', 'duration')).toBeGreaterThan(1);
    expect(/cannot record sound/.test(await read('.replay-silent'))).toBe(name === 'WebKit');
  });
});
