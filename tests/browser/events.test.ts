import { readFileSync } from 'node:fs';
import type { Page, Route } from 'playwright-core';
import { expect, test } from 'vitest';
import texts from '../../apps/client/src/events/locales/en.json';
import { apiAt, newGuest } from '../server/playing.fixture.ts';
import { axeViolations } from './axe.fixture.ts';
import { boardReady, button, link, pressTwice, resultPanel, runIdOf, useSite } from './browser.fixture.ts';
import { findLayoutFaults } from './layout.fixture.ts';

// By a name that is not localhost, so that no page is a secure context.
const site = useSite({ browserArgs: ['--host-resolver-rules=MAP arcade.test 127.0.0.1'] });

const PHONE = { width: 360, height: 640 };
const SCREEN = { width: 960, height: 540 };

const visit = (path: string, viewport = PHONE): Promise<Page> =>
  site.visit(path, {
    viewport,
    hasTouch: viewport === PHONE,
    reducedMotion: 'reduce',
    baseURL: site.server.url.replace('127.0.0.1', 'arcade.test'),
  });

/** Fills in the form, and opens the big screen. */
async function hostEvent(choices: Record<string, string>) {
  const host = await visit('events');
  await host.getByLabel('Title').fill('Friday cup');
  for (const [name, label] of Object.entries(choices))
    await host.getByRole('combobox', { name }).selectOption({ label });
  await button(host, 'Make the event').click();
  const invitation = await host.getByLabel('Link to join').inputValue();
  const screen = await visit(await link(host, 'Big screen').getAttribute('href'), SCREEN);
  expect(await screen.evaluate(() => isSecureContext)).toBe(false);
  return { host, screen, invitation, code: await screen.locator('.event-code').textContent() };
}

async function join(phone: Page, name: string): Promise<Page> {
  await phone.getByLabel('Your name in this event').fill(name);
  await button(phone, 'Join').click();
  return phone;
}

async function fetchCsv(host: Page): Promise<string[][]> {
  const [download] = await Promise.all([host.waitForEvent('download'), link(host, 'Results as CSV').click()]);
  const lines = readFileSync(await download.path(), 'utf8')
    .trimEnd()
    .split('\r\n');
  return lines.slice(1).map((line) => line.split(','));
}

const podiumOn = (page: Page) => () => page.locator('.podium bdi').allTextContents();

async function expectNoFaults(page: Page): Promise<void> {
  expect(await page.evaluate(findLayoutFaults, { ...page.viewportSize(), rims: {} })).toEqual([]);
  expect(await axeViolations(page)).toEqual([]);
}

test('a score event, from the form to the podium and the CSV', async () => {
  const { host, screen, invitation, code } = await hostEvent({ Game: 'Snake Rot', Tries: '2' });
  const ada = await visit('events');
  await ada.getByLabel('Code').fill(code.toLowerCase());
  await button(ada, 'Go').click();
  await join(ada, 'Ada');
  const bea = await join(await visit(invitation), 'Bee');
  await button(host, 'Rename or remove Bee').click();
  await host.getByLabel('New name').fill('Bea');
  await host.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect.poll(() => screen.getByRole('listitem').allTextContents()).toEqual(['Ada', 'Bea']);
  for (const page of [host, screen, ada]) await expectNoFaults(page);
  await button(host, 'Start').click();

  /** The snake runs into the wall by itself. */
  async function crash(phone: Page, label: string): Promise<void> {
    const before = phone.url();
    await button(phone, label).click();
    await phone.waitForURL((url) => url.href !== before);
    await resultPanel(phone).waitFor({ state: 'detached' });
    await boardReady(phone);
    await phone.keyboard.press('ArrowUp');
    await resultPanel(phone)
      .getByText(/#\d of \d/)
      .waitFor();
  }
  await crash(ada, 'Play try 1 of 2');
  await crash(bea, 'Play try 1 of 2');
  await button(bea, 'Play try 2 of 2').click();
  await screen.getByText('1 playing now').waitFor();
  await bea.context().close();

  await site.server.restart('SIGKILL');
  await crash(ada, 'Play try 2 of 2');
  await ada.getByText('You have used all your tries.').waitFor();
  const cem = await join(await visit(invitation), 'Cem');
  await crash(cem, 'Play try 1 of 2');
  await screen.getByText('3 participants · 1 playing now').waitFor();
  await expectNoFaults(screen);

  // The role moves to another phone, which ends the event.
  await host.getByText('Change the title or the host').click();
  await button(host, 'Make a link for the next host').click();
  const next = await visit(await host.getByRole('textbox', { name: 'Link for the next host' }).inputValue());
  await button(next, 'Become the host').click();
  await host.getByText('You are the host').waitFor({ state: 'detached' });
  await pressTwice(button(next, 'End now'));

  await expect.poll(podiumOn(screen)).toHaveLength(3);
  const rows = await fetchCsv(next);
  expect(rows.map(([, name]) => name)).toEqual(await podiumOn(screen)());
  // Bea's second try never began.
  expect(Object.fromEntries(rows.map(([, name, , , played]) => [name, played]))).toEqual({
    Ada: '2',
    Bea: '1',
    Cem: '1',
  });
  await screen.locator('.screen-board canvas').waitFor();
  for (const page of [next, screen]) await expectNoFaults(page);
});

test('a match event, from the form to the podium and the CSV', async () => {
  const { host, screen, invitation } = await hostEvent({ Game: 'Word Duel', Mode: 'Duel' });
  const ada = await join(await visit(invitation), 'Ada');
  const bea = await join(await visit(invitation), 'Bea');
  await screen.getByText('2 participants').waitFor();
  await button(host, 'Start').click();

  const roomOf = (id: string) => apiAt(site.server.url).get(`rooms/${id}`);
  async function meet(one: Page, other: Page): Promise<string> {
    await expect.poll(() => one.url().includes('/rooms/') && runIdOf(one) === runIdOf(other)).toBe(true);
    await expect.poll(async () => (await roomOf(runIdOf(one))).timeMs).toBeGreaterThan(0);
    return runIdOf(one);
  }
  const resign = (phone: Page) => pressTwice(button(phone, 'Resign'));

  const first = await meet(ada, bea);
  await expect
    .poll(async () => (await screen.locator('figcaption bdi').allTextContents()).sort())
    .toEqual(['Ada', 'Bea']);
  await site.server.restart('SIGKILL');
  const { timeMs } = await roomOf(first);
  await expect.poll(async () => (await roomOf(first)).timeMs).toBeGreaterThan(timeMs);
  expect(runIdOf(ada)).toBe(first);
  await resign(bea);
  await resultPanel(ada).getByText('1 win').waitFor();
  await bea.context().close();

  // Ada is called to Bea again, and goes on to Cem when Bea does not come.
  await ada.waitForURL((url) => !url.pathname.endsWith(first));
  const missed = ada.url();
  const cem = await join(await visit(invitation), 'Cem');
  const last = await meet(ada, cem);
  await host.goto(missed);
  await host.waitForURL(invitation);
  await screen.getByRole('img', { name: 'On a break' }).waitFor();
  await pressTwice(button(host, 'End now'));
  await screen.getByText('Last games').waitFor();
  await resign(cem);

  await expect.poll(podiumOn(screen)).toEqual(['Ada', 'Bea', 'Cem']);
  await resultPanel(cem).getByText('The event is over.').waitFor();
  expect(await fetchCsv(host)).toEqual([
    ['1', 'Ada', '2', last, '2', '0'],
    ['2', 'Bea', '0', '', '1', '0'],
    ['3', 'Cem', '0', '', '1', '0'],
  ]);
});

test("the form cannot be sent until the chosen game's modes are there", async () => {
  const { page } = await site.newPlayer();
  await page.goto('events');
  await page.getByLabel('Title').fill('Friday cup');
  const [games, make] = [page.getByRole('combobox', { name: 'Game' }), button(page, 'Make the event')];
  await games.selectOption('snake');
  await expect.poll(() => make.isEnabled()).toBe(true);
  const asked = new Promise<Route>((hold) => page.route('**/api/me/progress/knight', hold));
  await games.selectOption('knight');
  const held = await asked;
  expect(await make.isEnabled()).toBe(false);
  await held.continue();
  await make.click();
  await page.getByLabel('Link to join').waitFor();
});

test("the clock is the server's before the first frame, also while a longer list is on its way", async () => {
  const host = await newGuest(site.server.url);
  const { id } = await host.post('events', { title: 'Cup', game: 'snake', mode: 'classic', minutes: 600 });
  for (let index = 0; index < 21; index++)
    await (await newGuest(site.server.url)).post(`events/${id}/players`, { name: `Guest ${index}` });
  await host.post(`events/${id}/start`);
  const page = await site.newVisitor();
  await page.clock.setSystemTime(Date.now() + 5 * 3_600_000);
  await page.routeWebSocket(/events/, () => {});
  await page.goto(`events/${id}`);
  const tenHours = /^(10:00|9:5\d):\d\d$/;
  expect(await page.getByRole('timer').textContent()).toMatch(tenHours);

  const asked = new Promise((hold) => page.route(`**/api/events/${id}?*`, hold));
  await page.getByRole('button', { name: /^Show all/ }).click();
  await asked;
  expect(await page.getByRole('timer').textContent()).toMatch(tenHours);
});

test('a player whose game is dropped while their page enters it is led back to the event', async () => {
  const host = await newGuest(site.server.url);
  const { id } = await host.post('events', { title: 'Cup', game: 'words', mode: 'duel', minutes: 10 });
  const { page } = await site.newPlayer();
  await page.request.post(`api/events/${id}/players`, { data: { name: 'Ada' } });
  await host.post(`events/${id}/players`, { name: 'Bea' });
  await page.route('**/api/rooms/*', async (route) => {
    const response = await route.fetch();
    await expect.poll(async () => (await fetch(route.request().url())).status).toBe(404);
    await route.fulfill({ response });
  });
  await page.goto(`events/${id}`);
  await host.post(`events/${id}/start`);
  await button(page, texts.comeBack).waitFor();
});
