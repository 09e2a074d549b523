import { expect, test } from 'vitest';
import { newEvent, SCORE_EVENT } from '../server/events.fixture.ts';
import { boardReady, button, resultPanel, runIdOf, useSite } from './browser.fixture.ts';
import { storeRun } from './replay.fixture.ts';
import { crashWithNoScore, eatFirstApple, playSnake, runIntoWall, stat } from './snake.fixture.ts';

const site = useSite({ deviceScaleFactor: 0.5 });

test("a race against one of today's runs is a ranked daily, and is judged by the ghost's final score", async () => {
  const { page: ada } = await site.newPlayer('Ada');
  await playSnake(ada, { path: 'play/snake/daily' });
  await eatFirstApple(ada);
  await runIntoWall(ada);
  await ada.getByText('Rank 1').waitFor();
  const [rival, toBeat] = [runIdOf(ada), await stat(ada, 'Score')];
  await ada.close();

  const page = await site.newVisitor();
  const gap = page.getByRole('region', { name: 'The race' });
  await playSnake(page, { path: `replays/${rival}/race` });
  await gap.getByText('Ada').waitFor();
  const id = runIdOf(page);
  expect(page.url()).toContain(`/rooms/${id}?race=${rival}`);
  await crashWithNoScore(page);
  await resultPanel(page).getByText(`${toBeat} short Ada scored ${toBeat}`).waitFor();
  expect(await gap.locator('strong').textContent()).toBe(`${toBeat} short`);
  await page.getByLabel('Your name').waitFor();
  expect(await (await page.request.get(`api/runs/${id}`)).json()).toMatchObject({
    mode: 'daily',
    countsAs: 'scored',
  });

  await button(page, 'Play again').click();
  await gap.getByText('Tied').waitFor();
  await page.route('**/replay', (route) => route.abort());
  await page.reload();
  await boardReady(page);
  await page.getByText('The ghost could not be loaded. The server cannot be reached').waitFor();
});

test("a race against an event's try is played on the event's deal, and opens no daily", async () => {
  const event = await newEvent(site.server.url, { ...SCORE_EVENT, mode: 'daily' });
  const ada = await event.join('Ada');
  await event.start();
  const { room, resign } = await event.beginTry(ada);
  await resign();
  await event.end();

  const page = await site.visit(`replays/${room}/race`);
  await page.getByRole('region', { name: 'The race' }).waitFor();
  expect(page.url()).toContain(`replays/${room}/race`);
});

test('a run that is no daily cannot be raced', async () => {
  const { header } = await storeRun(site.server.dataDir, 'snake', 'classic');
  const page = await site.visit(`replays/${header.id}/race`);
  await page.getByText('This run cannot be raced').waitFor();
});
