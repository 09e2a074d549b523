import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { boardReady, frames, loseContext, PHONE, useSite } from './browser.fixture.ts';
import { letTimePass, roomOf } from './room.fixture.ts';
import { crash, lookAtBoard, playSnake, STEP_MS } from './snake.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.5 });

async function expectFirstScene(page: Page) {
  const [{ body, apple }] = (await roomOf(page)).scene.snakes;
  const emptyCell = apple.cell < 24 * 12 ? 24 * 24 - 1 : 0;
  await expect
    .poll(async () => [body[1], apple.cell, emptyCell].map(await lookAtBoard(page)))
    .toEqual(['green', 'red', 'floor']);
}

function refuseContexts(pattern: string) {
  const getContext = HTMLCanvasElement.prototype.getContext;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return new RegExp(pattern).test(kind) ? null : getContext.call(this, kind, ...rest);
  };
}

test('the board draws under a policy that allows no eval and no inline script', async () => {
  const page = await site.newVisitor();
  const response = await page.goto('play/snake/classic');
  expect(response?.headers()['content-security-policy']).toMatch(/^(?!.*unsafe)default-src 'self'/);
  await boardReady(page);
  await expectFirstScene(page);
});

test('the board comes back after its WebGL context is lost', async () => {
  const page = await site.visit('play/snake/classic');
  await boardReady(page);
  await expectFirstScene(page);
  await loseContext(page.locator('canvas'));
  await expectFirstScene(page);
});

test('without WebGL the game is drawn on a plain canvas', async () => {
  const page = await site.newVisitor();
  await page.addInitScript(refuseContexts, 'webgl');
  await playSnake(page);
  await expectFirstScene(page);
  await crash(page);
});

test('a browser that cannot draw at all is told so', async () => {
  const page = await site.newVisitor();
  await page.addInitScript(refuseContexts, '.');
  await page.goto('play/snake/classic');
  await page.getByText('This browser cannot draw the board').waitFor();
});

test('with storage blocked, a run is played and ranked', async () => {
  const page = await site.newVisitor();
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied', 'SecurityError');
      },
    }),
  );
  await playSnake(page);
  await page.getByRole('button', { name: 'Mute' }).click();
  await crash(page);
  await page.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await page.getByText(/^Rank \d/).waitFor();
});

test('a game whose script does not arrive says so in the language of the page', async () => {
  const page = await site.newVisitor({ locale: 'pt-BR' });
  await page.route('**/assets/snake-*.js', (route) => route.abort());
  await page.goto('play/snake/classic');
  await page.getByText('Uma parte desta página não carregou').waitFor();
});

test('a game whose sounds do not arrive is played in silence', async () => {
  const page = await site.newVisitor();
  await page.route('**/assets/sounds-*.js', (route) => route.abort());
  const warned = page.waitForEvent('console', (message) => message.text().includes('without sound'));
  await playSnake(page);
  await warned;
  await crash(page);
});

test('art that did not arrive for one board is fetched again for the next', async () => {
  const page = await site.newVisitor();
  await page.route('**/assets/atlas-*', (route) => route.abort());
  await page.goto('play/words/solo');
  await page.locator('.screen [role="alert"]').waitFor();
  await page.unrouteAll();
  await page.getByRole('link', { name: 'Daily' }).click();
  await page.locator('.screen[aria-busy="false"]:not(:has([role="alert"])) canvas').waitFor();
});

test('with cookies blocked, the page names the cause', async () => {
  const page = await site.newVisitor();
  await page.route('**/api/me', (route) => route.fulfill({ json: { player: null } }));
  await page.goto('play/snake/classic');
  await page.getByText('Allow cookies').waitFor();
});

test.each([1.25, 2.625])(
  'at pixel ratio %d the board is square and sharp, upright and sideways',
  async (ratio) => {
    const page = await site.visit('play/snake/classic', { ...PHONE, deviceScaleFactor: ratio });
    await boardReady(page);
    for (const viewport of [PHONE.viewport, { width: 844, height: 390 }]) {
      await page.setViewportSize(viewport);
      await frames(page);
      const { pixels, box } = await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => ({
        pixels: [canvas.width, canvas.height],
        box: canvas.getBoundingClientRect().toJSON(),
      }));
      expect(pixels).toEqual([Math.round(box.width * ratio), Math.round(box.height * ratio)]);
      expect(pixels[0]).toBe(pixels[1]);
      expect(box.right).toBeLessThanOrEqual(viewport.width);
      expect(box.bottom).toBeLessThanOrEqual(viewport.height);
      await expectFirstScene(page);
    }
  },
);

test('a hidden tab pauses the run where it is, and keeps its one socket', async () => {
  const page = await site.newVisitor();
  const wire = await playSnake(page);
  // A headless browser never hides a tab.
  const setHidden = (hidden: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await page.keyboard.press('ArrowUp');
  await letTimePass(page, 2 * STEP_MS);
  await setHidden(true);
  await letTimePass(page, 14 * STEP_MS);
  await setHidden(false);
  await page.getByRole('heading', { name: 'Paused' }).waitFor();
  await expect.poll(() => roomOf(page)).toMatchObject({ status: 'paused', timeMs: 2 * STEP_MS });
  expect(wire.sockets).toBe(1);
});
