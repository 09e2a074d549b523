import type { Browser } from 'playwright-core';

export const FRAME_MS = 50;

/**
 * Runs in the page. Animation frames and CSS animations stand still but for `step`, so that a slow machine
 * films the same motion as a fast one. It is text because tsx puts calls to its own code into functions.
 */
const STEPPED_FRAMES = `{
  const waiting = new Map();
  let nowMs = 0;
  let lastId = 0;
  window.requestAnimationFrame = (callback) => (waiting.set(++lastId, callback), lastId);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.step = async (byMs) => {
    nowMs += byMs;
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(nowMs);
    await new Promise((resolve) => setTimeout(resolve));
    for (const animation of document.getAnimations()) {
      animation.pause();
      animation.currentTime += byMs;
    }
  };
}`;

/** Plays a stretch of a replay in the viewer, and gives a screenshot of the game for each frame. */
export async function film(
  browser: Browser,
  url: string,
  fromMs: number,
  lengthMs: number,
): Promise<Buffer[]> {
  const page = await browser.newPage({ viewport: { width: 680, height: 1100 }, locale: 'en' });
  await page.addInitScript(STEPPED_FRAMES);
  await page.goto(`${url}?t=${fromMs / 1000}`);
  await page.locator('.screen[aria-busy="false"] canvas').waitFor();
  await page.evaluate('step(0)');
  await page.keyboard.press('Space');
  const [hud, footer] = await Promise.all(
    ['.board-hud', '.board-footer'].map((selector) => page.locator(selector).boundingBox()),
  );
  if (!hud || !footer) throw new Error('The viewer shows no board.');
  const clip = { x: 0, y: hud.y, width: 680, height: footer.y - hud.y + 8 };
  const shots: Buffer[] = [];
  for (let timeMs = 0; timeMs < lengthMs; timeMs += FRAME_MS) {
    await page.evaluate(`step(${FRAME_MS})`);
    shots.push(await page.screenshot({ clip, caret: 'initial', type: 'jpeg', quality: 100 }));
  }
  await page.close();
  return shots;
}
