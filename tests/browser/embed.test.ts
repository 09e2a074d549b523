import type { Frame, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { apiAt, newGuest } from '../server/playing.fixture.ts';
import { startServer } from '../server/server.fixture.ts';
import { boardReady, button, link, resultPanel, runIdOf } from './browser.fixture.ts';
import { launchBlocking, startHostSite } from './embed.fixture.ts';

const [host, stranger] = [await startHostSite(), await startHostSite()];
let server: Awaited<ReturnType<typeof startServer>>;
let arcade: string;
beforeAll(async () => {
  server = await startServer({
    env: {
      HOOFBEAT_ALLOW_ORIGIN: host.origin,
      PUBLIC_URL: 'http://arcade.example/arcade',
      HOOFBEAT_LOG_LEVEL: 'debug',
    },
  });
  arcade = `${server.url}/arcade`;
});
afterAll(async () => {
  await server?.stop();
  host.stop();
  stranger.stop();
});

async function newPage(blocked: Parameters<typeof launchBlocking>[0] = 'third-party cookies') {
  const { context, close } = await launchBlocking(blocked);
  const faults: string[] = [];
  context.on('weberror', (fault) => faults.push(fault.error().message));
  onTestFinished(async () => {
    await close();
    expect(faults).toEqual([]);
  });
  return context.newPage();
}

async function embed(page: Page, path: string, size = {}): Promise<Frame> {
  await page.goto(host.pageWith(`${arcade}/embed/${path}`, size));
  return page.mainFrame().childFrames()[0];
}

/** Which of these cookies the browser lets the frame keep. */
const keptCookies = (frame: Frame) =>
  frame.evaluate(() => {
    for (const cookie of ['plain=1', 'partitioned=1; Partitioned']) {
      // biome-ignore lint/suspicious/noDocumentCookie: It is what the browser is to refuse.
      document.cookie = `${cookie}; SameSite=None; Secure`;
    }
    return document.cookie;
  });

const hostState = (page: Page) =>
  page.evaluate(() => ({ scrollY, focus: document.activeElement?.localName }));

/** Gives the run's id. */
async function crashAs(name: string, frame: Frame): Promise<string> {
  await boardReady(frame);
  await frame.page().keyboard.press('ArrowDown');
  // A slow machine may have the server pause the run.
  await expect
    .poll(
      async () => {
        if (
          await frame
            .getByRole('button', { name: /^Resume/ })
            .first()
            .isVisible()
        )
          await frame.page().keyboard.press('p');
        return resultPanel(frame).isVisible();
      },
      { timeout: 60_000 },
    )
    .toBe(true);
  if (name) {
    await frame.getByLabel('Your name for the leaderboard').fill(name);
    // Playwright would scroll the host to click a button that is still moving.
    await frame.page().keyboard.press('Enter');
  }
  await frame.getByText(/^Rank \d/).waitFor();
  return runIdOf(frame);
}

const playerOf = async (run: string) => (await apiAt(arcade).get(`runs/${run}`)).seats[0].player;

test('with third-party cookies blocked, a player plays, is ranked, watches the replay and is known after a reload', async () => {
  const page = await newPage();
  const urls: string[] = [];
  page
    .on('request', (request) => urls.push(request.url()))
    .on('websocket', (socket) => urls.push(socket.url()));
  let frame = await embed(page, 'play/snake/classic');
  expect(await keptCookies(frame)).toBe('partitioned=1');
  await button(frame, 'Play').waitFor();
  expect(urls).not.toContain(`${arcade}/api/players`);
  const made = page.waitForResponse(`${arcade}/api/players`);
  await button(frame, 'Play').click();
  const { id, token } = await (await made).json();
  await frame.getByText('Keys go to the game').waitFor();
  await page.locator('input').click();
  await frame.getByText('Click to use the keys').click();
  expect(await playerOf(await crashAs('Ada', frame))).toMatchObject({ id, name: 'Ada' });
  expect(await hostState(page)).toEqual({ scrollY: 0, focus: 'iframe' });

  await frame.getByRole('link', { name: /replay/i }).click();
  const [tab] = await Promise.all([page.context().waitForEvent('page'), link(frame, 'Ada').click()]);
  await tab.waitForURL(`${arcade}/players/${id}`);
  await tab.close();
  expect(frame.url()).toContain(`${arcade}/embed/replays/`);

  frame = await embed(page, 'play/snake/classic');
  await button(frame, 'Play').click();
  expect(await playerOf(await crashAs('', frame))).toMatchObject({ id });
  expect(urls.join() + server.log()).not.toContain(token);
});

test('with nothing kept at all, a player stays the same from run to run', async () => {
  const frame = await embed(await newPage('all cookies and storage'), 'play/snake/classic');
  expect(await keptCookies(frame)).toBe('');
  await expect(frame.evaluate(() => localStorage.length)).rejects.toThrow(/denied/);
  await button(frame, 'Play').click();
  const first = await crashAs('Bob', frame);
  await button(frame, 'Play again').click();
  await resultPanel(frame).waitFor({ state: 'detached' });
  const second = await crashAs('', frame);
  expect(second).not.toBe(first);
  expect(await playerOf(second)).toEqual(await playerOf(first));
});

test('a frame invites by a link to the arcade, finds a quick match, and offers it again after a reload', async () => {
  const page = await newPage();
  let frame = await embed(page, 'play/words/duel');
  await button(frame, 'Friends or bots').click();
  const invite = await frame.getByLabel('Send this link').inputValue();
  expect(invite).toBe(`${arcade}/rooms/${runIdOf(frame)}`);
  await link(frame, 'Leave').click();

  const rival = await newGuest(arcade);
  await button(frame, 'Quick match').click();
  await frame.locator('.lobby').waitFor();
  const { id } = await rival.post('matches', { game: 'words', mode: 'duel' });
  expect(id).toBe(runIdOf(frame));
  const { connection } = rival.sit('words', id);
  onTestFinished(() => connection.close());
  await boardReady(frame);

  frame = await embed(page, 'play/words/duel');
  await link(frame, 'Continue').click();
  await button(frame, 'Resign').waitFor();
  expect(runIdOf(frame)).toBe(id);
});

test("a frame leaves the host's focus and scroll alone, and shows no profile", async () => {
  const page = await newPage();
  const ada = await newGuest(arcade);
  const run = await ada.finishRun();
  await resultPanel(await embed(page, `rooms/${run}`)).waitFor();
  expect(await hostState(page)).toEqual({ scrollY: 0, focus: 'input' });

  const frame = await embed(page, 'leaderboards/snake/classic#list', { top: 2000, height: 200 });
  await expect.poll(() => frame.evaluate(() => scrollY), { timeout: 60_000 }).toBeGreaterThan(0);
  expect(await hostState(page)).toEqual({ scrollY: 0, focus: 'input' });

  await frame.evaluate((path) => {
    history.replaceState(null, '', path);
    dispatchEvent(new PopStateEvent('popstate'));
  }, `/arcade/players/${ada.id}`);
  await frame.getByRole('heading', { name: 'No such page' }).waitFor();
});

test('the browser refuses other pages and other sites a frame, and lets any site read only what is public', async () => {
  const page = await newPage();
  for (const url of [
    host.pageWith(`${arcade}/players`),
    stranger.pageWith(`${arcade}/embed/play/snake/classic`),
  ])
    await Promise.all([
      page.waitForEvent('console', (message) => message.text().includes('frame-ancestors')),
      page.goto(url),
    ]);
  const read = (route: string, init = {}) =>
    page.evaluate(
      ([url, init]) =>
        fetch(url, init).then(
          ({ status }) => status,
          () => 'blocked',
        ),
      [`${arcade}/api/${route}`, init],
    );
  expect(await read('leaderboards/snake/classic')).toBe(200);
  expect(await read('live', { headers: { 'content-type': 'application/json' } })).toBe(200);
  expect(await read('live', { credentials: 'include' })).toBe('blocked');
  expect(await read('me')).toBe('blocked');
});
