import { LEAPS } from '@hoofbeat/knight/rules/leaps.ts';
import { shifted } from '@hoofbeat/knight/rules/squares.ts';
import { Direction } from '@hoofbeat/shared/helpers/grid.ts';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { botRun } from '../../apps/server/src/games/bot-run.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { boardReady, button, frames, resultPanel, useSite } from './browser.fixture.ts';
import { plugIn, walkTo } from './gamepad.fixture.ts';
import { openShop } from './knight.fixture.ts';
import { cutAt, letTimePass, resumeInRoom, setOwnPace } from './room.fixture.ts';
import { runIntoWall, STEP_MS } from './snake.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.5 });

const hasFocus = (page: Page, name: string | RegExp) =>
  page.getByRole('button', { name, exact: true }).and(page.locator(':focus')).waitFor();

test('a gamepad alone starts Snake, steers, pauses, sets the volume, plays again, goes home and starts an arena', async () => {
  const page = await site.newVisitor({ reducedMotion: 'reduce' });
  const wire = await setOwnPace(page);
  await page.goto('');
  await page.getByRole('link', { name: 'Play Word Duel' }).waitFor();
  await page.getByRole('link', { name: 'Play Knight vs Pawns' }).waitFor();
  const pad = await plugIn(page);
  await pad.press('north');
  await walkTo(page, pad, 'Play Snake Rot');
  await pad.press('south');
  await boardReady(page);
  await page.getByText('Steer with the D-pad or the left stick. Start pauses.').waitFor();

  await pad.press('up');
  await letTimePass(page, STEP_MS);
  await pad.tilt(-0.9, 0.3);
  await pad.tilt(0, 0);
  await letTimePass(page, STEP_MS);
  await expect.poll(wire.commits).toEqual([Direction.up, Direction.left]);

  // A button that is still being hammered as a panel opens presses nothing on it.
  await pad.press('south', 'start');
  await hasFocus(page, /^Resume Start/);
  await pad.press('south');
  await letTimePass(page, 400);
  await walkTo(page, pad, 'Settings');
  await pad.press('south');
  await hasFocus(page, 'Close');
  await pad.press('down', 'left', 'left');
  expect(await page.getByLabel('Overall volume').inputValue()).toBe('0.7');
  await pad.press('east');
  await hasFocus(page, /^Resume Start/);
  await pad.press('south');
  await runIntoWall(page);
  await hasFocus(page, 'Play again');
  expect(wire.commits()).toHaveLength(2);

  await pad.press('south');
  await resultPanel(page).waitFor({ state: 'hidden' });
  await boardReady(page);
  await pad.press('down');
  await letTimePass(page, STEP_MS);
  await pad.unplug();
  await page.getByRole('heading', { name: 'Paused' }).waitFor();

  const again = await plugIn(page);
  await again.press('north');
  await walkTo(page, again, 'Hoofbeat');
  await again.press('south');
  await walkTo(page, again, 'Arena: Friends or bots');
  await again.press('south');
  await page.getByRole('heading', { name: 'Private room' }).waitFor();
  await walkTo(page, again, /Easy/);
  await again.press('south');
  await button(page, 'Start').and(page.locator(':enabled')).waitFor();
  await walkTo(page, again, 'Start');
  await again.press('south');
  await boardReady(page);
});

test('the stick aims Knight at each of its eight squares, and the D-pad does too', async () => {
  const page = await site.newVisitor();
  const wire = await setOwnPace(page);
  await page.goto('play/knight/endless');
  await boardReady(page);
  const pad = await plugIn(page);
  const { rules } = gameNamed('knight').game;
  const setup = { mode: 'endless', seats: 1, options: {}, day: null, dealSeed: 1, luckSeed: 1 };
  const squares = [rules.scene(rules.start(setup)).knight.square];
  // Two hops up leave room on every side. Each hop after them is followed by its opposite.
  for (const hop of [1, 2, 0, 7, 1, 6, 2, 5, 3, 4]) {
    const [x, y] = LEAPS.knight.offsets[hop];
    squares.push(shifted(squares.at(-1), [x, y]));
    await pad.tilt(x / 2.3, y / 2.3);
    await frames(page, 1);
    // The aim stays when the stick is let go.
    if (hop < 4) await pad.tilt(0, 0);
    await pad.press('south');
    await letTimePass(page, 200);
  }
  await expect.poll(wire.commits).toEqual(squares.slice(1));
  await pad.tilt(0, 0);
  await pad.press('up', 'rightTrigger');
  await expect.poll(() => wire.commits().length).toBe(squares.length);
});

test('the gamepad buys and sells in the shop', async () => {
  const { page, id } = await site.newPlayer('Ada');
  const replay = await botRun(gameNamed('knight'), { mode: 'campaign', level: 'fast' }, 1, 90_000);
  const cut = cutAt(replay, ({ card }) => card?.offers[0].affordable && card.sales.length > 0);
  await resumeInRoom(site.server, cut, [id]);
  const wire = await setOwnPace(page);
  await page.goto(`rooms/${replay.header.id}`);
  await boardReady(page);
  await openShop(page);
  const pad = await plugIn(page);
  await pad.press('north');
  await hasFocus(page, /^Begin stage/);
  await walkTo(page, pad, await page.locator('.offer > .deal').first().getAttribute('aria-label'));
  await pad.press('south');
  await page.locator('.offer[data-sold="true"]').waitFor();
  await walkTo(page, pad, await page.locator('.shop-owned .slot').first().getAttribute('aria-label'));
  await pad.press('south');
  await button(page, 'Keep').waitFor();
  await pad.press('east');
  await button(page, 'Keep').waitFor({ state: 'hidden' });
  await pad.press('south');
  await walkTo(page, pad, /^Sell /);
  await pad.press('south');
  await walkTo(page, pad, /^Begin stage/);
  await pad.press('south');
  await expect
    .poll(wire.commits)
    .toEqual([expect.stringMatching(/^buy/), `sell:${cut.scene.card.sales[0].item}`, 'begin']);
});
