import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { ownServer } from '../server/operator.fixture.ts';
import { copyRelease } from '../server/release.fixture.ts';
import { boardReady, button, frames, link, PHONE, resultPanel, useSite } from './browser.fixture.ts';
import { startGate } from './gate.fixture.ts';
import { setOwnPace } from './room.fixture.ts';
import { eatFirstApple, runIntoWall } from './snake.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.5 });

const VISITOR = { ...PHONE, serviceWorkers: 'allow', reducedMotion: 'reduce' } as const;

const cachedPaths = (page: Page): Promise<string[]> =>
  page.evaluate(async () => {
    const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
    const requests = await Promise.all(stores.map((store) => store.keys()));
    return requests.flat().map(({ url }) => new URL(url).pathname);
  });

/** A session that stayed attached would tell each new page that it is online. */
async function askBrowser(page: Page, method: 'Page.getInstallabilityErrors' | 'Network.clearBrowserCache') {
  const session = await page.context().newCDPSession(page);
  return session.send(method).finally(() => session.detach());
}

const entryOf = (page: Page) => page.locator('script[src*="assets/"]').getAttribute('src');
const isStored = (page: Page) => page.getByText('The arcade is stored in this browser').waitFor();

test('an installed arcade under a sub-path is practised offline, and comes back to a newer release for a ranked run', async () => {
  const release = copyRelease();
  const server = await ownServer({ PUBLIC_URL: 'http://arcade.test/arcade/' }, release);
  const page = await site.newVisitor({ ...VISITOR, baseURL: `${server.url}/arcade/` });
  const context = page.context();
  await setOwnPace(page);
  await page.goto('settings');
  await isStored(page);
  const { installabilityErrors } = await askBrowser(page, 'Page.getInstallabilityErrors');
  // A test's visitor is a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);

  async function goOffline(): Promise<void> {
    await server.kill();
    await askBrowser(page, 'Network.clearBrowserCache');
    await context.setOffline(true);
  }
  await goOffline();
  await page.goto('');
  await page.getByText('You are offline').waitFor();
  await link(page, 'Play Word Duel').tap();
  await page.getByText('The server cannot be reached').waitFor();
  expect(await link(page, 'Practise, unranked').count()).toBe(0);

  await page.goto('play/knight/campaign');
  await boardReady(page);
  await page.getByText('Unranked practice', { exact: true }).waitFor();
  await page.keyboard.press('w');
  await page.getByText('Hop to a marked square').waitFor({ state: 'hidden' });
  await page.reload();
  await page.getByRole('heading', { name: 'Paused' }).waitFor();

  await page.goto('play/snake/daily');
  await link(page, 'Practise, unranked').tap();
  await boardReady(page);
  const first = await entryOf(page);

  // The new release comes out during the run, which goes on.
  release.rebuild();
  await server.start();
  await context.setOffline(false);
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((resolve) => setTimeout(resolve, 50));
  });
  await page.keyboard.press('ArrowUp');
  await resultPanel(page).getByText('This run is unranked').waitFor();
  expect(await entryOf(page)).toBe(first);
  expect(await cachedPaths(page)).toContain(`/arcade${first.slice(1)}`);

  await link(page, 'Play online').tap();
  await page.waitForURL(/rooms/);
  await boardReady(page);
  expect(await entryOf(page)).toContain('next-');
  await eatFirstApple(page);
  await runIntoWall(page);
  await page.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await page.getByText('Rank 1').waitFor();

  await expect.poll(() => cachedPaths(page)).not.toContain(`/arcade${first.slice(1)}`);
  const others = (await cachedPaths(page)).filter(
    (path) => !/^\/arcade\/(assets\/|play\/(\w+\/)?$)/.test(path),
  );
  expect(others).toEqual([]);
  await goOffline();
  await page.goto('play/snake/classic');
  await boardReady(page);
  expect(await entryOf(page)).toContain('next-');
});

test('a visitor who comes back has a room opened before the game has loaded, and plays in that one', async () => {
  const page = await site.newVisitor();
  await page.goto('play/snake/classic');
  await boardReady(page);
  const opened: string[] = [];
  const opening = page.waitForEvent('websocket');
  page.on('websocket', (socket) => opened.push(socket.url()));
  await page.route('**/assets/snake-*.js', (route) => opening.then(() => route.continue()));
  await page.goto('play/snake/classic', { waitUntil: 'commit' });
  await boardReady(page);
  expect(opened).toHaveLength(1);
});

test('a stored arcade leaves shared links, frames, the API and a proxy’s sign-in to the network', async () => {
  const gate = await startGate(site.server.url);
  const page = await site.newVisitor({ ...VISITOR, baseURL: gate.url });
  await page.goto('settings');
  await isStored(page);
  const { id } = await (await page.request.post('api/players')).json();
  await page.request.patch('api/me', { data: { name: 'Grace' } });

  await page.goto(`players/${id}`);
  expect(await page.locator('meta[property="og:title"]').getAttribute('content')).toContain('Grace');
  for (const path of ['api/me', 'embed/leaderboards/snake'])
    expect((await page.goto(path)).fromServiceWorker(), path).toBe(false);

  // The server is down behind its proxy. The cached page keeps its content security policy.
  gate.check = () => [502];
  await page.goto('play/snake/classic');
  await link(page, 'Practise, unranked').waitFor();
  // Playwright does not always have the response of a page that a service worker gave.
  const policy = await page.evaluate(async () =>
    (await caches.match('play/snake/', { ignoreSearch: true })).headers.get('content-security-policy'),
  );
  expect(policy).toContain("default-src 'self'");

  gate.check = () => [403];
  await button(page, 'Try again').tap();
  await page.getByText('The proxy').waitFor();

  // Another program has the address now.
  gate.check = () => [200];
  await page.goto('', { waitUntil: 'commit' });
  await page.getByText('The proxy').waitFor();
  await frames(page);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
});
