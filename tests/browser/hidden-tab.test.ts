import { expect, onTestFinished, test } from 'vitest';
import { post } from '../../apps/server/src/bots/remote.ts';
import { ownServer } from '../server/operator.fixture.ts';
import { joinWire, newGuest } from '../server/wire.fixture.ts';
import { runIdOf } from './browser.fixture.ts';
import { startGate } from './gate.fixture.ts';
import { launchAsPeopleDo } from './usual-chromium.fixture.ts';

/** Timers run once a minute after the first second in hiding. */
const THROTTLED_SOON = '--enable-features=IntensiveWakeUpThrottling:grace_period_seconds/1';

test('a hidden tab keeps its place in a quick match, dials again after a drop, and is matched', async () => {
  const server = await ownServer();
  const gate = await startGate(server.url);
  // The page has a second socket, which tells it who else waits.
  let roomDials = 0;
  gate.check = ({ url, headers }) => {
    if (headers.upgrade && url.startsWith('/api/rooms/')) roomDials++;
  };
  const browser = await launchAsPeopleDo([THROTTLED_SOON]);
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  await page.goto(`${gate.url}/play/words/duel?match=quick`);
  await page.waitForSelector('.lobby-step');
  const id = runIdOf(page);
  // An ordinary timer, to see that Chrome holds it back.
  await page.evaluate(() => {
    window.ticks = [];
    setInterval(() => window.ticks.push(Date.now()), 100);
  });
  await (await browser.newPage()).bringToFront();
  const heldBackMs = () => page.evaluate(() => (document.hidden ? Date.now() - window.ticks.at(-1) : 0));
  await expect.poll(heldBackMs, { timeout: 120_000, interval: 500 }).toBeGreaterThan(5000);
  const countTicks = () => page.evaluate(() => window.ticks.length);
  const countAsks = () => gate.seen.filter((seen) => seen === 'POST /api/matches').length;
  const [ticks, asks] = [await countTicks(), countAsks()];

  // Two asks take longer than the server waits for a silent seat.
  await expect.poll(countAsks).toBeGreaterThanOrEqual(asks + 2);
  for (const dials of [1, 2]) {
    expect(roomDials).toBe(dials);
    gate.cut();
    await expect.poll(() => roomDials).toBe(dials + 1);
  }
  expect((await countTicks()) - ticks, 'ticks of the ordinary timer meanwhile').toBeLessThan(2);

  const { token } = await newGuest(server.url);
  const match = await post(new URL(`${server.url}/api/matches`), token, { game: 'words', mode: 'duel' });
  expect(match.id).toBe(id);
  await joinWire(server.url, { id, token });
  await expect.poll(() => page.title()).toContain('▶');
});
