import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { moderateOn } from '../server/moderator.fixture.ts';
import { newGuest } from '../server/playing.fixture.ts';
import { boardReady, button, PHONE, runIdOf, useSite } from './browser.fixture.ts';

const site = useSite({
  deviceScaleFactor: 0.5,
  // Chromium trusts loopback as it does HTTPS, but not under another name.
  browserArgs: ['--host-resolver-rules=MAP arcade.test 127.0.0.1'],
});

const moderate = (...words: string[]) => moderateOn(site.server)(...words);
const overPlainHttp = () => ({ ...PHONE, baseURL: site.server.url.replace('127.0.0.1', 'arcade.test') });

async function newModerator(name: string): Promise<Page> {
  const options = overPlainHttp();
  const link = (await moderate('link', name, '--public-url', options.baseURL)).stdout.trim();
  const action = 'Moderate on this device';
  const preview = await site.visit(link, options);
  await button(preview, action).waitFor();
  const page = await site.visit(link, options);
  await button(page, action).tap();
  await page.getByRole('link', { name: 'Record' }).waitFor();
  expect(page.url()).toBe(`${options.baseURL}/moderate`);
  await button(preview, action).tap();
  await preview.getByText('This link has been used').waitFor();
  return page;
}

async function newScorer(name: string) {
  const guest = await newGuest(site.server.url);
  const run = await guest.finishRun();
  await guest.post('scores', { run, name });
  return { ...guest, run };
}

test('a visitor reports a run, and a moderator on a phone deals with it and with many names', async () => {
  const [cheat, page] = await Promise.all([newScorer('Cheat'), newModerator('Kim'), newScorer('Rude')]);
  const visitor = await site.newVisitor(overPlainHttp());
  const asked: string[] = [];
  visitor.on('request', (request) => asked.push(request.url().replace('arcade.test', '127.0.0.1')));
  await visitor.goto(`replays/${cheat.run}`);
  await button(visitor, 'Report').tap();
  await visitor.getByLabel('Cheating').check();
  await visitor.getByLabel('Anything to add?').fill('<b>Too fast</b>');
  await button(visitor, 'Send').tap();
  await visitor.getByText('Your report is with the moderators').waitFor();
  const assets = asked.filter((url) => url.includes('/assets/'));
  const downloaded = (await Promise.all(assets.map(async (url) => (await fetch(url)).text()))).join();
  expect(
    ['Your report is', 'moderation-pick', 'moderation/me', 'Undo all'].filter((text) =>
      downloaded.includes(text),
    ),
  ).toEqual(['Your report is']);

  await page.getByText('<b>Too fast</b>').waitFor();
  await button(page, 'Play the replay here').tap();
  await page.locator('.preview canvas').waitFor();
  await button(page, 'Hide').tap();
  await page.getByText('No report is waiting').waitFor();
  await button(page, 'Undo').tap();
  await page.getByText('<b>Too fast</b>').waitFor();

  await page.goto('leaderboards/snake/classic');
  await page.getByLabel('Moderate Rude').check();
  await button(page, 'Select all').tap();
  await button(page, 'Rename').tap();
  await page.getByRole('dialog').getByLabel('Rude').fill('Polite');
  await page.keyboard.press('Enter');
  await page.getByLabel('Moderate Polite').waitFor();
  expect((await cheat.call('PATCH', 'me', { name: 'Cheat' })).body.code).toBe('name-locked');

  await button(page, 'Close').tap();
  await page.getByRole('link', { name: /^Moderation ?1$/ }).tap();
  await page.getByRole('link', { name: 'Record' }).tap();
  await button(page, 'Undo all').tap();
  await expect.poll(() => page.getByText(/^Undone: .Kim/).count()).toBe(3);
  expect((await cheat.get('me')).player.name).toBe('Cheat');

  await moderate('revoke', 'Kim');
  await page.getByRole('link', { name: 'Reports' }).tap();
  await page.getByText('This page is for moderators').waitFor();
});

test('a live seat can be banned, and a frame shows no tools', async () => {
  const link = (await moderate('link')).stdout.trim();
  const [{ page: player, id }, page] = await Promise.all([site.newPlayer('Live'), site.visit(link)]);
  await button(page, 'Moderate on this device').click();
  await page.getByRole('link', { name: 'Record' }).waitFor();
  await player.goto('play/words/solo');
  await boardReady(player);
  const room = `rooms/${runIdOf(player)}`;
  await page.goto(`embed/${room}`);
  await boardReady(page);
  expect(await page.locator('.moderation-bar, .moderation-pick').count()).toBe(0);
  await page.goto(room);
  await page.getByLabel('Moderate Live').check();
  await button(page, 'Ban').click();
  await player.getByText('This player is banned').first().waitFor();
  await page.goto(`players/${id}`);
  await page.getByRole('link', { name: 'Banned players' }).click();
  await button(page, 'Lift ban').click();
  await page.getByText('Ban lifted').waitFor();
});

test('a column that is pasted from a spreadsheet blocks each of its names', async () => {
  const page = await newModerator('Lee');
  await page.goto('moderate/names');
  await page.getByLabel('One name, or several').evaluate((field) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', 'Smith\r\nvan Dyke\r\n');
    field.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
  });
  await button(page, 'Block').tap();
  for (const name of ['smith', 'van dyke']) await button(page, `Allow ${name} again`).waitFor();
});

test('where only generated names are allowed, a first score offers some', async () => {
  await moderate('names', 'generated');
  const page = await site.visit('play/words/solo');
  await boardReady(page);
  await page.keyboard.type('inconsistencies\n');
  const [name] = await page.locator('.result-name select').selectOption({ index: 3 });
  await page.locator('.result-name button').click();
  await page.locator('.result-rank b').waitFor();
  expect((await (await page.request.get('api/me')).json()).player.name).toBe(name);
  await moderate('names', 'any');
});
