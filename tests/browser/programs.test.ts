import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { apiAt } from '../server/playing.fixture.ts';
import { example, linesOf, newFolder, PATIENT } from '../server/programs.fixture.ts';
import { hoofbeat } from '../server/server.fixture.ts';
import { axeViolations } from './axe.fixture.ts';
import { boardReady, button, link, PHONE, useSite } from './browser.fixture.ts';

const site = useSite();

test('a program has its own board, and its badge there, on its page and in its replay', async () => {
  const flags = '--game snake --mode classic --seconds 1 --name Hal --json'.split(' ');
  const [{ id }] = linesOf((await hoofbeat(['bot', '--url', site.server.url, ...flags])).stdout);
  const page = await site.visit('leaderboards/snake/classic', PHONE);
  await page.locator('#list .notice').waitFor();
  await link(page, 'Programs').click();
  const row = page.getByRole('link', { name: /^Hal #\w+ program$/ });
  await row.waitFor();
  expect(await axeViolations(page)).toEqual([]);
  await link(page, 'This week').click();
  await page.waitForURL(/(?=.*players=programs).*window=week/);
  await row.click();
  await page.getByRole('heading', { name: /^Hal #\w+ program$/, level: 1 }).waitFor();
  expect(await page.locator('.player-standings a[href*="leaderboards"]').getAttribute('href')).toContain(
    'players=programs',
  );
  await page.goto(`replays/${id}`);
  await link(page, 'Hal (program)').waitFor();
});

test("a person who enters a program's code may switch, and is offered no merge", async () => {
  const { token } = await apiAt(site.server.url).post('players', { program: true });
  const { code } = await apiAt(site.server.url, token).post('me/recovery-code');
  const { page } = await site.newPlayer('Ada');
  await page.goto('players');
  await page.getByRole('textbox', { name: 'Recovery code' }).fill(code);
  await page.keyboard.press('Enter');
  await page.getByText('cannot be merged').waitFor();
  expect(await button(page, 'Merge for good').count()).toBe(0);
  await button(page, 'Switch player').click();
  await page.getByRole('heading', { name: /program$/, level: 1 }).waitFor();
});

test("a club's programs join by the command on the event's page, and reach the big screen's podium", async () => {
  const host = await site.visit('events');
  await host.getByLabel('Title').fill('Robot cup');
  await host.getByRole('combobox', { name: 'Game' }).selectOption({ label: 'Snake Rot' });
  await host.getByLabel('For programs').check();
  await button(host, 'Make the event').click();
  const command = await host.getByLabel('A program joins with this command').inputValue();
  const screen = await site.visit(await link(host, 'Big screen').getAttribute('href'));
  await screen.getByText('For programs').waitFor();

  const filledIn = { NAME: 'Hal', COMMAND: example('snake.py'), 'bot.json': join(newFolder(), 'bot.json') };
  const [, ...args] = command.split(' ').map((word) => filledIn[word] ?? word);
  const play = () => hoofbeat([...args, '--runs', '1', '--seconds', '1', ...PATIENT]);
  const playing = play();
  await screen.getByText('Hal', { exact: true }).waitFor();
  await button(host, 'Start').click();
  expect(await playing).toMatchObject({ code: 0 });
  expect(await play()).toMatchObject({ code: 0 });
  await host.getByRole('row', { name: /^1 Hal program 2 / }).waitFor();
  await host.request.post(`api${new URL(host.url()).pathname}/end`);
  await screen.getByRole('list', { name: 'Podium' }).getByText('Hal').waitFor();
});

test("a ladder's replay opens in the page", async () => {
  const folder = newFolder();
  await hoofbeat(['ladder', ...'--game snake --mode arena --games 1 easy hard --replays'.split(' '), folder]);
  const page = await site.visit('replays');
  await page.locator('input[type="file"]').setInputFiles(join(folder, readdirSync(folder)[0]));
  await boardReady(page);
  expect(await page.locator('.replay-result dt').count()).toBe(2);
});
