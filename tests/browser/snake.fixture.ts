import { columnOf, Direction, rowOf } from '@hoofbeat/shared/helpers/grid.ts';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { expect } from 'vitest';
import { boardReady, resultPanel, withPixels } from './browser.fixture.ts';
import { letTimePass, roomOf, setOwnPace } from './room.fixture.ts';

export const STEP_MS = 125;

/** Opens a Snake room that is played at the test's own pace. */
export async function playSnake(page: Page, { path = 'play/snake/classic', delayMs = () => 0 } = {}) {
  const wire = await setOwnPace(page, delayMs);
  await page.goto(path);
  await boardReady(page);
  return wire;
}

/** Lets the snake run on until it crashes, which it does within the board's width. */
export async function runIntoWall(page: Page): Promise<void> {
  for (let step = 0; step < 25; step += 4) {
    await letTimePass(page, 4 * STEP_MS);
    // Asked only after a frame, since the button is also disabled until the first key has been drawn.
    if (await page.getByRole('button', { name: 'Pause' }).isDisabled()) return;
  }
}

export async function crash(page: Page): Promise<void> {
  await page.keyboard.press('ArrowRight');
  await runIntoWall(page);
  await resultPanel(page).waitFor();
}

/** Crashes by a way on which the apple does not lie. */
export async function crashWithNoScore(page: Page, [right, up] = ['ArrowRight', 'ArrowUp']): Promise<void> {
  const { snakes, size } = (await roomOf(page)).scene;
  await page.keyboard.press(
    rowOf(snakes[0].apple.cell, size) === rowOf(snakes[0].body[0], size) ? up : right,
  );
  await runIntoWall(page);
  await resultPanel(page).waitFor();
}

const ARROWS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

/** Steers a snake that has not moved yet to its first apple. */
export async function eatFirstApple(page: Page, keys = ARROWS): Promise<void> {
  const { snakes, size } = (await roomOf(page)).scene;
  const [across, down] = [columnOf, rowOf].map(
    (of) => of(snakes[0].apple.cell, size) - of(snakes[0].body[0], size),
  );
  const sideways = [across > 0 ? Direction.right : Direction.left, Math.abs(across)];
  const isStraightBehind = down === 0 && across < 0;
  const legs = isStraightBehind
    ? [[Direction.up, 1], sideways, [Direction.down, 1]]
    : [[down > 0 ? Direction.down : Direction.up, Math.abs(down)], sideways];
  for (const [direction, steps] of legs.filter(([, steps]) => steps > 0)) {
    await page.keyboard.press(keys[direction]);
    await letTimePass(page, steps * STEP_MS);
  }
  await expect.poll(() => stat(page, 'Score')).toBe(1);
}

export const stat = async (page: Page, name: string): Promise<number> =>
  Number(await page.locator('.stat', { hasText: name }).locator('b').textContent());

/** What a screenshot shows in the middle of each cell of the board. */
export async function lookAtBoard(page: Page, size = 24): Promise<(cell: number) => string> {
  const shot = await withPixels(page, () => page.locator('.board canvas').screenshot({ caret: 'initial' }));
  const { data, info } = await sharp(shot).removeAlpha().raw().toBuffer({ resolveWithObject: true });
  const pixelOf = (cells: number) => Math.floor(((12 + ((cells + 0.5) * 720) / size) / 744) * info.width);
  return (cell) => {
    const start = 3 * (pixelOf(rowOf(cell, size)) * info.width + pixelOf(columnOf(cell, size)));
    const [red, green, blue] = data.subarray(start, start + 3);
    if (red > green + 60) return 'red';
    if (blue > green + 25) return 'blue';
    if (green > red + 20) return 'green';
    return red > 60 ? 'grey' : 'floor';
  };
}
