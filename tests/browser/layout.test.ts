import { expect, test } from 'vitest';
import { LANGUAGES } from '../../apps/client/src/i18n/languages.ts';
import { apiAt } from '../server/playing.fixture.ts';
import { boardReady, PHONE, useSite } from './browser.fixture.ts';
import { settleIn } from './layout.fixture.ts';
import { storeRun } from './replay.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.25 });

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
