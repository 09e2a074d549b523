import type { Locator, Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { boardReady, useSite } from './browser.fixture.ts';
import { setOwnPace } from './room.fixture.ts';
import { runIntoWall } from './snake.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.25 });

/** Presses Tab until the target has the focus. Every stop on the way must show that it has it. */
async function tabTo(page: Page, target: Locator): Promise<void> {
  await target.waitFor();
  for (let stop = 0; stop < 40; stop++) {
    await page.keyboard.press('Tab');
    const unmarked = await page.evaluate(() => {
      const focused = document.querySelector(':focus');
      // A control that lies unseen over its picture is outlined by its parent.
      const shown = focused && getComputedStyle(focused).opacity === '0' ? focused.parentElement : focused;
      return shown && getComputedStyle(shown).outlineStyle === 'none' ? shown.outerHTML : null;
    });
    expect(unmarked).toBeNull();
    if (await target.evaluate((element) => element.matches(':focus'))) return;
  }
  throw new Error(`Tab never reaches ${target}`);
}

test('by keyboard alone a run goes from the home page to its replay, and only its result is announced', async () => {
  const page = await site.newVisitor({ reducedMotion: 'reduce' });
  await setOwnPace(page);
  await page.goto('');
  await tabTo(page, page.getByRole('link', { name: 'Play Snake Rot' }));
  await page.keyboard.press('Enter');
  await boardReady(page);
  await page.evaluate(() => {
    const LIVE = '[role="alert"], [role="status"], [aria-live="polite"]';
    window.announced = [];
    const heard = new WeakMap();
    new MutationObserver(() => {
      for (const region of document.querySelectorAll(LIVE)) {
        const text = region.textContent;
        if (text && heard.get(region) !== text) window.announced.push(text);
        heard.set(region, text);
      }
    }).observe(document.body, { subtree: true, childList: true, characterData: true });
  });
  await page.keyboard.press('ArrowRight');
  await runIntoWall(page);
  const name = page.getByLabel('Your name');
  await name.waitFor();
  expect(await page.evaluate(() => window.announced)).toEqual([expect.stringMatching(/Game over|New best/)]);
  expect(await page.locator('.result:focus-within').count()).toBe(1);

  await tabTo(page, name);
  await page.keyboard.type('Ada\n');
  await page.getByText(/^Rank \d/).waitFor();
  await tabTo(page, page.getByRole('link', { name: 'Watch the replay' }));
  await page.keyboard.press('Enter');
  await tabTo(page, page.getByRole('button', { name: 'Take over' }));
});

test('the first Tab offers to skip the header', async () => {
  const page = await site.visit('leaderboards/snake/classic');
  await page.locator('.leaderboard').waitFor();
  await page.keyboard.press('Tab');
  expect((await page.getByRole('link', { name: 'Skip to the content' }).boundingBox()).y).toBeGreaterThan(0);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  expect(await page.locator('main :focus').textContent()).toBe('Play');
  expect(page.url()).toMatch(/snake\/classic$/);
});
