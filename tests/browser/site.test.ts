import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { connect } from 'node:net';
import type { Page } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { startServer } from '../server/server.fixture.ts';
import { boardReady, frames, runIdOf, useSite, withPixels } from './browser.fixture.ts';
import { holdClock } from './room.fixture.ts';
import { crash, playSnake } from './snake.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.5 });

test('every game plays itself on the home page, and one press starts a run', async () => {
  const page = await site.visit('');
  await page.getByRole('link', { name: 'Play Snake Rot' }).waitFor();
  for (const card of await page.locator('.home-games > li').all()) {
    const screen = card.locator('.screen[aria-busy="false"]');
    await screen.scrollIntoViewIfNeeded();
    await withPixels(page, async () => {
      const first = await screen.screenshot({ caret: 'initial' });
      await expect.poll(async () => first.equals(await screen.screenshot({ caret: 'initial' }))).toBe(false);
    });
  }
  expect(await page.context().cookies()).toEqual([]);
  await page.getByRole('link', { name: 'Play Snake Rot' }).click();
  await boardReady(page);
  expect(page.url()).toMatch(/\/rooms\/[\w-]+$/);
  await page.goBack();
  await page.getByRole('heading', { name: 'Pick a game' }).waitFor();
});

test('a wrong address says what is wrong with it', async () => {
  const page = await site.newVisitor();
  for (const [path, message] of [
    ['nowhere', 'No such page'],
    ['play/chess/blitz', 'no such game'],
    ['play/snake/blitz', 'no such mode'],
    ['leaderboards/constructor/classic', 'no such game'],
    ['rooms/nothing', 'no such room'],
    ['replays/nothing', 'no such run'],
    ['play/words/solo?language=xx', 'The link may be mistyped'],
    ['play/words/versus-ai?level=xx', 'The link may be mistyped'],
    ['leaderboards/snake/classic?day=xx', 'The link may be mistyped'],
    ['leaderboards/snake/classic?offset=-1', 'No scores here yet'],
    ['rooms/%E0%A4%A', 'No such page'],
  ]) {
    await page.goto(path);
    await page.getByText(message).waitFor();
  }
});

test('a room that is moving to another node is waited for', async () => {
  const page = await site.visit('play/words/solo');
  await boardReady(page);
  const moving = { status: 503, json: { code: 'room-moving', message: 'The room is moving.' } };
  await page.route('**/api/rooms/*', (route) => route.fulfill(moving), { times: 2 });
  await page.reload();
  await boardReady(page);
});

test('a leaderboard has a loading, an error and an empty state', async () => {
  const page = await site.newVisitor();
  const asked = new Promise((resolve) => page.route('**/api/leaderboards/**', resolve, { times: 1 }));
  await page.goto('leaderboards/snake/daily');
  const route = await asked;
  await page.getByText('Loading').waitFor();
  await route.abort();
  await page.getByText('The server cannot be reached').waitFor();
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.getByText('No scores here yet').waitFor();
});

test.for([
  ['snake/classic', 250_000],
  ['words/solo', 250_000],
  ['knight/endless', 400_000],
])(
  'a first visit to %s is under %i bytes, and its page names the files of its board',
  async ([kind, limit]) => {
    const page = await site.newVisitor();
    const html = await (await page.goto(`play/${kind}`)).text();
    await boardReady(page);
    await page.waitForLoadState('networkidle');
    const fetched = await page.evaluate(() => performance.getEntries().map((entry) => entry.toJSON()));
    const bytes = fetched.reduce((sum, { transferSize = 0 }) => sum + transferSize, 0);
    expect(bytes).toBeGreaterThan(100_000);
    expect(bytes).toBeLessThan(limit);
    // Texts depend on the visitor's language, and sound loads behind the board.
    const unnamed = fetched
      .flatMap(
        ({ name }) => name.match(/assets\/(?!(?:cards\.)?en-|player|speaker|synth|sounds|music)[^#]+/) ?? [],
      )
      .filter((file) => !html.includes(file));
    expect(unnamed).toEqual([]);
  },
);

test('memory stays level over 50 page changes', async () => {
  const page = await site.newVisitor({ viewport: { width: 480, height: 360 } });
  await holdClock(page);
  await page.goto('leaderboards/snake/classic');
  const inspector = await page.context().newCDPSession(page);
  async function measureAfter(rounds: number) {
    for (let round = 0; round < rounds; round++) {
      await follow(page, round % 2 === 0 ? 'play/snake/classic' : 'play/knight/endless');
      await boardReady(page);
      const first = runIdOf(page);
      await page.keyboard.press('KeyW');
      await page.getByRole('button', { name: 'Restart' }).dispatchEvent('click');
      await page.waitForURL((url) => !url.pathname.endsWith(first));
      await page.locator('.room-ready').waitFor();
      await follow(page, 'leaderboards/snake/classic');
      await page.locator('.leaderboard').waitFor();
    }
    await frames(page);
    await inspector.send('HeapProfiler.collectGarbage');
    const { usedSize } = await inspector.send('Runtime.getHeapUsage');
    return { usedSize, ...(await inspector.send('Memory.getDOMCounters')) };
  }
  const before = await measureAfter(4);
  const after = await measureAfter(17);
  expect(after.usedSize - before.usedSize).toBeLessThan(1_500_000);
  expect(after.jsEventListeners - before.jsEventListeners).toBeLessThan(17);
});

/** Goes to a page as a link inside the site does, without a reload. */
function follow(page: Page, path: string): Promise<void> {
  return page.evaluate((path) => {
    history.pushState(null, '', path);
    dispatchEvent(new PopStateEvent('popstate'));
  }, path);
}

test('behind a proxy and under a sub-path, play, scores and deep links work', async () => {
  let port = 0;
  const inner = (url = '') => url.replace(/^\/arcade/, '');
  const proxy = createServer((incoming, outgoing) => {
    if (!incoming.url?.startsWith('/arcade/')) return outgoing.writeHead(404).end();
    const { method, headers } = incoming;
    const options = {
      port,
      host: '127.0.0.1',
      method,
      path: inner(incoming.url),
      headers: { ...headers, host: 'inner' },
    };
    return incoming.pipe(
      request(options, (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers))).on(
        'error',
        () => outgoing.destroy(),
      ),
    );
  });
  proxy.on('upgrade', ({ url, headers }, socket) => {
    const upstream = connect(port, '127.0.0.1').on('error', () => socket.destroy());
    const lines = Object.entries({ ...headers, host: 'inner' }).map((header) => header.join(': '));
    upstream.write([`GET ${inner(url)} HTTP/1.1`, ...lines, '', ''].join('\r\n'));
    socket
      .on('error', () => upstream.destroy())
      .pipe(upstream)
      .pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  const baseURL = `http://127.0.0.1:${proxy.address().port}/arcade/`;
  const server = await startServer({ env: { PUBLIC_URL: baseURL } });
  onTestFinished(() => server.stop().then(() => void proxy.close()));
  port = Number(new URL(server.url).port);

  const page = await site.newVisitor({ baseURL });
  await playSnake(page);
  await crash(page);
  await page.getByLabel('Your name').fill('Ada');
  await page.keyboard.press('Enter');
  await page.getByText('Rank 1').waitFor();
  await page.goto('leaderboards/snake/classic');
  await page.getByRole('link', { name: 'Watch the run of Ada' }).click();
  await page.reload();
  await boardReady(page);
  expect(page.url()).toContain('/arcade/replays/');
});
