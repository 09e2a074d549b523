import { playOffline, seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { playTo, startPlayhead } from '@hoofbeat/shared/engine/replay.ts';
import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { createSnakeBot } from '@hoofbeat/snake/bot.ts';
import snake from '@hoofbeat/snake/game.ts';
import { expect, test } from 'vitest';
import { boardReady, useSite } from './browser.fixture.ts';
import { lookAtBoard } from './snake.fixture.ts';

const site = useSite();
/** One ring has closed, and the next is announced. */
const LATE_MS = 128_000;
/** Its two bots are both alive by then. */
const SEED = 11;

function longArenaRun() {
  const bots = [0, 1].map((seat) =>
    createSnakeBot({ seat, level: 'hard', random: seedRandom(SEED * 2 + seat) }),
  );
  return playOffline(snake, seededRun(snake, 'arena', SEED, { seats: 2 }), bots);
}

test('the arena shows you in green from the second seat, closed walls, and a warning of the next', async () => {
  const replay = longArenaRun();
  const page = await site.newVisitor();
  const { id } = await (await page.request.post('api/players')).json();
  const seats = ['other', id].map((id) => ({ player: { id, name: 'Ada', tag: 'ABCD' }, bot: null }));
  const summary = { ...replay.header, ...replay.result, seats, endedAt: new Date() };
  await page.route('**/api/runs/arena', (route) => route.fulfill({ json: summary }));
  await page.route('**/api/runs/arena/replay', (route) =>
    route.fulfill({ body: Buffer.from(writeReplay(replay)) }),
  );
  await page.goto('replays/arena');
  await boardReady(page);
  await page.keyboard.press('Space');
  await page.getByRole('slider', { name: 'Position' }).fill(String(LATE_MS));
  await page.locator('.transport time').getByText('2:08').waitFor();

  const playhead = startPlayhead(snake.rules, replay.header, replay.secret);
  playTo(playhead, replay.entries, LATE_MS);
  const colourAt = await lookAtBoard(page, 32);
  expect(playhead.timeline.state.snakes.map(({ body }) => colourAt(body[4]))).toEqual(['blue', 'green']);
  expect([colourAt(5), colourAt(32 + 5), colourAt(64 + 5)]).toEqual(['grey', 'red', 'floor']);
  expect(await page.locator('.snake-seats span').allTextContents()).toEqual(['You', 'Ada 1']);
});
