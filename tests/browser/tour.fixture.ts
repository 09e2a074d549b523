import type { Page } from 'playwright-core';
import { boardReady, runIdOf } from './browser.fixture.ts';
import { storeRun } from './replay.fixture.ts';

interface Tour {
  page: Page;
  dataDir: string;
  newVisitor(): Promise<Page>;
}

/** Yields a name whenever the page shows something new. It finds nothing by its text, so it works in any language. */
type Leg = (tour: Tour) => AsyncGenerator<string>;

const press = (page: Page, icon: string): Promise<void> =>
  page.locator(`main :is(a, button):has(.lucide-${icon})`).first().click();

async function open(page: Page, path: string, selector?: string): Promise<void> {
  await page.goto(path);
  await (selector ? page.locator(selector).first().waitFor() : boardReady(page));
}

async function resign(page: Page): Promise<void> {
  await page.locator('main button:has(.lucide-flag)').dblclick();
  await page.locator('.result').waitFor();
}

export const LEGS: Record<string, Leg> = {
  async *site({ page }) {
    await open(page, '', '.home-games > :last-child .screen[aria-busy="false"]');
    yield 'home';
    for (const [path, selector] of [
      ['live', 'main h1'],
      ['leaderboards/knight/daily', '.leaderboard'],
      ['players', 'main h1'],
      ['replays', 'main h1'],
      ['nowhere', 'main h1'],
      ['rooms/nothing', 'main h1'],
      ['lab', 'main li a'],
    ]) {
      await open(page, path, selector);
      yield path;
    }
    await open(page, 'lab/comet');
    await page.locator('.lab-about .keyword:visible, .build .keyword:visible').first().click();
    yield 'lab item';
  },

  async *alone({ page }) {
    await open(page, 'play/snake/classic');
    yield 'snake';
    await open(page, 'play/knight/endless');
    yield 'knight';
    await page.keyboard.press('KeyW');
    await press(page, 'pause');
    await page.locator('.room-paused').waitFor();
    yield 'paused';
    await open(page, 'play/knight/campaign');
    yield 'campaign';
    await open(page, 'play/snake/arena', '.lobby');
    await press(page, 'plus');
    await press(page, 'play');
    await boardReady(page);
    yield 'arena';
    await page.locator('.result').waitFor();
    yield 'arena result';
    await open(page, 'play/words/versus-ai');
    yield 'words against a bot';
    await open(page, 'play/words/solo');
    await page.keyboard.type('zzzq\n');
    await page.locator('.words-refusal').waitFor();
    yield 'refused word';
    await page.keyboard.type('inconsistencies\n');
    await page.locator('.result-name').waitFor();
    yield 'result';
    await page.keyboard.type('Wolfgang Amadeus Mozart\n');
    await page.locator('.result-standing b').waitFor();
    yield 'rank';
    await open(page, 'leaderboards/words/solo', '.leaderboard table');
    yield 'leaderboard';
    await open(page, 'players', 'main table');
    yield 'player';
  },

  async *together({ page, newVisitor }) {
    await open(page, 'play/snake/arena?match=quick', '.lobby');
    yield 'quick match';
    await open(page, 'play/words/duel', '.lobby');
    yield 'lobby';
    const id = runIdOf(page);
    const friend = await newVisitor();
    await open(friend, `rooms/${id}`);
    await boardReady(page);
    yield 'duel';
    await resign(friend);
    await page.locator('.result').waitFor();
    yield 'duel result';
    await open(friend, 'play/words/solo');
    await friend.keyboard.type('drum\n');
    await open(page, 'live', '.preview canvas');
    yield 'live runs';
    await open(page, `rooms/${runIdOf(friend)}`);
    yield 'watching';
    await friend.close();
  },

  async *replays({ page, dataDir }) {
    for (const [game, mode] of [
      ['words', 'duel'],
      ['snake', 'arena'],
      ['knight', 'daily'],
    ]) {
      const { header, result } = await storeRun(dataDir, game, mode, { lengthMs: 90_000 });
      await open(page, `replays/${header.id}?t=${Math.floor(result.durationMs / 1500)}`);
      yield `${game} replay`;
    }
    const id = runIdOf(page);
    await press(page, 'link');
    yield 'link';
    await press(page, 'film');
    yield 'clip';
    await press(page, 'gamepad-2');
    await boardReady(page);
    yield 'practice';
    await open(page, `replays/${id}/race`);
    yield 'race';
  },
};
