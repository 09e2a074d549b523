import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { ownServer } from '../server/operator.fixture.ts';
import { boardReady, link, resultPanel, useSite } from './browser.fixture.ts';
import { startGate } from './gate.fixture.ts';

const site = useSite({
  deviceScaleFactor: 0.5,
  // Chromium trusts loopback as it does HTTPS, but not under another name.
  browserArgs: ['--host-resolver-rules=MAP arcade.test 127.0.0.1'],
});

async function playToTheEnd(page: Page) {
  await boardReady(page);
  await page.keyboard.press('ArrowRight');
  await resultPanel(page).getByRole('link', { name: 'Watch the replay' }).waitFor();
}

async function visitThrough(gate, path = 'play/snake/classic') {
  return site.visit(path, { baseURL: gate.url });
}

test('a proxy that drops Upgrade is named on the page, and once in the log', async () => {
  const gate = await startGate(site.server.url);
  gate.dropsUpgrade = true;
  const page = await visitThrough(gate);
  await page.getByRole('alert').getByText('games also need a WebSocket').waitFor();
  expect(site.server.log().match(/without its Upgrade/g)).toHaveLength(1);
});

test('a proxy that rewrites Host is named to a spectator, who makes no other write', async () => {
  const player = await site.visit('play/snake/classic');
  await boardReady(player);
  const gate = await startGate(site.server.url);
  gate.check = ({ headers }) => void Object.assign(headers, { host: 'inner' });
  const page = await visitThrough(gate, new URL(player.url()).pathname);
  await page.getByText('the server needs PUBLIC_URL').waitFor();
});

test('through an outage one socket fails, and the next is dialled once the server answers', async () => {
  const gate = await startGate(site.server.url);
  const page = await visitThrough(gate);
  await boardReady(page);
  gate.check = () => [502];
  gate.seen.length = 0;
  gate.cut();
  await expect.poll(() => gate.seen.filter((seen) => seen.endsWith('/socket')).length).toBeGreaterThan(1);
  expect(gate.seen.filter((seen) => seen === 'handshake')).toHaveLength(1);
  gate.check = () => undefined;
  await page.getByText('Reconnecting').waitFor({ state: 'detached' });
  await playToTheEnd(page);
});

test('behind a proxy that adds its own bearer token, a run is played, and the end of its sign-in is named', async () => {
  const gate = await startGate(site.server.url);
  const signedIn = ({ headers }) =>
    void Object.assign(headers, { authorization: `Bearer ${'a1'.repeat(16)}` });
  gate.check = signedIn;
  const page = await visitThrough(gate);
  await boardReady(page);
  gate.check = () => [401];
  gate.cut();
  await page.getByText('Reload the page to sign in again').waitFor();
  gate.check = signedIn;
  await page.getByText('Reload the page to sign in again').waitFor({ state: 'detached' });
  await playToTheEnd(page);

  for (const answer of [[302, { location: '/sign-in' }], [403], [200]]) {
    gate.check = ({ url }) => (url.startsWith('/api/') ? answer : undefined);
    await page.goto('play/snake/classic');
    await page.getByRole('alert').getByText('Reload the page to sign in again').waitFor();
  }
});

test('behind a proxy that asks for a password, a link that holds it plays', async () => {
  const gate = await startGate(site.server.url);
  gate.check = ({ headers }) =>
    headers.authorization === `Basic ${btoa('ada:sesame')}`
      ? undefined
      : [401, { 'www-authenticate': 'Basic' }];
  const page = await visitThrough(gate, gate.url.replace('//', '//ada:sesame@'));
  await link(page, 'Play Snake Rot').click();
  await playToTheEnd(page);
});

test('an HTTPS arcade under a sub-path also plays at its plain address on the local network', async () => {
  const server = await ownServer({ PUBLIC_URL: 'https://games.example/arcade' });
  const page = await site.visit('/', { baseURL: server.url.replace('127.0.0.1', 'arcade.test') });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await link(page, 'Play Snake Rot').click();
  await playToTheEnd(page);
});
