import { Down } from '@hoofbeat/shared/protocol/frames.ts';
import type { Page } from 'playwright-core';
import { expect, test } from 'vitest';
import { getJson } from '../server/wire.fixture.ts';
import { boardReady, button, frames, runIdOf, useSite } from './browser.fixture.ts';
import { letTimePass, roomOf, setOwnPace } from './room.fixture.ts';
import { crash, playSnake, STEP_MS } from './snake.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.5 });

/** Notes the id of each room that welcomes the page. */
function noteWelcomes(
  wire: Awaited<ReturnType<typeof setOwnPace>>,
  loses = (_ids: string[]) => false,
): string[] {
  const ids: string[] = [];
  wire.loses = (frame) => {
    if (frame[0] !== Down.welcome) return frame[0] === Down.halt;
    ids.push(frame[1].header.id);
    return loses(ids);
  };
  return ids;
}

/** Puts the page's date forward, and none of its timers. */
const skipAhead = (page: Page, hours: number): Promise<void> =>
  page.evaluate((hours) => {
    const { now } = Date;
    Date.now = () => now() + hours * 3_600_000;
  }, hours);

/** A player's ranked result, with their next room opened ahead. */
async function reachResult(name: string) {
  const { page } = await site.newPlayer(name);
  const wire = await playSnake(page);
  const welcomes = noteWelcomes(wire);
  await crash(page);
  await expect.poll(() => welcomes.length).toBe(1);
  await page.getByText(/^Rank \d/).waitFor();
  return { page, wire, welcomes };
}

test("a newcomer's first run needs one socket and no other write, and a lost answer opens no second room", async () => {
  const page = await site.newVisitor();
  const wire = await setOwnPace(page);
  const welcomes = noteWelcomes(wire, (ids) => {
    if (ids.length === 1) void wire.hangUp();
    return ids.length === 1;
  });
  const writes: string[] = [];
  page.on('request', (request) => request.method() === 'GET' || writes.push(new URL(request.url()).pathname));
  await page.goto('play/snake/classic');
  await boardReady(page);
  expect([welcomes, wire.sockets]).toEqual([[runIdOf(page), runIdOf(page)], 2]);
  // Only the check that follows a socket's failure.
  expect(writes).toEqual(['/api/rooms/new/socket']);
  await page.reload();
  await page.getByText('Steer to start').waitFor();
});

test('"Play again" gives a board that takes input while the network is silent, and loses none of it', async () => {
  const { page, wire, welcomes } = await reachResult('Ada');
  wire.isSilent = true;
  await page.route('**/api/**', () => {});
  await button(page, 'Play again').click();
  await page.getByText('Steer to start').waitFor();
  await boardReady(page);
  expect(runIdOf(page)).toBe(welcomes[0]);
  await page.keyboard.press('ArrowUp');
  await letTimePass(page, STEP_MS);
  await page.getByText('Steer to start').waitFor({ state: 'hidden' });

  await page.unrouteAll({ behavior: 'ignoreErrors' });
  wire.isSilent = false;
  await page.reload();
  await expect.poll(async () => (await roomOf(page)).timeMs).toBeGreaterThan(0);
});

test('a room that was opened ahead goes when its player leaves the result', async () => {
  const { page } = await site.newPlayer('Bea');
  const welcomes = noteWelcomes(await playSnake(page));
  await crash(page);
  await expect.poll(() => welcomes.length).toBe(1);
  await page.getByRole('link', { name: 'Hoofbeat' }).first().click();
  await expect
    .poll(async () => (await getJson(`${site.server.url}/api/rooms/${welcomes[0]}`)).status)
    .toBe('ended');
  expect((await getJson(`${site.server.url}/api/runs/${welcomes[0]}`)).code).toBe('unknown-run');
});

test('a room that was opened ahead is not used after the device has slept', async () => {
  const { page, wire, welcomes } = await reachResult('Cy');
  wire.isSilent = true;
  await frames(page);
  await skipAhead(page, 1);
  wire.isSilent = false;
  await button(page, 'Play again').click();
  await page.getByText('Steer to start').waitFor();
  expect(welcomes).toEqual([expect.any(String), runIdOf(page)]);
});

test("a daily that ends after midnight does not open the new day's first try", async () => {
  const { page } = await site.newPlayer('Di');
  const wire = await playSnake(page, { path: 'play/snake/daily' });
  await skipAhead(page, 24);
  await crash(page);
  await page.getByText(/^First try: #/).waitFor();
  expect(wire.sockets).toBe(1);
});

test.for([
  ['snake/classic', 'de-DE'],
  ['words/solo', 'pt-BR'],
  ['knight/endless', 'en-GB'],
  ['knight/endless', 'ja-JP'],
])('a first visit to %s in %s waits for no file that its page does not name', async ([kind, locale]) => {
  const headers = { 'accept-language': locale };
  const html = await (await fetch(`${site.server.url}/play/${kind}`, { headers })).text();
  const page = await site.newVisitor({ locale });
  await page.route(
    ({ pathname }) => pathname.startsWith('/assets/') && !html.includes(pathname),
    () => {},
  );
  await page.goto(`play/${kind}`, { waitUntil: 'commit' });
  await boardReady(page);
  expect(await roomOf(page)).toMatchObject({ mode: kind.split('/')[1] });
});
