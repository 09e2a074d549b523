import { squareAt } from '@hoofbeat/knight/rules/squares.ts';
import type { VersusScene } from '@hoofbeat/knight/rules/versus/scene.ts';
import { centreOf, SIZE } from '@hoofbeat/knight/view/layout.ts';
import { playTo, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { botRun } from '../../apps/server/src/games/bot-run.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { newGuest } from '../server/playing.fixture.ts';
import { sketchRun, storeIn, storeRuns } from '../server/stored-runs.fixture.ts';
import { axeViolations } from './axe.fixture.ts';
import {
  boardReady,
  button,
  link,
  PHONE,
  pressTwice,
  resultPanel,
  runIdOf,
  useSite,
  withPixels,
} from './browser.fixture.ts';
import { locateSquares } from './knight.fixture.ts';
import { useRig } from './knight-rig.fixture.ts';
import { roomOf } from './room.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.5 });
const openRig = useRig();

const FIRST_HOP = squareAt(2, 5);

const livesOn = (page: Page, part: string) => page.locator(`${part} .hearts`).getAttribute('aria-label');

async function untilPlaying(page: Page): Promise<void> {
  await boardReady(page);
  await expect.poll(async () => (await roomOf(page)).timeMs).toBeGreaterThan(0);
  await page.locator('.room-countdown').waitFor({ state: 'detached' });
}

/** Each makes a first hop, one by mouse and one by touch, and the server has both. */
async function hop(desktop: Page, phone: Page): Promise<void> {
  await Promise.all([desktop, phone].map(untilPlaying));
  const [clicked, tapped] = [
    (await locateSquares(desktop))(FIRST_HOP),
    (await locateSquares(phone))(FIRST_HOP),
  ];
  await desktop.mouse.click(clicked.x, clicked.y);
  await phone.touchscreen.tap(tapped.x, tapped.y);
  await expect
    .poll(async () => (await roomOf(phone)).scene.boards.map(({ knight }) => knight.square))
    .toEqual([FIRST_HOP, FIRST_HOP]);
}

test('a desktop and a phone play versus with a handicap to its end, and a rematch', async () => {
  const { page: desktop } = await site.newPlayer('Ada');
  const { page: phone } = await site.newPlayer('Bo', PHONE);
  await desktop.goto('play/knight/versus');
  await desktop.getByLabel('Guest').selectOption('+3');
  expect(await desktop.locator('.knight-keys').innerText()).toMatch(/Hop there$/);
  await phone.goto(desktop.url());
  await phone.getByRole('group', { name: 'Extra lives' }).getByText('You +3').waitFor();
  await button(phone, 'Take a seat').tap();
  await hop(desktop, phone);
  expect(await livesOn(phone, '.knight-hud')).toMatch(/of 8$/);
  expect(await livesOn(phone, '.knight-rival')).toMatch(/of 5$/);
  for (const page of [desktop, phone]) {
    const { y, height } = await page
      .getByRole('region', { name: /’s board$/ })
      .locator('canvas')
      .boundingBox();
    expect(y + height).toBeLessThan(page.viewportSize().height);
  }
  expect(await axeViolations(phone)).toEqual([]);

  // Neither moves again, so the one with fewer lives falls.
  await resultPanel(phone).getByRole('heading', { name: 'You won!' }).waitFor({ timeout: 120_000 });
  await resultPanel(desktop).getByText('One knight is left standing').waitFor();
  const first = runIdOf(desktop);
  await button(desktop, 'Rematch').click();
  await button(phone, 'Accept').tap();
  await phone.waitForURL((url) => !url.pathname.endsWith(first));
  await phone.locator('.room-countdown').waitFor({ state: 'detached' });
  await hop(desktop, phone);
  expect(await livesOn(desktop, '.knight-rival')).toMatch(/of 8$/);
  await pressTwice(button(phone, 'Resign'));
  await resultPanel(desktop).getByRole('heading', { name: 'You won!' }).waitFor();
}, 240_000);

test('one who plays alone while they wait is shown on the home page, is called, and finds their run again', async () => {
  const { page: ada } = await site.newPlayer('Ada', PHONE);
  const { page: bo } = await site.newPlayer('Bo', { reducedMotion: 'reduce' });
  await bo.goto('');
  await ada.goto('play/knight/versus?match=quick');
  await button(ada, 'Play alone while you wait').tap();
  await boardReady(ada);
  await ada.getByText('Looking for someone to play').waitFor();
  const lone = runIdOf(ada);
  const screen = await ada.locator('.board .screen').boundingBox();
  const { x, y } = (await locateSquares(ada))(FIRST_HOP);

  await bo.getByRole('link', { name: /Ada.* is waiting/ }).click();
  await bo.getByText('Calling someone').waitFor();
  await ada.getByText(/Bo.* is waiting/).waitFor();
  expect(await ada.locator('.board .screen').boundingBox()).toEqual(screen);
  await ada.touchscreen.tap(x, y);
  await ada.locator('.room-ready').waitFor({ state: 'detached' });
  await link(ada, 'Join').tap();
  await ada.locator('.knight-rival').waitFor();
  expect([runIdOf(ada), await ada.locator('.call').count()]).toEqual([runIdOf(bo), 0]);
  await pressTwice(button(bo, 'Resign'));
  await resultPanel(ada)
    .getByText(/^Rating/)
    .waitFor();

  await ada.locator('.continue-pill').tap();
  await ada.locator('.room-paused').waitFor();
  expect(await ada.locator('.room-paused').textContent()).not.toMatch(/Pause \d/);
  expect([runIdOf(ada), (await roomOf(ada)).scene.knight.square]).toEqual([lone, FIRST_HOP]);
});

test("an event's big screen shows both boards, each with its player's name and lives", async () => {
  const host = await newGuest(site.server.url);
  const { id } = await host.post('events', { title: 'Cup', game: 'knight', mode: 'versus', minutes: 5 });
  for (const name of ['Ada', 'Bo']) {
    const { page } = await site.newPlayer(name, { ...PHONE, reducedMotion: 'reduce' });
    await page.request.post(`api/events/${id}/players`, { data: { name } });
    await page.goto(`events/${id}`);
  }
  const viewport = { width: 960, height: 540 };
  const screen = await site.visit(`events/${id}/screen`, { viewport, reducedMotion: 'reduce' });
  await host.post(`events/${id}/start`);
  for (const name of ['Ada', 'Bo']) {
    const board = screen.getByRole('region', { name: `${name}’s board` });
    await board.locator('.hearts').waitFor();
    expect((await board.locator('canvas').boundingBox())?.width).toBeGreaterThan(viewport.width / 5);
  }
});

test("the second seat's player films their own board", async () => {
  const [rival, { page, id }] = await Promise.all([newGuest(site.server.url), site.newPlayer()]);
  const knight = gameNamed('knight');
  const replay = await botRun(knight, { mode: 'versus', level: 'casual' }, 1, 30_000);
  const { header, secret, entries, result } = replay;
  const store = await storeIn(site.server.dataDir);
  const sketch = sketchRun({
    players: [rival.id, id],
    game: 'knight',
    mode: 'versus',
    scores: result.scores,
  });
  await storeRuns(store, { ...sketch, header, result, file: writeReplay(replay) });
  await store.close();

  const playhead = startPlayhead(knight.game.rules, header, secret);
  const squaresAt = (timeMs: number): number[] => {
    playTo(playhead, entries, timeMs);
    const { boards } = knight.game.rules.scene(playhead.timeline.state) as VersusScene;
    return boards.map((board) => board.knight.square);
  };
  // The knights have stood apart and still for half a second.
  let [timeMs, before, squares] = [500, squaresAt(0), squaresAt(500)];
  while (squares[0] === squares[1] || `${squares}` !== `${before}`) {
    timeMs += 500;
    [before, squares] = [squares, squaresAt(timeMs)];
  }

  await page.goto(`replays/${header.id}?t=${timeMs / 1000}`);
  await boardReady(page);
  await page.keyboard.press('KeyI');
  await page.getByRole('slider', { name: 'End' }).waitFor();
  await page.keyboard.press('KeyO');
  await withPixels(page, async () => {
    await button(page, 'Make a 0.5 s video').click();
    await page.locator('video').waitFor();
  });
  const places = squares
    .map(centreOf)
    .map(({ x, y }) => [24 + (672 * x) / SIZE.width, 84 + (672 * y) / SIZE.width]);
  const isBrown = await page.locator('video').evaluate(async (video: HTMLVideoElement, places) => {
    video.pause();
    video.currentTime = 0;
    await new Promise((resolve) => video.addEventListener('seeked', resolve));
    const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight);
    const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D;
    context.drawImage(video, 0, 0);
    return places.map(([x = 0, y = 0]) => {
      const [red = 0, green = 0, blue = 0] = context.getImageData(x, y, 1, 1).data;
      return red > blue + 60 && green > 80;
    });
  }, places);
  expect(isBrown).toEqual([false, true]);
});

test('a capture that a correction takes back leaves nothing on show', async () => {
  const page = await openRig();
  const picture = () => page.locator('.board .screen').screenshot({ animations: 'disabled' });
  await page.evaluate(async (square) => {
    await rig.start({ seed: 1, mode: 'versus' });
    await rig.play(500);
    const { board } = rig.state.sides[0].board;
    const pawn = board.find(Boolean);
    [board[pawn.square], board[square], pawn.square] = [null, pawn, square];
    await rig.play(500);
    Object.assign(window, { uncorrected: structuredClone(rig.state) });
    await rig.feed.source.input.commit(square);
    await rig.play(250);
  }, FIRST_HOP);
  expect(await page.evaluate(() => rig.feed.source.scores())).toEqual([1, 0]);
  const falsely = await picture();
  await page.evaluate(() => {
    Object.assign(rig.state, uncorrected);
    return rig.frame(0, true);
  });
  const corrected = await picture();
  // A seek draws the scene afresh, with no effect from before.
  await page.evaluate(async () => {
    await rig.freezeAfterSeek(0);
    await rig.frame(0, true);
  });
  expect([corrected.equals(falsely), corrected.equals(await picture())]).toEqual([false, true]);
});
