import cards from '@hoofbeat/knight/locales/cards.en.json';
import type { Scene } from '@hoofbeat/knight/rules/scene.ts';
import { Track } from '@hoofbeat/shared/engine/log.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { botRun } from '../../apps/server/src/games/bot-run.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { axeViolations } from './axe.fixture.ts';
import { boardReady, button, pressTwice, resultPanel, runIdOf, useSite } from './browser.fixture.ts';
import { locateSquares } from './knight.fixture.ts';
import { expectScore, positionOf, timeline } from './replay.fixture.ts';
import { cutAt, letTimePass, resumeInRoom, roomOf, setOwnPace } from './room.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.5 });

/** Longer than any hop takes. */
const HOP_MS = 500;

const sealedScene = async (page: Page): Promise<Scene> => (await roomOf(page)).scene;

async function landsOn(page: Page, square: number): Promise<void> {
  await letTimePass(page, HOP_MS);
  await expect.poll(async () => (await sealedScene(page)).knight.square).toBe(square);
}

/** Opens a seeded run that a bot has played as this visitor up to the wanted scene. */
async function takeOverAt(mode: string, seed: number, isWanted: (scene: Scene) => boolean) {
  const { page, id } = await site.newPlayer();
  const run = cutAt(await botRun(gameNamed('knight'), { mode, level: 'beginner' }, seed, 600_000), isWanted);
  await resumeInRoom(site.server, run, [id]);
  const wire = await setOwnPace(page);
  await page.goto(`/rooms/${run.header.id}`);
  await boardReady(page);
  return { page, wire, scene: run.scene };
}

async function resume(page: Page): Promise<void> {
  await page.keyboard.press('KeyP');
  await page.locator('.screen.playable').waitFor();
}

/** Leaves the knight standing while the game runs on. */
async function playUntil(page: Page, selector: string): Promise<void> {
  await expect.poll(() => letTimePass(page, 500).then(() => page.locator(selector).count())).toBe(1);
}

const hasItem = ({ items }: Scene): boolean => items.length > 0;

test('letters, arrows and the pointer hop, and the first pawn brings a lesson', async () => {
  const page = await site.newVisitor();
  await setOwnPace(page);
  await page.goto('/play/knight/endless');
  await boardReady(page);
  const { x, y } = (await locateSquares(page))(42);
  const lesson = page.getByText('Land on a pawn to capture it.').waitFor();
  await page.keyboard.press('KeyW');
  await landsOn(page, 42);
  for (const key of ['ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await landsOn(page, 27);
  await page.mouse.click(x, y);
  await landsOn(page, 42);
  await lesson;
});

test("Enter still hops after a click on an item's icon, and a stalled link pauses the run and says so", async () => {
  // Early in a campaign, so that the knight outlives the salts that were dealt.
  const { page, wire } = await takeOverAt('campaign', 2, ({ timeMs }) => timeMs > 0);
  await resume(page);
  await page.locator('.build .slot').click();
  for (const key of ['ArrowUp', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
  await expect.poll(wire.commits).toHaveLength(1);

  wire.isSilent = true;
  await playUntil(page, '.room-paused');
  await page.locator('.room-paused').getByText('The connection was interrupted').waitFor();
  expect(await page.getByText('that a ranked run allows').count()).toBe(0);
});

test('a run with an item: its pause, a mark, a death, a score and its replay', async () => {
  const isLosing = (scene: Scene): boolean => hasItem(scene) && scene.lives === 1;
  const { page, scene } = await takeOverAt('endless', 1, isLosing);
  const { name } = cards.items[scene.items[0].id];
  await page.locator('.build').getByRole('button', { name }).first().waitFor();
  await page.locator('.paused-build').getByRole('heading', { name }).waitFor();
  const placeOf = await locateSquares(page);
  await resume(page);
  await page.keyboard.press('KeyM');
  for (const { square } of scene.legal) await page.mouse.move(placeOf(square).x, placeOf(square).y);

  await playUntil(page, '.result-name');
  const score = Number(await page.locator('.knight-score b').textContent());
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
  await expect.poll(() => positionOf(page)).toBeGreaterThan(0);
  await timeline(page).press('End');
  await page.getByRole('img', { name: /^Lives: 0 of/ }).waitFor();
  await expectScore(page, score);
});

test('a campaign stage card sells an item and begins the next stage', async () => {
  const offerIn = ({ card }: Scene) => card?.offers.find(({ affordable }) => affordable);
  const { page, scene } = await takeOverAt('campaign', 1, (scene) => offerIn(scene) !== undefined);
  const [offer, { gold, stage }] = [offerIn(scene), scene.campaign];
  await page.locator('.stage-card:not([inert])').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await page
    .getByRole('button', { name: `${cards.items[offer.item].name}, for ${offer.price} gold` })
    .click();
  await page
    .locator('.stage-card')
    .getByRole('img', { name: `Gold: ${gold - offer.price}` })
    .waitFor();
  await page.locator('button:focus', { hasText: `Begin stage ${stage + 1}` }).waitFor();
  await page.keyboard.press('Enter');
  await letTimePass(page, HOP_MS);

  await expect
    .poll(() => sealedScene(page))
    .toMatchObject({
      campaign: { stage: stage + 1 },
      items: expect.arrayContaining([expect.objectContaining({ id: offer.item })]),
    });
});

test("a campaign's shop is fetched after the first move, and not before", async () => {
  const page = await site.newVisitor();
  await setOwnPace(page);
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  const hasShop = (): boolean => fetched.some((url) => /\/shop-[\w-]+\.js$/.test(url));
  await page.goto('/play/knight/campaign');
  await boardReady(page);
  await letTimePass(page, HOP_MS);
  expect(hasShop()).toBe(false);
  await page.keyboard.press('KeyW');
  await expect.poll(hasShop).toBe(true);
});

test('a campaign can be ended on its stage card, and keeps its score', async () => {
  const { page, scene } = await takeOverAt('campaign', 3, ({ card }) => card !== null);
  await pressTwice(button(page, 'Resign'));
  await resultPanel(page).getByText(scene.score.toLocaleString('en'), { exact: true }).waitFor();
  await page.getByLabel('Your name').waitFor();
});
