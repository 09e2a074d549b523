import { setTimeout as sleep } from 'node:timers/promises';
import { Connection } from '@hoofbeat/shared/connection/connection.ts';
import { Track } from '@hoofbeat/shared/engine/log.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { createKnightBot } from '@hoofbeat/shared/games/knight/bot.ts';
import cards from '@hoofbeat/shared/games/knight/cards.en.json';
import { knight } from '@hoofbeat/shared/games/knight/game.ts';
import type { Scene } from '@hoofbeat/shared/games/knight/scene.ts';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { dialSocket } from '../../apps/server/src/bots/remote.ts';
import { apiAt } from '../server/playing.fixture.ts';
import { axeViolations } from './axe.fixture.ts';
import { boardReady, playThroughStalls, runIdOf, useSite } from './browser.fixture.ts';
import { locateSquares } from './knight.fixture.ts';
import { expectScore, positionOf, timeline } from './replay.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.5 });

const sealedScene = async (page: Page): Promise<Scene> =>
  (await (await page.request.get(`/api/rooms/${runIdOf(page)}`)).json()).scene;

const standsOn = (page: Page, square: number) =>
  expect.poll(async () => (await sealedScene(page)).knight.square).toBe(square);

/** Plays a room over a socket of its own until the scene is as wanted or the run ends, and leaves it standing. */
async function playAsBot(room: string, token: string, isWanted: (scene: Scene) => boolean): Promise<Scene> {
  const bot = createKnightBot({ seat: 0, level: 'fast', random: seedRandom(1) });
  const dial = dialSocket(new URL(`${site.server.url}/api/rooms/${room}/socket`), token);
  const connection = new Connection({ game: knight, dial, now: () => performance.now() });
  for (; ; await sleep(bot.everyMs)) {
    connection.resume();
    connection.update();
    const scene = connection.shown && knight.rules.scene(connection.shown.state);
    if (!scene) continue;
    if (isWanted(scene) || scene.phase === 'ended') {
      connection.pause();
      connection.close();
      return scene;
    }
    const commit = bot.decide(scene, performance.now());
    if (commit !== undefined) connection.commit(commit);
  }
}

/** Opens a run that a bot has played as this visitor up to the wanted scene, so that no page must be steered in time. */
async function takeOverAt(mode: string, isWanted: (scene: Scene) => boolean) {
  const page = await site.newVisitor();
  const { token } = await (await page.request.post('/api/players')).json();
  for (;;) {
    const { id } = await apiAt(site.server.url, token).post('rooms', { game: 'knight', mode });
    const scene = await playAsBot(id, token, isWanted);
    if (scene.phase === 'ended') continue;
    const sealedMs = async () => (await apiAt(site.server.url).get(`rooms/${id}`)).timeMs;
    await expect.poll(sealedMs).toBeGreaterThanOrEqual(scene.timeMs);
    await page.goto(`/rooms/${id}`);
    await boardReady(page);
    return { page, scene };
  }
}

test('letters, arrows and the pointer hop, and the first pawn brings a lesson', async () => {
  const page = await site.visit('/play/knight/endless');
  await boardReady(page);
  const { x, y } = (await locateSquares(page))(42);
  await Promise.all([page.getByText('Land on a pawn to capture it.').waitFor(), page.keyboard.press('KeyW')]);
  await standsOn(page, 42);
  for (const key of ['ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key);
  await standsOn(page, 27);
  await page.mouse.click(x, y);
  await standsOn(page, 42);
});

test('a run with an item: its pause, a mark, a death, a score and its replay', {
  timeout: 600_000,
}, async () => {
  const { page, scene } = await takeOverAt('endless', ({ items }) => items.length > 0);
  const { name } = cards.items[scene.items[0].id];
  await page.locator('.build').getByRole('button', { name }).first().waitFor();
  await page.locator('.paused-build').getByRole('heading', { name }).waitFor();
  const placeOf = await locateSquares(page);
  await page.keyboard.press('KeyP');
  await page.locator('.screen.playable').waitFor();
  await page.keyboard.press('KeyM');
  for (const { square } of scene.legal) await page.mouse.move(placeOf(square).x, placeOf(square).y);

  await playThroughStalls(page);
  await page.getByRole('textbox').waitFor({ timeout: 0 });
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

test('a campaign stage card sells an item and begins the next stage', { timeout: 600_000 }, async () => {
  const offerIn = ({ card }: Scene) => card?.offers.find(({ affordable }) => affordable);
  const { page, scene } = await takeOverAt('campaign', (scene) => offerIn(scene) !== undefined);
  const [offer, { gold, stage }] = [offerIn(scene), scene.campaign];
  await page.locator('.stage-card:not([inert])').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await page
    .getByRole('button', { name: `${cards.items[offer.item].name}, for ${offer.price} gold` })
    .click();
  await page.getByText(`You have ${gold - offer.price} gold left.`).waitFor();
  await page.locator('button:focus', { hasText: `Begin stage ${stage + 1}` }).waitFor();
  await page.keyboard.press('Enter');

  await expect
    .poll(() => sealedScene(page))
    .toMatchObject({
      campaign: { stage: stage + 1 },
      items: expect.arrayContaining([expect.objectContaining({ id: offer.item })]),
    });
});
