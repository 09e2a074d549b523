import type { Page } from 'playwright-core';
import { expect } from 'vitest';
import { boardReady, PHONE, resultPanel, runIdOf } from '../browser/browser.fixture.ts';

/** Drops one block, and lets the next run out of time. Gives the run's id. */
export async function playTower(page: Page, drop = () => page.keyboard.press('Space')): Promise<string> {
  await page.goto('play/tower/classic');
  await boardReady(page);
  await drop();
  await resultPanel(page).getByText('Out of time').waitFor();
  return runIdOf(page);
}

/** The arcade has only the maker's game and name, and a run by keys and one by touch both verify. */
export async function expectNewArcade(site, url: string, hoofbeat: (...args: string[]) => Promise<string>) {
  const page = await site.visit('/', { baseURL: url });
  await page.locator('main canvas').waitFor();
  expect(await page.title()).toContain('My Arcade');
  expect(await page.locator('body').innerText()).not.toMatch(/Hoofbeat|Knight|Snake|Word Duel/);
  const phone = await site.newVisitor({ ...PHONE, baseURL: url });
  const runs = await Promise.all([
    playTower(page),
    playTower(phone, () => phone.locator('.board canvas').tap()),
  ]);
  for (const run of runs)
    await expect.poll(() => hoofbeat('verify', run)).toContain('ok, tower classic, score 1');
}
