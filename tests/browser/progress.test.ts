import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { climbProject } from '../arcade/climb.fixture.ts';
import { button, link, resultPanel, runIdOf, useSite } from './browser.fixture.ts';

const site = useSite({ command: climbProject().command });

const details = (page: Page) => page.getByRole('region', { name: 'About this run' });
const choice = (page: Page, value: string) => page.locator(`.chooser input[value="${value}"]`);

async function play(page: Page, ...keys: string[]): Promise<Record<string, string>> {
  await page.locator('.board:not(:has(.result)) .screen[aria-busy="false"]').waitFor();
  for (const key of keys) await page.keyboard.press(`Arrow${key}`);
  await details(page).getByText('Next').waitFor();
  return (await (await page.request.get(`api/runs/${runIdOf(page)}`)).json()).options;
}

test('a newcomer plays at once, unlocks a choice, and finds it remembered', async () => {
  const page = await site.newVisitor();
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('play/climb/peak');
  await page.locator('.screen[aria-busy="false"]').waitFor();
  expect(fetched.filter((url) => /assets\/(chooser|progress\.en)/.test(url))).toEqual([]);
  expect(await play(page, 'Up', 'Up', 'Up')).toEqual({ climber: 'ann', grade: '1' });
  expect(await details(page).innerText()).toMatch(
    /Unlocked: Steep.*Next to unlock: Bo.*3 of 5.*this run: 3/s,
  );

  await page.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await details(page).locator('[aria-current="true"]', { hasText: 'Ada' }).waitFor();

  await link(page, 'Unlocked: Steep').click();
  expect(await choice(page, '2').isChecked()).toBe(true);
  expect(fetched.filter((url) => /assets\/chooser/.test(url))).not.toEqual([]);
  expect(await page.locator('label:has(:disabled)').allInnerTexts()).toEqual([
    expect.stringMatching(/About climber bo.*Take five steps/s),
    expect.stringMatching(/Sheer.*Win on Steep/s),
  ]);
  await page.keyboard.press('Enter');
  expect(await play(page, 'Down')).toEqual({ climber: 'ann', grade: '2' });
  expect(await details(page).innerText()).not.toContain('Unlocked');
  await button(page, 'Play again').click();
  expect(await play(page, 'Down')).toEqual({ climber: 'ann', grade: '2' });
  await resultPanel(page).getByRole('link', { name: 'Change your choices' }).click();
  await choice(page, '1').waitFor();

  await page.goto('play/climb/peak');
  expect(await choice(page, '2').isChecked()).toBe(true);
  await page.goto('players');
  expect(await page.getByRole('region', { name: 'Climb collection' }).innerText()).toContain(
    'Steps in all: 3',
  );
  await page.goto('leaderboards/climb/peak');
  await link(page, 'Steep').waitFor();
  expect(await page.getByRole('navigation', { name: 'Climber' }).count()).toBe(0);
});

test('a link to a locked choice shows how to unlock it, and offers what is open', async () => {
  const page = await site.visit('play/climb/peak?climber=bo&grade=3');
  await button(page, 'Play').click();
  expect(await play(page, 'Down')).toEqual({ climber: 'ann', grade: '1' });
});
