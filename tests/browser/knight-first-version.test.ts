import { readFileSync } from 'node:fs';
import oldCards from '@hoofbeat/knight/adapters/1.cards.json';
import frozen from '@hoofbeat/knight/frozen/1/game.js';
import cards from '@hoofbeat/knight/locales/cards.en.json';
import texts from '@hoofbeat/knight/locales/en.json';
import { plainText } from '@hoofbeat/knight/view/hud/cards.ts';
import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import released from '../server/released/answers.json';
import { hoofbeat } from '../server/server.fixture.ts';
import { releasedDataDir } from '../server/upgrade.fixture.ts';
import { boardReady, button, pressTwice, resultPanel, useSite } from './browser.fixture.ts';
import { locateSquares, openShop } from './knight.fixture.ts';
import { expectScore, timeline } from './replay.fixture.ts';
import { cutAt, letTimePass, resumeInRoom, roomOf, setOwnPace } from './room.fixture.ts';

const site = useSite({ dataDir: releasedDataDir(), deviceScaleFactor: 0.5 });

const golden = (name: string): Buffer =>
  readFileSync(`${import.meta.dirname}/../../packages/knight/golden/1/${name}.hoof`);

/** Opens a golden run as a new player's live room, at the wanted scene. */
async function takeOverAt(name: string, isWanted: (scene) => boolean) {
  const { page, id } = await site.newPlayer('Ines');
  const run = cutAt(readReplay(golden(name)), isWanted, frozen);
  await resumeInRoom(site.server, run, [id]);
  await setOwnPace(page);
  await page.goto(`/rooms/${run.header.id}`);
  await boardReady(page);
  return { page, ...run };
}

async function hop(page: Page): Promise<void> {
  const { legal, pieces } = (await roomOf(page)).scene;
  const { square } = legal.find(({ square }) => !pieces.some((piece) => piece.square === square));
  const { x, y } = (await locateSquares(page))(square);
  await page.mouse.click(x, y);
  await letTimePass(page, 600);
  await expect.poll(async () => (await roomOf(page)).scene.knight.square).toBe(square);
}

test("the release's Knight replays play to their scores", async () => {
  const page = await site.newVisitor();
  for (const { id, scores } of [released.runs.knight, released.runs.merged]) {
    await page.goto(`/replays/${id}?t=1`);
    await boardReady(page);
    await timeline(page).press('End');
    await expectScore(page, scores[0]);
  }
});

test("the release's live Knight run plays on in the page", async () => {
  const { id, players } = released.live.find(({ game }) => game === 'knight');
  const page = await site.newVisitor();
  const { token } = released.players[players[0]];
  const headers = { authorization: `Bearer ${token}` };
  const { code } = await (
    await fetch(`${site.server.url}/api/me/recovery-code`, { method: 'POST', headers })
  ).json();
  await page.request.post('api/me/recover', { data: { code } });
  await setOwnPace(page);
  await page.goto(`/rooms/${id}`);
  await boardReady(page);
  await page.keyboard.press('KeyP');
  await page.locator('.screen.playable').waitFor();
  await hop(page);
});

test('a live campaign has its own shop and cards, and ends on its own board with its badges', async () => {
  const offerIn = ({ card }) => card?.offers.find(({ affordable }) => affordable);
  const { page, scene, header } = await takeOverAt(
    'campaign-person',
    (scene) => offerIn(scene) !== undefined,
  );
  const { item, price } = offerIn(scene);
  const { name } = cards.items[item];
  const shop = await openShop(page);
  await shop.getByText(texts.card.hints.onlyOne).waitFor();
  expect(await shop.locator('.item-card > p').allTextContents()).toEqual(
    scene.card.offers.map(({ item }) => plainText(oldCards.en[item])),
  );
  expect(await shop.locator('.slot, [aria-label^="Reroll"]').count()).toBe(0);
  await button(page, `${name}, for ${price} gold`).click();
  await shop.getByText(texts.card.hints.done).waitFor();
  await button(page, `Begin stage ${scene.card.stage + 1}`).click();
  await letTimePass(page, 600);
  await expect.poll(async () => (await roomOf(page)).scene.phase).toBe('playing');
  await hop(page);

  await page.keyboard.press('KeyP');
  await pressTwice(page.locator('.room-paused button:has(.lucide-flag)'));
  await resultPanel(page).getByText('Your personal best').waitFor();
  await page.goto('/leaderboards/knight/campaign?version=1');
  await page.getByRole('row', { name: /Ines/ }).getByRole('img', { name, exact: true }).waitFor();
  expect(await (await page.request.get(`api/runs/${header.id}`)).json()).toMatchObject({ version: 1 });
  expect(await hoofbeat(['verify', '--all', '--data', site.server.dataDir])).toMatchObject({ code: 0 });
});

test('its iron tanks are taught as iron', async () => {
  const { page } = await takeOverAt('endless-fast', ({ pieces }) => pieces.some(({ iron }) => iron));
  const told = Object.keys(texts.lessons).filter((name) => name !== 'iron' && name !== 'veteran');
  await page.evaluate((told) => localStorage.setItem('hoofbeat.knight.lessons', JSON.stringify(told)), told);
  await page.reload();
  await page.getByText(texts.lessons.iron.text).waitFor();
});
