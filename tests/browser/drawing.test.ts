import { scenarioOf } from '@hoofbeat/knight/scenes/scenarios.ts';
import type { Browser, Locator, Page } from 'playwright-core';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { boardReady, frames, loseContext, useSite } from './browser.fixture.ts';
import { launchChromium } from './chromium.fixture.ts';
import { controlFrames } from './frames.fixture.ts';
import { storeRun } from './replay.fixture.ts';

const site = useSite({ alwaysShowsPixels: true });

/** The most that two pictures differ in any colour of any patch, out of 255. */
async function difference(pictures: Buffer[], patches: number): Promise<number> {
  const [a, b] = await Promise.all(
    pictures.map((picture) =>
      sharp(picture).resize(patches, patches, { fit: 'fill' }).removeAlpha().raw().toBuffer(),
    ),
  );
  return a.reduce((most, value, index) => Math.max(most, Math.abs(value - b[index])), 0);
}

describe('without WebGL', () => {
  let plain: Browser;
  beforeAll(async () => {
    plain = await launchChromium(['--disable-3d-apis']);
  });
  afterAll(() => plain.close());

  /** The board after some frames, with the same dice for its effects each time. */
  async function draw(page: Page, path: string, frameCount: number) {
    await controlFrames(page);
    await page.addInitScript(() => Object.assign(window, { holdsFrames: true }));
    await page.goto(path);
    await boardReady(page);
    const canvas = page.locator('.board canvas');
    const isPlain = await canvas.evaluate((canvas: HTMLCanvasElement, frameCount) => {
      let dice = 1;
      Math.random = () => {
        dice = (dice * 16_807) % 2_147_483_647;
        return dice / 2_147_483_647;
      };
      for (let frame = 0; frame < frameCount; frame++) window.runFrame(50);
      return canvas.getContext('2d') !== null;
    }, frameCount);
    const picture = await canvas.screenshot();
    await page.close();
    return { isPlain, picture };
  }

  async function expectSamePicture(path: string, frameCount: number): Promise<void> {
    const options = { baseURL: site.server.url, viewport: { width: 900, height: 600 } };
    const drawn = [
      await draw(await site.newVisitor(options), path, frameCount),
      await draw(await plain.newPage(options), path, frameCount),
    ];
    expect(drawn.map(({ isPlain }) => isPlain)).toEqual([false, true]);
    const pictures = drawn.map(({ picture }) => picture);
    // A patch is smaller than any piece, and evens out how edges are smoothed.
    expect(await difference(pictures, 48)).toBeLessThan(24);
  }

  test.each([
    ['knight', 'endless'],
    ['snake', 'arena'],
    ['words', 'duel'],
  ])('%s looks as it does with it', async (game, mode) => {
    const { header } = await storeRun(site.server.dataDir, game, mode, { lengthMs: 40_000 });
    await expectSamePicture(`replays/${header.id}?t=30`, 2);
  });

  test('effects and debris look as they do with it', () =>
    expectSamePicture('lab/dagger', Math.ceil((scenarioOf('dagger').triggerMs + 500) / 50)));
});

test("a rival's board in a paused replay comes back after its WebGL context is lost", async () => {
  const { header } = await storeRun(site.server.dataDir, 'knight', 'versus', { lengthMs: 5000 });
  const page = await site.visit(`replays/${header.id}?t=3`, { viewport: { width: 900, height: 600 } });
  await boardReady(page);
  const canvas = page.locator('.knight-rival canvas');
  await canvas.waitFor();
  await frames(page);
  const before = await canvas.screenshot();
  await loseContext(canvas);
  await expect.poll(async () => difference([before, await canvas.screenshot()], 8)).toBeLessThan(24);
});

test.each([
  ['fails', 'knight/endless'],
  ['fails', 'snake/classic'],
  ['never comes', 'words/solo'],
])('when a font %s, %s is drawn all the same', async (fault, kind) => {
  const page = await site.newVisitor();
  await page.route(/\.woff2?$/, (route) => (fault === 'fails' ? route.abort() : undefined));
  await page.goto(`play/${kind}`, { waitUntil: 'commit' });
  await boardReady(page);
  expect(await page.locator('.screen [role="alert"]').count()).toBe(0);
});

test.each(['knight/endless', 'snake/classic', 'words/solo'])(
  '%s has its one shader compiled while the page waits for its room',
  async (kind) => {
    const page = await site.newVisitor();
    await page.addInitScript(() => {
      const gl = WebGL2RenderingContext.prototype;
      const { useProgram } = gl;
      Object.assign(window, { shaders: new Set() });
      gl.useProgram = function (program) {
        useProgram.call(this, program);
        window.shaders.add(program);
      };
    });
    await page.routeWebSocket(/socket/, async (socket) => {
      await page.waitForFunction(() => window.shaders.size > 0);
      socket.connectToServer();
    });
    await page.goto(`play/${kind}`);
    await boardReady(page);
    await frames(page);
    expect(await page.evaluate(() => window.shaders.size)).toBe(1);
  },
);

describe.each(['light', 'dark'] as const)('with %s forced colours', (colorScheme) => {
  /** Whether a part looks clearly different once the script has run on it. */
  async function shows(part: Locator, undo: (element: HTMLElement) => void): Promise<boolean> {
    const clip = await part.boundingBox();
    const before = await part.page().screenshot({ clip });
    await part.evaluate(undo);
    return (await difference([before, await part.page().screenshot({ clip })], 200)) > 60;
  }

  test('the chosen tab, the caret, the arrows and the bars are seen', async () => {
    const page = await site.visit('play/words/solo', {
      colorScheme,
      forcedColors: 'active',
      reducedMotion: 'reduce',
    });
    await boardReady(page);
    await page.keyboard.type('drum');
    await frames(page);
    const [tab, typed] = [page.locator('.tabs').first(), page.locator('.words-tray .letter-row')];
    const seen = {
      caret: await shows(typed, (row) => row.querySelector('i').remove()),
      arrow: await shows(typed, (row) => row.querySelector('[data-arrow]').removeAttribute('data-arrow')),
      tab: await shows(tab, (tabs) => tabs.querySelector('[aria-current]').removeAttribute('aria-current')),
    };
    await page.goto('lab/dagger?paused');
    await boardReady(page);
    const bar = await shows(page.locator('.knight-meter').first(), (meter) => {
      meter.style.setProperty('--share', '1');
      for (const animation of meter.getAnimations({ subtree: true })) animation.finish();
    });
    expect({ ...seen, bar }).toEqual({ caret: true, arrow: true, tab: true, bar: true });
  });
});

/** Runs in the page. Like Chrome, it swaps each text for a <font>, now and whenever one comes. It only adds «marks». */
function translatePage({ obeys }: { obeys: boolean }): void {
  function translate(): void {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const parents = new Set<HTMLElement>();
    while (walker.nextNode()) parents.add(walker.currentNode.parentElement);
    for (const parent of parents) {
      if (parent.closest('font, option') || (obeys && !parent.translate)) continue;
      parent.normalize();
      for (const text of [...parent.childNodes].filter((node) => node instanceof Text))
        text.replaceWith(Object.assign(document.createElement('font'), { textContent: `«${text.data}»` }));
    }
  }
  translate();
  new MutationObserver(translate).observe(document.body, { subtree: true, childList: true });
}

describe('in a page that the browser translates', () => {
  test('the typed word and the keys stay as they are, and a changed text is translated anew', async () => {
    const page = await site.visit('play/words/solo');
    await boardReady(page);
    await page.evaluate(translatePage, { obeys: true });
    const [typed, refusal] = [page.locator('.words-tray .letter-row'), page.locator('.words-refusal')];
    await page.keyboard.type('zzzq\n');
    await expect.poll(() => refusal.textContent()).toBe('«“zzzq” is not in the dictionary.»');
    await page.keyboard.type('drum');
    await expect.poll(() => typed.textContent()).toBe('drum');
    expect(await page.locator('.words-foot > .letter-row').textContent()).toBe('udlr');
    await page.locator('.language-picker select').selectOption('pt');
    await expect.poll(() => page.locator('h1').textContent()).toBe('«Duelo de Palavras»');
  });

  test('clocks run on, even if the translator takes every text', async () => {
    const { header } = await storeRun(site.server.dataDir, 'words', 'duel', { seed: 2, lengthMs: 20_000 });
    const page = await site.visit(`replays/${header.id}?t=0`);
    await boardReady(page);
    const read = async () => {
      await frames(page);
      const texts = await page.locator('.words-clock, .words-latest, .transport time').allTextContents();
      return texts.map((text) => text.replace(/[«»]/g, ''));
    };
    await page.keyboard.press('Digit8');
    const untranslated = await read();
    await page.keyboard.press('Digit3');
    expect(await read()).not.toEqual(untranslated);
    await page.evaluate(translatePage, { obeys: false });
    await page.keyboard.press('Digit8');
    expect(await read()).toEqual(untranslated);
  });
});
