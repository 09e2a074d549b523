import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { ownServer } from '../server/operator.fixture.ts';
import { copyRelease } from '../server/release.fixture.ts';
import { useSite } from './browser.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.5 });

/** A balancer before this release and the next. `choose` says which of the two gets a request. */
async function visitBothReleases(choose: (url: string) => number): Promise<Page> {
  const release = copyRelease();
  release.rebuild();
  const urls = [site.server.url, (await ownServer({}, release)).url];
  const balancer = createServer((incoming, outgoing) => {
    const { url, method, headers } = incoming;
    const passed = request(urls[choose(url)] + url, { method, headers }, (answer) =>
      answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers)),
    );
    incoming.pipe(passed.on('error', () => outgoing.destroy()));
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void balancer.close());
  await once(balancer, 'listening');
  return site.newVisitor({ baseURL: `http://127.0.0.1:${balancer.address().port}` });
}

function loadsOf(page: Page): string[] {
  const paths: string[] = [];
  page.on('request', (sent) => sent.isNavigationRequest() && paths.push(new URL(sent.url()).pathname));
  return paths;
}

const leaderboardShows = (page: Page) => page.locator('main h1', { hasText: 'Leaderboards' }).waitFor();

test('a page works while two releases answer behind one balancer', async () => {
  // Each file is asked for twice at the release that lacks it.
  const page = await visitBothReleases((url) => Number(url.includes('assets/') && !url.includes('try=3')));
  const loads = loadsOf(page);
  await page.goto('leaderboards');
  await leaderboardShows(page);
  expect(loads).toEqual(['/leaderboards']);
});

test('an open page that needs a file of the release before reloads itself, once', async () => {
  let serving = 0;
  const page = await visitBothReleases(() => serving);
  const loads = loadsOf(page);
  await page.goto('nothing');
  await page.getByRole('link', { name: 'Leaderboards' }).waitFor();
  serving = 1;
  await page.getByRole('link', { name: 'Leaderboards' }).click();
  await leaderboardShows(page);
  expect(loads).toEqual(['/nothing', '/leaderboards']);
});

test.for(['index-*.js', 'pt-*.js'])(
  'a page that cannot start without %s reloads once, and then says so',
  async (file) => {
    const page = await site.newVisitor({ locale: 'pt-BR' });
    await page.route(`**/assets/${file}`, (route) => route.fulfill({ status: 404 }));
    const loads = loadsOf(page);
    await page.goto('nothing', { waitUntil: 'commit' });
    await page.getByText('Uma parte desta página não carregou').waitFor();
    expect(loads).toEqual(['/nothing', '/nothing']);
  },
);
