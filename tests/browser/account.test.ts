import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { hoofbeat } from '../server/server.fixture.ts';
import { sketchRun, storeIn, storeScore } from '../server/stored-runs.fixture.ts';
import { axeViolations } from './axe.fixture.ts';
import { button, link, PHONE, useSite } from './browser.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.5 });

const heading = (page: Page, name: string) => page.getByRole('heading', { name, level: 1 });

/** A player with one score, on their own page. */
async function playerNamed(name: string | undefined, options = {}) {
  const player = await site.newPlayer(undefined, options);
  const store = await storeIn(site.server.dataDir);
  onTestFinished(store.close);
  await storeScore(store, sketchRun({ players: [player.id], scores: [5] }), name);
  await player.page.goto('players');
  await player.page.waitForURL(`**/players/${player.id}`);
  return player;
}

async function enter(page: Page, field: string, text: string): Promise<void> {
  await page.getByRole('textbox', { name: field }).fill(text);
  await page.keyboard.press('Enter');
}

async function makeCode(page: Page): Promise<string> {
  await button(page, 'Make a recovery code').click();
  return page.locator('code').innerText();
}

async function erase(page: Page): Promise<void> {
  await page.getByRole('checkbox', { name: 'cannot be undone' }).check();
  await button(page, 'Delete').click();
  await heading(page, 'Your data is deleted').waitFor();
}

test('a player renames, takes in a named player only on a clear yes, and deletes their data', async () => {
  const [desk, { page: phone }] = [await playerNamed('Ada'), await playerNamed('Someone', PHONE)];
  await enter(desk.page, 'Name', ' ');
  await desk.page.getByRole('alert').getByText('visible character').waitFor();
  await enter(desk.page, 'Name', 'Zoë');
  await heading(desk.page, 'Zoë').waitFor();
  const code = await makeCode(desk.page);

  await enter(phone, 'Recovery code', 'wrong');
  await phone.getByText('No player has this code').waitFor();
  await enter(phone, 'Recovery code', code.toLowerCase().replaceAll('-', ' '));
  await phone.getByText('has no recovery code to come back with').waitFor();
  expect(await axeViolations(phone)).toEqual([]);
  // A second Enter is no answer.
  await phone.getByRole('textbox', { name: 'Recovery code' }).press('Enter');
  await makeCode(phone);
  await heading(phone, 'Someone').waitFor();
  await button(phone, 'Merge for good').click();
  await phone.getByText('2 runs since').waitFor();
  await phone.waitForURL(`**/players/${desk.id}`);
  expect(await phone.getByRole('textbox', { name: 'Name' }).inputValue()).toBe('Zoë');
  expect(await phone.locator('code').count(), 'the code of the player who is gone').toBe(0);

  await erase(phone);
  await desk.page.reload();
  await desk.page.getByText('There is no such player').waitFor();
});

test('on a shared computer, players switch and sign out, and each keeps their own runs', async () => {
  const [{ page }, bo] = [await playerNamed('Ada'), await playerNamed('Bo')];
  await page.getByText('You have no recovery code').waitFor();
  await button(page, 'Sign out').click();
  expect(await page.locator('[data-task="signOut"]:invalid').count()).toBe(1);
  const [adaCode, boCode] = [await makeCode(page), await makeCode(bo.page)];

  await enter(page, 'Recovery code', boCode);
  await button(page, 'Switch player').click();
  await heading(page, 'Bo').waitFor();
  await page.getByText('1 run since').waitFor();
  await button(page, 'Sign out').click();
  await heading(page, 'You are signed out').waitFor();
  await enter(page, 'Recovery code', adaCode);
  await heading(page, 'Ada').waitFor();
  await page.getByText('Welcome back').waitFor();
  await page.getByText('1 run since').waitFor();
});

test('a ban ends the run in play, is named on the profile, and leaves the right to delete', async () => {
  const { page, id } = await playerNamed('Mal');
  await page.goto('play/words/solo');
  await page.getByLabel('Your word').waitFor();
  expect(await hoofbeat(['moderate', 'ban', id, '--data', site.server.dataDir])).toMatchObject({ code: 0 });
  await page.getByRole('alert').getByText('banned').waitFor();
  await link(page.getByRole('main'), 'Profile').click();
  await heading(page, 'You are banned').waitFor();
  await erase(page);
});
