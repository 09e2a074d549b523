import { columnOf, Direction, rowOf } from '@hoofbeat/shared/games/grid.ts';
import type { SnakeScene } from '@hoofbeat/shared/games/snake/state.ts';
import { Down, decodeDownFrame, Up } from '@hoofbeat/shared/protocol/frames.ts';
import { decode } from '@msgpack/msgpack';
import type { Page } from 'playwright-core';
import sharp from 'sharp';
import { expect } from 'vitest';
import { boardReady, frames, runIdOf } from './browser.fixture.ts';

export const STEP_MS = 125;

/** Makes the page's clock stand still but for `letTimePass`, so that keys land on the same step on any machine. */
function holdClock(): void {
  let nowMs = 0;
  performance.now = () => nowMs;
  Object.assign(window, {
    async letTimePass(passingMs: number) {
      const untilMs = nowMs + passingMs;
      for (let lastMs = Date.now(); nowMs < untilMs; lastMs = Date.now()) {
        await new Promise(requestAnimationFrame);
        nowMs = Math.min(untilMs, nowMs + Math.min(250, Date.now() - lastMs));
      }
    },
  });
}

export async function letTimePass(page: Page, passingMs: number): Promise<void> {
  await page.evaluate((passingMs) => window.letTimePass(passingMs), passingMs);
  await frames(page);
}

/** Opens a Snake room on a held clock, and listens in on its socket. `delayMs` holds up each message, in order. */
export async function playSnake(page: Page, { mode = 'classic', delayMs = () => 0 } = {}) {
  const wire = { sent: [] as unknown[][], sockets: 0, isSilent: false };
  await page.addInitScript(holdClock);
  await page.routeWebSocket(/socket$/, (toPage) => {
    wire.sockets++;
    const toServer = toPage.connectToServer();
    const [up, down] = [delayLine(delayMs), delayLine(delayMs)];
    toPage.onMessage((bytes) => {
      wire.sent.push(decode(bytes as Buffer) as unknown[]);
      if (!wire.isSilent) up(() => toServer.send(bytes));
    });
    toServer.onClose((code, reason) => down(() => toPage.close({ code, reason })));
    toServer.onMessage((bytes) => {
      // The server rightly pauses a player whose clock is held, which here would depend on the machine's speed.
      if (!wire.isSilent && decodeDownFrame(bytes as Buffer)[0] !== Down.halt) down(() => toPage.send(bytes));
    });
  });
  await page.goto(`play/snake/${mode}`);
  await boardReady(page);
  return Object.assign(wire, {
    commits: () => wire.sent.filter(([kind]) => kind === Up.commit).map((frame) => frame[3]),
  });
}

function delayLine(delayMs: () => number): (deliver: () => void) => void {
  let last: Promise<unknown> = Promise.resolve();
  return (deliver) => {
    last = Promise.all([last, new Promise((resolve) => setTimeout(resolve, delayMs()))]).then(deliver);
  };
}

export async function roomOf(
  page: Page,
  id = runIdOf(page),
): Promise<{ status: string; timeMs: number; scene: SnakeScene }> {
  return (await page.request.get(`api/rooms/${id}`)).json();
}

export const resultPanel = (page: Page) => page.getByRole('region', { name: 'Result' });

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

const KEYS = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];

/** Steers a snake that has not moved yet to its first apple. */
export async function eatFirstApple(page: Page): Promise<void> {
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
    await page.keyboard.press(KEYS[direction]);
    await letTimePass(page, steps * STEP_MS);
  }
  await expect.poll(() => stat(page, 'Score')).toBe(1);
}

export const stat = async (page: Page, name: string): Promise<number> =>
  Number(await page.locator('.stat', { hasText: name }).locator('b').textContent());

/** What a screenshot shows in the middle of each cell of the board. */
export async function lookAtBoard(page: Page, size = 24): Promise<(cell: number) => string> {
  await frames(page);
  await page.locator('.room-ready, .snake-warning').evaluateAll((notices) => {
    for (const notice of notices) notice.style.opacity = '0';
  });
  const shot = await page.locator('.board canvas').screenshot({ caret: 'initial' });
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
