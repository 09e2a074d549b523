import { FIELD, SIZE } from '@hoofbeat/knight/view/layout.ts';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { LANGUAGES } from '../../apps/client/src/i18n/languages.ts';
import { axeViolations } from './axe.fixture.ts';
import { PHONE, useSite } from './browser.fixture.ts';
import { findLayoutFaults, PHONE_SIZES, settleIn } from './layout.fixture.ts';
import { LEGS, startTour } from './tour.fixture.ts';

/** A folder for a picture of every page in every language and size. */
const { LAYOUT_PICTURES } = process.env;

const site = useSite(LAYOUT_PICTURES ? { alwaysShowsPixels: true } : { deviceScaleFactor: 0.25 });

/** A leg lays out hundreds of pages. The limit only catches a hang. */
const LEG_LIMIT_MS = 600_000;

const rims = { knight: FIELD.top / SIZE.height };

const VIEWPORTS = [{ width: 1440, height: 900 }, PHONE.viewport];

/** Runs in the page, and notes every CSS animation and transition that moves something. */
function noteMotion(): void {
  window.motions = new Set();
  window.noteMotionOf = (target: Element) => {
    for (const { effect } of target.getAnimations()) {
      const properties = effect.getKeyframes().flatMap(Object.keys);
      if (properties.some((name) => /^(transform|translate|scale|rotate)$/.test(name)))
        window.motions.add(target.className);
    }
  };
  for (const type of ['animationstart', 'transitionstart'])
    addEventListener(type, ({ target }) => window.noteMotionOf(target));
}

async function overflowsOn(page: Page): Promise<string[]> {
  const faults: string[] = [];
  for (const viewport of VIEWPORTS) {
    await page.setViewportSize(viewport);
    const widthPx = await page.evaluate(() => document.documentElement.scrollWidth);
    if (widthPx > viewport.width) faults.push(`${widthPx} px wide in ${viewport.width}`);
  }
  return faults;
}

/** Runs in the page, and gives the motions so far. Axe has made every animation begin again, so it ends them. */
function endMotions(): string[] {
  for (const animation of document.getAnimations()) {
    window.noteMotionOf(animation.effect.target);
    if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
  }
  return [...window.motions].map((name) => `"${name}" moves`);
}

/** Each fault, with the languages and widths in which it shows. */
async function layoutFaultsOn(page: Page, stop: string): Promise<string[]> {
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
  return [...places].map(([fault, where]) => `${fault} (${where.join(' ')})`);
}

test.for(Object.keys(LEGS))(
  '%s: all passes axe, makes no unwanted motion, and fits every phone in every language',
  { timeout: LEG_LIMIT_MS },
  async (leg) => {
    const page = await site.newVisitor({ ...PHONE, reducedMotion: 'reduce' });
    await page.addInitScript(noteMotion);
    for await (const stop of startTour(leg, page, site)) {
      const faults = [
        ...(await overflowsOn(page)),
        ...(await layoutFaultsOn(page, stop)),
        ...(await axeViolations(page)),
        ...(await page.evaluate(endMotions)),
      ];
      expect.soft(faults, stop).toEqual([]);
    }
  },
);
