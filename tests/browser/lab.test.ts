import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import cards from '@hoofbeat/knight/locales/cards.en.json';
import texts from '@hoofbeat/knight/locales/en.json';
import { KNIGHTS } from '@hoofbeat/knight/rules/campaign/knights.ts';
import { ITEM_IDS } from '@hoofbeat/knight/rules/item-ids.ts';
import { CAST_IDS, isCastId } from '@hoofbeat/knight/scenes/cast.ts';
import { scenarioOf } from '@hoofbeat/knight/scenes/scenarios.ts';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { boardReady, frames, PHONE, useSite } from './browser.fixture.ts';
import { controlFrames } from './frames.fixture.ts';
import { positionOf, storeRun, timeline } from './replay.fixture.ts';

const site = useSite({ makesSound: true });

const IDS = [...ITEM_IDS, ...CAST_IDS];
const nameOf = (id: string): string =>
  (cards.items[id] ?? texts.enemies[id] ?? texts.bosses[id])?.name ?? texts.options.knight.values[id];

const names = (page: Page) => page.locator('.lab-tile b').allTextContents();
const takeMs = async (page: Page) =>
  Number(await page.getByRole('progressbar', { name: 'Progress of the scene' }).getAttribute('value'));

test('F7 opens the lab, which lists every item, enemy, boss and knight by name', async () => {
  const page = await site.visit('/leaderboards');
  await page.getByRole('link', { name: 'Lab' }).waitFor();
  await page.keyboard.press('F7');
  await expect.poll(() => names(page)).toEqual(IDS.map(nameOf));
});

test('F7 leads back to the run that it left, also from a text field and after a reload', async () => {
  const page = await site.visit('/play/words/solo');
  await boardReady(page);
  const run = page.url();
  await page.getByRole('textbox', { name: 'Your word' }).focus();
  await page.keyboard.press('F7');
  await page.getByRole('searchbox').fill('comet');
  await page.reload();
  await page.getByRole('searchbox').focus();
  await page.keyboard.press('F7');
  await page.getByRole('textbox', { name: 'Your word' }).waitFor();
  expect(page.url()).toBe(run);
  await page.keyboard.press('F7');
  await page.waitForURL('**/lab?q=comet');
});

test('F7 leads back to the moment of a replay that it left', async () => {
  const { header } = await storeRun(site.server.dataDir, 'knight', 'endless');
  const page = await site.visit(`/replays/${header.id}?t=3`);
  await timeline(page).fill('21500');
  await page.keyboard.press('F7');
  await page.getByRole('searchbox').waitFor();
  await page.keyboard.press('F7');
  await boardReady(page);
  expect(await positionOf(page)).toBe(21_500);
});

test('a search and a tag narrow the list, and survive a reload', async () => {
  const page = await site.visit('/lab');
  await page.getByRole('button', { name: 'Freeze' }).click();
  await expect.poll(() => names(page)).toEqual(['Snow', 'Rock', 'Water Gun', 'Ice Skate', 'Stopwatch']);
  await page.getByRole('searchbox').pressSequentially(' WÁTER g');
  await expect.poll(() => names(page)).toEqual(['Water Gun']);
  await page.reload();
  await expect.poll(() => names(page)).toEqual(['Water Gun']);
  await page.getByRole('searchbox').fill('no such thing');
  await page.getByRole('button', { name: 'Show all items' }).click();
  await expect.poll(() => names(page)).toHaveLength(IDS.length);
});

test('every scene plays to its end with no page error', async () => {
  const page = await site.newVisitor({ viewport: { width: 320, height: 480 } });
  // Frames come as fast as they can be made, each 100 ms after the last, and all but the shading is done.
  await controlFrames(page);
  await page.addInitScript(() => {
    window.holdsFrames = true;
    WebGL2RenderingContext.prototype.drawElements = () => {};
  });
  await page.goto('/lab/heart');
  await boardReady(page);
  await page.getByRole('button', { name: 'Looping' }).dispatchEvent('click');
  await page.getByLabel('Speed').selectOption('2');

  for (const id of IDS) {
    const { triggerMs, afterMs, owns } = scenarioOf(id);
    const shown = await page.evaluate(
      async (frames) => {
        for (let frame = 0; frame < frames; frame++) await window.runFrame(100);
        const seen = {
          card: document.querySelector('.lab-about h2')?.textContent,
          supporting: [...document.querySelectorAll('.lab-supporting h2')].map((name) => name.textContent),
          playedMs: document.querySelector<HTMLProgressElement>('.lab-progress progress')?.value,
          owned: [...document.querySelectorAll<HTMLElement>('[data-item]')].map((slot) => slot.dataset.item),
        };
        dispatchEvent(new KeyboardEvent('keydown', { code: 'ArrowRight' }));
        return seen;
      },
      (triggerMs + afterMs) / 200 + 2,
    );
    expect(shown).toEqual({
      card: nameOf(id),
      supporting: (id in KNIGHTS ? [KNIGHTS[id].item] : owns.filter((other) => other !== id)).map(nameOf),
      playedMs: triggerMs + afterMs,
      owned: expect.arrayContaining(isCastId(id) ? [] : [id]),
    });
  }
});

test('Space fires the item now, a step moves one frame, and the scene loops', async () => {
  const page = await site.visit('/lab/dagger?paused');
  await boardReady(page);
  const { triggerMs } = scenarioOf('dagger');
  const counter = () => page.locator('[data-item="dagger"] small').textContent();
  expect(await counter()).toBe('1/3');
  await page.keyboard.press('Space');
  await expect.poll(counter).toBe('2/3');
  await page.keyboard.press('.');
  await expect.poll(counter).toBe('0/3');
  await frames(page);
  expect(await takeMs(page)).toBeCloseTo(triggerMs - 1 + 1000 / 60);

  await page.keyboard.press('p');
  await expect.poll(counter).not.toBe('0/3');
});

test('a phone opens an item by a tap, with nothing wider than its screen', async () => {
  const page = await site.visit('/lab', PHONE);
  const pageWidth = () => page.evaluate(() => document.documentElement.scrollWidth);
  await page.getByRole('link', { name: /^Comet/ }).waitFor();
  expect(await pageWidth()).toBe(PHONE.viewport.width);
  await page.getByRole('link', { name: /^Comet/ }).tap();
  await boardReady(page);
  expect(await pageWidth()).toBe(PHONE.viewport.width);
  expect(await page.title()).toContain('Comet');
});

test('an unknown item is a page that is not found', async () => {
  const page = await site.visit('/lab/no-such-item');
  await page.locator('.notice').getByRole('link').waitFor();
  expect(await page.locator('canvas').count()).toBe(0);
});

test('production has none of the workshop: no route, no panel and no code', async () => {
  const { url } = site.server;
  for (const [method, path, body] of [
    ['PATCH', 'sounds', '{"clips":{}}'],
    ['PUT', 'done/comet', 'true'],
    ['POST', 'clips/comet', '{}'],
    ['DELETE', 'clips/comet-00000000.wav', '{}'],
    ['GET', 'done'],
    ['GET', 'sources/comet'],
  ]) {
    const headers = { origin: url, 'content-type': 'application/json' };
    const response = await fetch(`${url}/__workshop/knight/${path}`, { method, headers, body });
    expect(response.status, path).toBe(404);
  }

  const assets = join(import.meta.dirname, '../../dist/client/assets');
  const code = readdirSync(assets).filter((name) => /\.(js|css)$/.test(name));
  const holding = (text: RegExp) =>
    code.filter((name) => text.test(readFileSync(join(assets, name), 'utf8')));
  expect(holding(/lab-gallery/)).not.toEqual([]);
  expect(holding(/workshop[-:/]|open-in-editor/i)).toEqual([]);
});
