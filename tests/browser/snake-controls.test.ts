import { Direction } from '@hoofbeat/shared/helpers/grid.ts';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { boardReady, frames, PHONE, resultPanel, runIdOf, useSite } from './browser.fixture.ts';
import { letTimePass, roomOf } from './room.fixture.ts';
import { crash, crashWithNoScore, eatFirstApple, playSnake, runIntoWall, STEP_MS } from './snake.fixture.ts';

const { up, right, down, left } = Direction;
const site = useSite({ deviceScaleFactor: 0.5 });
const paused = (page: Page) => page.getByRole('heading', { name: 'Paused' });

/** Presses the key at a physical position, with the text that some layout gives it. */
async function pressAt(page: Page, code: string, key: string) {
  const input = await page.context().newCDPSession(page);
  await input.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key, text: key });
  await input.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key });
}

function countNewRuns(page: Page): () => number {
  let opened = 0;
  page.on('framenavigated', () => opened++);
  return () => opened;
}

test('the arrows and W A S D steer, and nothing moves before the first of them', async () => {
  const page = await site.newVisitor();
  const wire = await playSnake(page);
  await page.keyboard.press('x');
  await letTimePass(page, 2 * STEP_MS);
  await page.getByText('Steer to start').waitFor();
  for (const key of ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'w', 'a', 's', 'Shift+D']) {
    await page.keyboard.press(key);
    await letTimePass(page, STEP_MS);
  }
  await expect.poll(wire.commits).toEqual([up, left, down, right, up, left, down, right]);
  expect(wire.sent.find((frame) => frame[3] === up)?.[2]).toBe(0);
});

test('steering goes by key position on AZERTY, Dvorak and Cyrillic layouts', async () => {
  const page = await site.newVisitor();
  const wire = await playSnake(page);
  for (const letters of ['zqsd', ',aoe', 'цфыв']) {
    // AZERTY's "w" is at the bottom left, where it must not steer.
    await pressAt(page, 'KeyZ', 'w');
    for (const [index, code] of ['KeyW', 'KeyA', 'KeyS', 'KeyD'].entries()) {
      await pressAt(page, code, letters[index]);
      await letTimePass(page, STEP_MS);
    }
  }
  await expect.poll(wire.commits).toEqual(Array(3).fill([up, left, down, right]).flat());
});

test('keys inside one step turn on successive steps, three at most, and never reverse', async () => {
  const page = await site.newVisitor();
  const wire = await playSnake(page);
  for (const key of ['w', 's', 'w', 'a', 's', 'd']) await page.keyboard.press(key);
  await runIntoWall(page);
  await page.getByLabel('Your name').waitFor();
  expect(wire.commits()).toEqual([up, left, down]);
  expect((await roomOf(page)).scene).toMatchObject({
    ending: expect.any(String),
    snakes: [{ heading: down }],
  });
});

test('swipes steer, also without lifting the finger, and do not scroll', async () => {
  const page = await site.newVisitor({ ...PHONE, viewport: { width: 390, height: 500 } });
  const wire = await playSnake(page);
  const touch = await page.context().newCDPSession(page);
  async function swipe(...points: number[][]) {
    for (const [index, [x, y]] of points.entries()) {
      await touch.send('Input.dispatchTouchEvent', {
        type: index === 0 ? 'touchStart' : 'touchMove',
        touchPoints: [{ x, y }],
      });
      await letTimePass(page, STEP_MS);
    }
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
  await swipe([200, 300], [203, 305]);
  await swipe([200, 380], [205, 280]);
  await swipe([250, 250], [170, 255], [165, 330], [260, 335]);
  await expect.poll(wire.commits).toEqual([up, left, down, right]);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test('a second finger that rests on the board steers nothing', async () => {
  const page = await site.newVisitor({ ...PHONE, viewport: { width: 390, height: 500 } });
  const wire = await playSnake(page);
  const touch = await page.context().newCDPSession(page);
  async function send(type: 'touchStart' | 'touchMove', ...points: number[][]) {
    const touchPoints = points.map(([x, y], id) => ({ x, y, id }));
    await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    await letTimePass(page, STEP_MS);
  }
  await send('touchStart', [120, 250]);
  await send('touchStart', [120, 250], [260, 380]);
  await send('touchMove', [120, 250], [260, 320]);
  await send('touchMove', [122, 251], [260, 320]);
  await send('touchMove', [122, 251], [260, 280]);
  await page.keyboard.press('ArrowRight');
  await expect.poll(wire.commits).toEqual([up, right]);
});

test.each(['p', 'Escape'])('%s pauses and resumes, and turns are ignored meanwhile', async (key) => {
  const page = await site.newVisitor();
  const wire = await playSnake(page);
  await page.keyboard.press('ArrowUp');
  await letTimePass(page, STEP_MS);
  await page.keyboard.press(key);
  await paused(page).waitFor();
  await page.keyboard.press('ArrowLeft');
  await letTimePass(page, 2 * STEP_MS);
  await page.keyboard.press(key);
  await paused(page).waitFor({ state: 'detached' });
  await page.keyboard.press('ArrowRight');
  await expect.poll(wire.commits).toEqual([up, right]);
  expect(wire.sent.find((frame) => frame[3] === right)?.[2]).toBe(STEP_MS);
});

test('after death, keys are ignored for 450 ms', async () => {
  const page = await site.newVisitor();
  await playSnake(page);
  const opened = countNewRuns(page);
  // Holds back the one timer of that length.
  await page.evaluate(() => {
    const start = setTimeout;
    window.setTimeout = (run, delayMs) =>
      delayMs === 450 ? start(() => Object.assign(window, { endWait: run })) : start(run, delayMs);
  });
  await page.keyboard.press('ArrowUp');
  await runIntoWall(page);
  for (const key of ['ArrowLeft', 'x', 'Space']) await page.keyboard.press(key);
  await expect.poll(() => page.evaluate(() => 'endWait' in window)).toBe(true);
  await page.evaluate(() => window.endWait());
  await page.getByLabel('Your name').waitFor();
  expect(opened()).toBe(0);
});

test('then any key starts a fresh run, but not a repeat, a shortcut, Tab or typing a name', async () => {
  const page = await site.newVisitor();
  const wire = await playSnake(page);
  const first = runIdOf(page);
  const opened = countNewRuns(page);
  await page.keyboard.down('x');
  await crash(page);
  const name = page.getByLabel('Your name');
  await name.blur();
  await page.keyboard.down('x');
  for (const key of ['Control+b', 'Alt+j', 'Meta+b', 'Tab', 'Shift+Tab', 'F9'])
    await page.keyboard.press(key);
  await name.click();
  await page.keyboard.type('wasp d');
  await page.keyboard.press('ArrowLeft');
  expect([await name.inputValue(), opened()]).toEqual(['wasp d', 0]);

  await page.keyboard.press('Enter');
  await page.getByText(/^Rank \d/).waitFor();
  await page.keyboard.press('j');
  await page.getByText('Steer to start').waitFor();
  expect(runIdOf(page)).not.toBe(first);
  expect([opened(), wire.commits()]).toEqual([1, [right]]);
});

test.each([
  ['arrows', 'sam', ['ArrowRight', 'ArrowUp']],
  ['letters', 'dave', ['d', 'w']],
  ['letters', 'Ada', ['d', 'w']],
])('after a first run of 0 steered by %s, typing "%s" fills in the name', async (_keys, name, keys) => {
  const page = await site.newVisitor();
  await playSnake(page);
  const opened = countNewRuns(page);
  await crashWithNoScore(page, keys);
  await page.getByLabel('Your name').waitFor();
  await page.keyboard.type(name);
  expect([await page.getByLabel('Your name').inputValue(), opened()]).toEqual([name, 0]);
});

test('after a best, steering keys stay out of the name, and an arrow plays again', async () => {
  const page = await site.newVisitor();
  await playSnake(page);
  await eatFirstApple(page, ['w', 'd', 's', 'a']);
  await runIntoWall(page);
  await page.getByRole('heading', { name: 'New best!' }).waitFor();
  const [name, first] = [page.getByLabel('Your name'), runIdOf(page)];
  await name.waitFor();
  await page.keyboard.type('wdsa');
  expect(await name.inputValue()).toBe('');
  await page.keyboard.press('ArrowUp');
  await expect.poll(() => runIdOf(page)).not.toBe(first);
});

test('a direction key also makes the first move of the fresh run', async () => {
  const { page } = await site.newPlayer('Ada');
  const wire = await playSnake(page);
  await crash(page);
  await page.keyboard.press('s');
  await expect.poll(wire.commits).toEqual([right, down]);
  await expect.poll(async () => (await roomOf(page)).status).not.toBe('waiting');
});

test('game keys never scroll the page, held down or not, playing, paused or dead', async () => {
  const page = await site.newVisitor({ viewport: { width: 400, height: 450 } });
  await playSnake(page);
  await page.evaluate(() => {
    Object.assign(window, { unprevented: [] });
    addEventListener('keydown', (event) =>
      setTimeout(() => event.defaultPrevented || window.unprevented.push(event.code)),
    );
  });
  async function hold() {
    for (const key of ['ArrowDown', 'ArrowDown', 'Space', 'Space']) await page.keyboard.down(key);
    await frames(page, 10);
  }
  await hold();
  await page.keyboard.press('p');
  await paused(page).waitFor();
  await hold();
  await page.keyboard.press('p');
  await paused(page).waitFor({ state: 'detached' });
  await runIntoWall(page);
  await page.getByLabel('Your name').blur();
  await hold();
  expect(await resultPanel(page).count()).toBe(1);
  expect(await page.evaluate(() => [scrollY, window.unprevented])).toEqual([0, []]);
});

test('the buttons pause, restart and fill the screen', async () => {
  const page = await site.newVisitor();
  await playSnake(page);
  const first = runIdOf(page);
  await page.keyboard.press('ArrowUp');
  await page.getByRole('button', { name: 'Pause' }).click();
  await paused(page).waitFor();
  await page.getByRole('button', { name: 'Restart' }).click();
  await page.getByText('Steer to start').waitFor();
  await boardReady(page);
  await expect.poll(async () => (await roomOf(page, first)).scene.ending).toBe('resigned');
  await page.getByRole('button', { name: 'Full screen' }).click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement !== null)).toBe(true);
});
