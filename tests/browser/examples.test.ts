import { expect, test } from 'vitest';
import { projectOf } from '../arcade/project.fixture.ts';
import { players } from '../package/example-players.ts';
import { hoofbeat } from '../server/server.fixture.ts';
import { button, frames, pressTwice, resultPanel, useSite } from './browser.fixture.ts';

const { command } = projectOf(
  'Examples',
  Object.keys(players).map((name) => `examples/${name}/game`),
);
const site = useSite({ command, makesSound: true });

async function playAndVerify(name: string) {
  const page = await site.newVisitor();
  const id = await players[name](page.context().browser(), site.server.url);
  expect((await hoofbeat(['verify', id, '--data', site.server.dataDir], {}, command)).stdout).toContain(
    '1 verified',
  );
  return { page, run: await (await page.request.get(`api/runs/${id}`)).json() };
}

test('a puzzle with no clock is ranked', async () => {
  expect((await playAndVerify('flood')).run).toMatchObject({ countsAs: 'scored', untimed: true });
});

test('a game with music and no other sound is heard, and can be muted', async () => {
  const page = await site.newVisitor();
  await page.addInitScript(() => {
    AudioBufferSourceNode.prototype.stop = () => console.log('a note');
  });
  const note = page.waitForEvent('console', (message) => message.text() === 'a note');
  await page.goto('play/flood/classic');
  await button(page, 'Mute').waitFor();
  await page.keyboard.press('x');
  await note;
});

test('music that a game gives after its end stops with the board, and a key does not start it again', async () => {
  const page = await site.visit('play/flood/classic');
  await page.keyboard.press('x');
  await pressTwice(button(page, 'Resign'));
  await page.locator('.board[data-still]').waitFor();
  await page.evaluate(async () => {
    // A note whose sample was late may still join the fade.
    await new Promise((resolve) => setTimeout(resolve, 1000));
    window.notes = 0;
    AudioBufferSourceNode.prototype.start = () => void window.notes++;
  });
  for (let press = 0; press < 5; press++) {
    await page.keyboard.press('Shift');
    await frames(page);
  }
  expect(await page.evaluate(() => window.notes)).toBe(0);
});

test('the replay of a game with no clock steps by move', async () => {
  const bot = await hoofbeat(
    ['bot', '--url', site.server.url, '--game', 'flood', '--mode', 'classic', '--seconds', '2', '--json'],
    {},
    command,
  );
  const { id, score, durationMs } = JSON.parse(bot.stdout);
  expect(score).toBeNull();
  const page = await site.visit(`replays/${id}?t=0`);
  const position = () => page.locator('.transport time').innerText();
  await expect.poll(position).toBe(`0 / ${durationMs / 500} moves`);
  for (const [key, move] of [
    ['ArrowRight', 1],
    ['.', 2],
    ['ArrowLeft', 1],
  ]) {
    await page.keyboard.press(key);
    await expect.poll(position).toBe(`${move} / ${durationMs / 500} moves`);
  }
});

test('a time trial shows its score as a time on the board, the profile and a shared link', async () => {
  const { page, run } = await playAndVerify('rally');
  const time = /\d:\d\d\.\d{3}/;
  for (const [path, part] of [
    ['leaderboards/rally/trial', '.leaderboard-score'],
    [`players/${run.seats[0].player.id}`, '.player-figure'],
  ]) {
    await page.goto(path);
    expect(await page.locator(part).innerText()).toMatch(time);
  }
  expect((await (await page.request.get(`replays/${run.id}`)).text()).match(/<title>.*?</)[0]).toMatch(time);
});

test('a time trial that is given up has no score', async () => {
  const page = await site.visit('play/rally/trial');
  await page.locator('.screen.playable[aria-busy="false"]').waitFor();
  await page.keyboard.press('ArrowUp');
  await button(page, 'Pause').click();
  await pressTwice(button(page, 'End the run'));
  await resultPanel(page).getByText('This run has no score').waitFor();
});

test("the home page offers a quick match in a game's first mode", async () => {
  const page = await site.visit('', { reducedMotion: 'reduce' });
  await page.getByRole('link', { name: 'Duel: Quick match' }).click();
  await page.getByRole('heading', { name: 'Quick match' }).waitFor();
  await page.getByRole('link', { name: 'Leave' }).click();
  await page.getByRole('link', { name: 'Duel: Friends or bots' }).waitFor();
});

test('a game by turns is rated', async () => {
  expect((await playAndVerify('four')).run.countsAs).toBe('rated');
});
