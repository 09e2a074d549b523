import { Direction } from '@hoofbeat/shared/helpers/grid.ts';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { axeViolations } from './axe.fixture.ts';
import { boardReady, button, resultPanel, runIdOf, useSite } from './browser.fixture.ts';
import { letTimePass, setOwnPace } from './room.fixture.ts';
import { changeSettings, settingsAt } from './settings.fixture.ts';
import { eatFirstApple, playSnake, runIntoWall, STEP_MS } from './snake.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.5 });

async function rebind(page: Page, slot: string, ...keys: string[]): Promise<void> {
  await button(page, slot).click();
  for (const key of keys) await page.keyboard.press(key);
}

test('keys are changed in a pause and in a second tab, and the run goes on with them', async () => {
  const page = await site.newVisitor({ reducedMotion: 'reduce' });
  const wire = await playSnake(page);
  await page.keyboard.press('ArrowUp');
  await letTimePass(page, STEP_MS);
  await page.keyboard.press('p');
  await button(page, 'Settings').click();

  await rebind(page, 'Left: A', 'F2');
  await page.getByText('The browser or the system needs that key').waitFor();
  await page.keyboard.press('p');
  await page.getByText('P was the key of “Pause”, which now has A.').waitFor();
  await rebind(page, 'Up: W', 'Escape');
  await rebind(page, 'Mark for the replay: M', 'Backspace');
  await page.getByText('No key').waitFor();
  expect(await axeViolations(page)).toEqual([]);
  // Neither the pause's key nor the Escape that closes the settings resumes the run.
  for (const key of ['a', 'Escape']) await page.keyboard.press(key);
  await button(page, 'Resume A').waitFor();
  await page.getByText('Steer with the keys below. A pauses.', { exact: true }).waitFor();

  const tab = await page.context().newPage();
  await tab.goto('settings?game=snake');
  await button(tab, 'Left: P').waitFor();
  await rebind(tab, 'Down: S', 'Space');
  await expect
    .poll(() => page.locator('.snake-keys kbd').allTextContents())
    .toEqual([...'↑←↓→WP', 'Space', 'D']);
  for (const key of ['a', 'p', 's', 'Space']) {
    await page.keyboard.press(key);
    await letTimePass(page, STEP_MS);
  }
  await expect.poll(wire.commits).toEqual([Direction.up, Direction.left, Direction.down]);

  await button(tab, 'Reset the keys').click();
  await page.getByText('P pauses. M marks').waitFor();
});

test('hints name the keys of the keyboard’s own layout, and stored settings that are wrong count as none', async () => {
  const page = await site.newVisitor({ reducedMotion: 'reduce' });
  await page.addInitScript(() => {
    const azerty = new Map(Object.entries({ KeyQ: 'a', KeyW: 'z', KeyA: 'q', KeyM: ',' }));
    Object.assign(navigator.keyboard, { getLayoutMap: async () => azerty });
    const stored = { volume: '0.35', shake: '7', 'safe-palette': '"yes"', keys: '{"knight":{"hop1":3}}' };
    for (const [name, value] of Object.entries(stored)) localStorage.setItem(`hoofbeat.${name}`, value);
  });
  await page.goto('play/knight/endless');
  await expect
    .poll(() => page.locator('.knight-keys kbd').allTextContents())
    .toEqual([...'AZERQSDF↑←↓→', 'Enter', ',']);
  await page.getByRole('link', { name: 'Settings' }).click();
  await button(page, 'Hop left, then up: A').waitFor();
  expect(await page.getByLabel('Overall volume').inputValue()).toBe('0.35');
  expect(await page.getByLabel('Screen shake').inputValue()).toBe('1');
  expect(await page.getByLabel('safe for colour blindness').isChecked()).toBe(false);
});

test('the same moves give Snake the same result under any settings and keys, and Best bumps when it is beaten', async () => {
  const results = [];
  for (const level of [undefined, 0, 0.5]) {
    const page = await site.newVisitor();
    await setOwnPace(page);
    await page.goto('play/snake/daily');
    await boardReady(page);
    const [up, right, down, left] = ['KeyI', 'KeyL', 'KeyK', 'KeyJ'];
    const keys = { snake: { up: [up], right: [right], down: [down], left: [left] } };
    if (level !== undefined) await changeSettings(page, { ...settingsAt(level), keys });
    const best = page.locator('.stat', { hasText: 'Best' });
    const bumpOf = () => best.evaluate((stat) => getComputedStyle(stat).animationName);
    expect(await bumpOf()).toBe('none');
    await eatFirstApple(page, level === undefined ? undefined : [up, right, down, left]);
    expect(await bumpOf()).toBe('snake-bump');
    await runIntoWall(page);
    await resultPanel(page).getByLabel('Your name').waitFor();
    const { day, scores, ending, durationMs } = await (
      await page.request.get(`api/runs/${runIdOf(page)}`)
    ).json();
    results.push({ day, result: { scores, ending, durationMs } });
    await page.close();
  }
  expect(results[0].result.durationMs).toBeGreaterThan(0);
  // Midnight may fall between two of the runs, and then the deal differs.
  for (const { day, result } of results)
    expect(result).toEqual(results.find((first) => first.day === day).result);
});
