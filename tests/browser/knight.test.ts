import { Track } from '@hoofbeat/shared/engine/log.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { createKnightBot } from '@hoofbeat/shared/games/knight/bot.ts';
import cards from '@hoofbeat/shared/games/knight/cards.en.json';
import type { Scene } from '@hoofbeat/shared/games/knight/scene.ts';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { axeViolations } from './axe.fixture.ts';
import { boardReady, frames, runIdOf, useSite } from './browser.fixture.ts';
import { locateSquares } from './knight.fixture.ts';

const site = useSite();

/** The scene on the screen, from the board's props. The server's is up to a second old, too old to play by. */
const sceneOf = (page: Page): Promise<Scene> =>
  page.evaluate(() => {
    // Preact keeps a rendered tree under `__k`.
    const nodes = [Reflect.get(document.body, '__k')];
    for (const node of nodes) {
      if (node?.props?.feed) return node.props.feed.frame.scene;
      nodes.push(...(node?.__k ?? []));
    }
    throw new Error('The page has no board');
  });

/** Lets the bot press squares until the scene is as wanted. If it loses first, it plays again. */
async function playUntil(page: Page, isDone: (scene: Scene) => boolean): Promise<Scene> {
  const bot = createKnightBot({ seat: 0, level: 'fast', random: seedRandom(1) });
  const placeOf = await locateSquares(page);
  for (let scene = await sceneOf(page); ; scene = await sceneOf(page)) {
    if (isDone(scene)) return scene;
    if (scene.phase === 'ended') {
      await page.goto(`/play/knight/${scene.mode}`);
      await boardReady(page);
    }
    const square = bot.decide(scene, performance.now());
    if (typeof square === 'number') await page.mouse.click(placeOf(square).x, placeOf(square).y);
    await frames(page, 2);
  }
}

const standsOn = (page: Page, square: number) =>
  expect.poll(async () => (await sceneOf(page)).knight.square).toBe(square);

test('a run by keys and pointer: an item, a pause, a death, a score and its replay', async () => {
  const page = await site.visit('/play/knight/endless');
  await boardReady(page);
  await page.keyboard.press('KeyW');
  await standsOn(page, 42);
  for (const key of ['ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await standsOn(page, 27);
  await page.getByText('Land on a pawn to capture it.').waitFor();

  const [item] = (await playUntil(page, ({ items }) => items.length > 0)).items;
  const { name } = cards.items[item.id];
  await page.locator('.build').getByRole('button', { name }).first().waitFor();
  await page.keyboard.press('KeyM');
  await page.keyboard.press('KeyP');
  await page.locator('.paused-build').getByRole('heading', { name }).waitFor();
  await page.keyboard.press('KeyP');

  await page.getByRole('img', { name: /^Lives: 0 of/ }).waitFor({ timeout: 0 });
  const { score } = await sceneOf(page);
  const run = runIdOf(page);
  await page.getByRole('textbox').fill('Rocinante');
  await page.keyboard.press('Enter');
  const entries = async () =>
    (await (await page.request.get('/api/leaderboards/knight/endless')).json()).entries;
  await expect.poll(entries).toMatchObject([{ name: 'Rocinante', score, run }]);

  const { samples, result } = readReplay(await (await page.request.get(`/api/runs/${run}/replay`)).body());
  const countOf = (wanted: Track): number => samples.filter(([, track]) => track === wanted).length;
  expect(countOf(Track.mark)).toBe(1);
  expect(countOf(Track.aim)).toBeGreaterThan(0);
  expect(countOf(Track.aim)).toBeLessThanOrEqual(1 + result.durationMs / 500);

  await page.goto('/leaderboards/knight/endless');
  await page.getByRole('img', { name, exact: true }).waitFor();

  await page.goto(`/replays/${run}`);
  await boardReady(page);
  await expect.poll(async () => (await sceneOf(page)).timeMs).toBeGreaterThan(0);
  await page.locator('.board-footer').getByRole('slider').press('End');
  await expect.poll(() => sceneOf(page)).toMatchObject({ phase: 'ended', score, lives: 0 });
  expect(await page.locator('.knight-score b').textContent()).toBe(`${score}`);
});

test('a campaign stage card sells an item and begins the next stage', async () => {
  const page = await site.visit('/play/knight/campaign');
  await boardReady(page);
  const { card, campaign } = await playUntil(page, ({ phase }) => phase === 'card');
  const offer = card?.offers.find(({ affordable }) => affordable);
  if (!offer || !campaign) throw new Error(`Nothing is affordable with ${campaign?.gold} gold`);
  await page.locator('.stage-card:not([inert])').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await page
    .getByRole('button', { name: `${cards.items[offer.item].name}, for ${offer.price} gold` })
    .click();
  await page.getByText(`You have ${campaign.gold - offer.price} gold left.`).waitFor();
  await page.locator('button:focus', { hasText: 'Begin stage 2' }).waitFor();
  await page.keyboard.press('Enter');

  const sealed = async () => (await (await page.request.get(`/api/rooms/${runIdOf(page)}`)).json()).scene;
  await expect.poll(sealed).toMatchObject({
    campaign: { stage: 2 },
    items: expect.arrayContaining([expect.objectContaining({ id: offer.item })]),
  });
});
