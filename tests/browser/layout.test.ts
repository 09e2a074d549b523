import { FIELD, SIZE } from '@hoofbeat/knight/view/layout.ts';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../apps/client/src/i18n/languages.ts';
import { apiAt } from '../server/playing.fixture.ts';
import { boardReady, PHONE, useSite } from './browser.fixture.ts';
import { findLayoutFaults, PHONE_SIZES } from './layout.fixture.ts';
import { storeRun } from './replay.fixture.ts';
import { LEGS, startTour } from './tour.fixture.ts';

/** A folder for a picture of every page in every language and size. */
const { LAYOUT_PICTURES } = process.env;

const site = useSite(LAYOUT_PICTURES ? { alwaysShowsPixels: true } : { deviceScaleFactor: 0.25 });

/** A leg lays out hundreds of pages. The limit only catches a hang. */
const LEG_LIMIT_MS = 600_000;

const rims = { knight: FIELD.top / SIZE.height };

/** Runs in the page. Gives its text once it is in that language and has its fonts. */
async function settleIn(language: string): Promise<string> {
  const picker = document.querySelector<HTMLSelectElement>('.language-picker select');
  picker.value = language;
  picker.dispatchEvent(new Event('change'));
  do await new Promise((resolve) => setTimeout(resolve));
  while (document.documentElement.lang !== language);
  // Laying the page out asks for the fonts.
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  return document.querySelector('main').textContent;
}

/** Each fault, with the languages and widths in which it shows. */
async function faultsOn(page: Page, stop: string): Promise<string[]> {
  const places = new Map<string, string[]>();
  const texts = new Map<string, string>();
  for (const viewport of PHONE_SIZES) {
    await page.setViewportSize(viewport);
    for (const language of Object.keys(LANGUAGES)) {
      const place = `${language}-${viewport.width}`;
      texts.set(language, await page.evaluate(settleIn, language));
      for (const fault of await page.evaluate(findLayoutFaults, { ...viewport, rims }))
        places.set(fault, [...(places.get(fault) ?? []), place]);
      if (LAYOUT_PICTURES) await page.screenshot({ path: `${LAYOUT_PICTURES}/${stop}/${place}.png` });
    }
  }
  if (texts.get('en') === texts.get('ru')) places.set('the page keeps its language', ['en', 'ru']);
  return [...places].map(([fault, where]) => `${stop}: ${fault} (${where.join(' ')})`);
}

test.for(Object.keys(LEGS))(
  '%s: all fits every phone in every language',
  { timeout: LEG_LIMIT_MS },
  async (leg) => {
    const page = await site.newVisitor({ ...PHONE, reducedMotion: 'reduce' });
    const faults: string[] = [];
    for await (const stop of startTour(leg, page, site)) faults.push(...(await faultsOn(page, stop)));
    expect(faults).toEqual([]);
  },
);

test('the header fits on either side of each width at which it changes, also with a run to continue', async () => {
  const { page, token } = await site.newPlayer();
  const tooWide: string[] = [];
  async function measure(state: string): Promise<void> {
    for (const language of Object.keys(LANGUAGES)) {
      await page.evaluate(settleIn, language);
      for (const width of [320, 390, 440, 441, 600, 601, 890, 891, 1100, 1101]) {
        await page.setViewportSize({ width, height: 600 });
        const fits = await page.locator('.site-header').evaluate((header) => {
          const edge =
            header.getBoundingClientRect().right - parseFloat(getComputedStyle(header).paddingRight);
          return header.querySelector('.language-picker').getBoundingClientRect().right < edge + 1;
        });
        if (!fits) tooWide.push(`${state} ${language}-${width}`);
      }
    }
  }
  await page.goto('play/words/solo');
  await boardReady(page);
  await measure('plain');
  await page.locator('.words-entry input').fill('drum');
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await apiAt(site.server.url, token).get('me/rooms')).rooms).toHaveLength(1);
  await page.goto('live');
  await page.locator('.continue-pill').waitFor();
  await measure('continue');
  expect(tooWide).toEqual([]);
});

test("above a phone's keyboard, Word Duel shows its board, its field and its key", async () => {
  const page = await site.visit('play/words/solo', PHONE);
  await boardReady(page);
  // What is left of an upright phone is wider than high.
  await page.setViewportSize({ width: 360, height: 340 });
  const parts = page.locator('.board-hud, .board canvas, .words-entry');
  const measure = () =>
    parts.evaluateAll((all) =>
      all
        .map((part) => part.getBoundingClientRect())
        .map((box) => box.top > -1 && box.bottom < 341 && box.width > 170),
    );
  await expect.poll(measure).toEqual([true, true, true]);
});

test("on a low desktop window, the board stays in view while a clip's range is chosen", async () => {
  const { header } = await storeRun(site.server.dataDir, 'knight', 'endless', { lengthMs: 20_000 });
  const page = await site.visit(`replays/${header.id}`, { viewport: { width: 900, height: 500 } });
  await page.getByRole('button', { name: 'Clip' }).click();
  await page.locator('.replay-panel [type="range"]').last().click();
  expect((await page.locator('.board canvas').boundingBox()).y).toBeGreaterThan(0);
});
