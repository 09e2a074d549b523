import { ITEM_IDS } from '@hoofbeat/knight/rules/item-ids.ts';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { PHONE } from './browser.fixture.ts';
import { locateSquares } from './knight.fixture.ts';
import { useRig } from './knight-rig.fixture.ts';
import { changeSettings, settingsAt } from './settings.fixture.ts';

const openRig = useRig();

/** Whether the horse's brown coat is drawn at a place on the page. The squares are blue. */
async function showsKnight(page: Page, { x, y }: { x: number; y: number }): Promise<boolean> {
  const { dominant } = await sharp(
    await page.screenshot({ clip: { x: x - 1, y: y - 1, width: 2, height: 2 } }),
  ).stats();
  return dominant.r > dominant.b + 60;
}

test.each([
  { deviceScaleFactor: 1.1, viewport: { width: 901, height: 603 } },
  { deviceScaleFactor: 1.75, viewport: { width: 777, height: 555 } },
  { ...PHONE, deviceScaleFactor: 2.625 },
])('a press lands on the nearest legal square at a pixel ratio of $deviceScaleFactor', async (options) => {
  const page = await openRig(options);
  // Two hops from the start whose squares touch at a corner. Each press is 2% off the middle between them.
  for (const [wanted, other] of [
    [44, 53],
    [53, 44],
  ] as const) {
    await page.evaluate(() => window.rig.start({ seed: 1 }).then(() => window.rig.play(0)));
    const placeOf = await locateSquares(page);
    const [near, far] = [placeOf(wanted), placeOf(other)];
    expect(await showsKnight(page, near)).toBe(false);
    const [x, y] = [near.x * 0.52 + far.x * 0.48, near.y * 0.52 + far.y * 0.48];
    await ('hasTouch' in options ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
    await page.evaluate(() => window.rig.play(600));
    expect(await page.evaluate(() => window.rig.state.knight.square)).toBe(wanted);
    expect(await showsKnight(page, near)).toBe(true);
  }
});

test("a ghost on the knight's square is seen beside him, and leaves the square's middle alone", async () => {
  const page = await openRig({ reducedMotion: 'reduce' });
  await page.evaluate(() => window.rig.start({ seed: 1 }).then(() => window.rig.play(0)));
  const square = await page.evaluate(() => window.rig.state.knight.square);
  async function look(ghostSquare: number): Promise<Buffer[]> {
    await page.evaluate((square) => window.rig.addGhost(square), ghostSquare);
    const placeOf = await locateSquares(page);
    const { x, y } = placeOf(square);
    const side = placeOf(1).x - placeOf(0).x;
    const within = (reach: number) =>
      page.screenshot({ clip: { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach } });
    return [await within(side / 7), await within(side / 2)];
  }
  const [alone, together] = [await look(0), await look(square)];
  expect(together.map((picture, index) => picture.equals(alone[index]))).toEqual([true, false]);
});

test('a press on the HUD, or with another button, commits nothing', async () => {
  const page = await openRig();
  await page.evaluate(() => window.rig.start({ seed: 1, items: ['sword'] }).then(() => window.rig.play(0)));
  await page.locator('.knight-hud').click();
  await page.locator('.slot').click();
  await page.locator('canvas').click({ button: 'right' });
  expect(await page.evaluate(() => window.rig.state.phase)).toBe('ready');
  await page.locator('canvas').click();
  expect(await page.evaluate(() => window.rig.state.phase)).toBe('playing');
});

test('a stored list of told lessons that is no list counts as none', async () => {
  const page = await openRig();
  await page.evaluate(() => localStorage.setItem('hoofbeat.knight.lessons', '{}'));
  await page.reload();
  await page.evaluate(() => window.rig.start({ seed: 1 }).then(() => window.rig.play(0)));
  await page.locator('canvas').click();
  await page.evaluate(() => window.rig.play(2000));
  expect(await page.locator('.knight-notices p').count()).toBe(1);
});

test("a card's keyword opens its glossary entry", async () => {
  const page = await openRig();
  await page.evaluate(() => window.rig.start({ seed: 1, items: ['glove'] }));
  await page.locator('.keyword', { hasText: 'Push' }).click();
  expect(await page.locator('.item-glossary b').textContent()).toBe('Push');
});

test('the stage card takes input in reduced motion too', async () => {
  const page = await openRig({ reducedMotion: 'reduce' });
  await page.evaluate(async () => {
    await window.rig.start({ seed: 1, mode: 'campaign' });
    await window.rig.clearStage(1, { lives: 2, purse: 50 });
  });
  await page.getByRole('button', { name: /^Heal/ }).click();
  expect(await page.evaluate(() => window.rig.state.lives)).toBe(3);
});

test('a run ends the same with effects on, off or reduced, under any settings, at 30 and at 144 frames a second', async () => {
  const page = await openRig();
  // The bot leaves after 20 s, and the pawns end the run.
  const play = (rate: number, unseen = false) =>
    page.evaluate(
      async ({ rate, unseen }) => {
        const { rig } = window;
        await rig.start({
          seed: 7,
          level: 'fast',
          leavesMs: 20_000,
          items: ['dagger', 'boom', 'link', 'coin', 'rock', 'guardian-angel'],
          unseen,
        });
        await rig.play(Infinity, rate, () => rig.result() !== undefined);
        await rig.play(3000, rate);
        return { result: rig.result(), ...rig.cues };
      },
      { rate, unseen },
    );
  const plain = await play(60, true);
  expect(plain).toMatchObject({ result: { ending: 'overrun' }, shown: 0 });
  for (const reducedMotion of ['no-preference', 'reduce'] as const) {
    await page.emulateMedia({ reducedMotion });
    for (const rate of [30, 144]) expect(await play(rate)).toEqual({ ...plain, shown: plain.given });
  }
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  for (const level of [0, 0.5]) {
    await changeSettings(page, settingsAt(level));
    expect(await play(30)).toEqual({ ...plain, shown: plain.given });
  }
});

test('with every item, each cue shows once, and a seek drops the debris and the cues still waiting', async () => {
  const page = await openRig();
  const seen = await page.evaluate(async (items) => {
    const { rig } = window;
    await rig.start({ seed: 3, level: 'fast', leavesMs: 90_000, items });
    await rig.play(40_000, 30);
    await rig.play(30_000, 30, () => rig.cues.shown === rig.cues.given);
    const caughtUp = { ...rig.cues };
    await rig.play(30_000, 30, () => rig.shards > 0 && rig.cues.shown < rig.cues.given);
    const before = { shards: rig.shards, ...rig.cues };
    await rig.freezeAfterSeek(1000);
    return { caughtUp, before, after: { shards: rig.shards, ...rig.cues } };
  }, ITEM_IDS);
  expect(seen.caughtUp.shown).toBe(seen.caughtUp.given);
  expect(seen.before.shown).toBeLessThan(seen.before.given);
  expect(seen.before.shards).toBeGreaterThan(0);
  expect(seen.after).toEqual({ ...seen.before, shards: 0 });
});
