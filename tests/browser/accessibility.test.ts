import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { frames, PHONE, useSite } from './browser.fixture.ts';
import { LEGS } from './tour.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.25 });

const VIEWPORTS = [{ width: 1440, height: 900 }, { width: 844, height: 390 }, PHONE.viewport];

/** Runs in the page, and notes every CSS animation and transition that moves something. */
function noteMotion(): void {
  window.motions = new Set();
  for (const type of ['animationstart', 'transitionstart']) {
    addEventListener(type, ({ target }) => {
      for (const { effect } of target.getAnimations()) {
        const properties = effect.getKeyframes().flatMap(Object.keys);
        if (properties.some((name) => /^(transform|translate|scale|rotate)$/.test(name)))
          window.motions.add(target.className);
      }
    });
  }
}

async function faultsOn(page: Page): Promise<string[]> {
  const faults: string[] = [];
  for (const viewport of VIEWPORTS) {
    await page.setViewportSize(viewport);
    await frames(page, 2);
    const widthPx = await page.evaluate(() => document.documentElement.scrollWidth);
    if (widthPx > viewport.width) faults.push(`${widthPx} px wide in ${viewport.width}`);
  }
  // Half faded in, any text would lack contrast.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) animation.cancel();
  });
  const { violations } = await new AxeBuilder({ page }).analyze();
  return [
    ...faults,
    ...violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`)),
    ...(await page.evaluate(() => [...window.motions].map((name) => `"${name}" moves`))),
  ];
}

test.each(Object.keys(LEGS))('%s: no axe violation, sideways overflow or unwanted motion', async (leg) => {
  const page = await site.newVisitor({ ...PHONE, reducedMotion: 'reduce' });
  await page.addInitScript(noteMotion);
  for await (const stop of LEGS[leg]({ page, dataDir: site.server.dataDir, newVisitor: site.newVisitor })) {
    expect.soft(await faultsOn(page), stop).toEqual([]);
  }
});
