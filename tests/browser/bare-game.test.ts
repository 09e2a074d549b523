import { expect, test } from 'vitest';
import { projectOf } from '../arcade/project.fixture.ts';
import { button, link, resultPanel, runIdOf, useSite } from './browser.fixture.ts';

const site = useSite({
  command: projectOf('Tap & <Co>', ['tests/arcade/unranked', 'tests/arcade/bare']).command,
});

test('what a game does not have is left out of every page, and Pixi is never fetched', async () => {
  const page = await site.newVisitor();
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  async function expectWhole(...shown: string[]) {
    for (const text of shown) await page.locator('main').getByText(text).first().waitFor();
    const text = await page.locator('body').innerText();
    // A missing text would show as its key.
    expect(text).not.toMatch(/\w[.:][a-z]|undefined|tagline|Hoofbeat|Twemoji|\bLab\b/);
    expect(await page.getByRole('button', { name: /Clip|Mute/ }).count()).toBe(0);
    expect(await page.title()).toContain('Tap & <Co>');
  }

  await page.goto('');
  await expectWhole('Three taps', '0 taps', 'Every day', 'Pace');
  await page.getByRole('link', { name: 'Play Three taps' }).click();
  await page.locator('.screen.playable[aria-busy="false"]').waitFor();
  await expectWhole('One go', 'Very fast');
  const id = runIdOf(page);
  for (const taps of [1, 2, 3]) {
    await page.keyboard.press('a');
    await page.locator('.board-scores').getByText(String(taps)).waitFor();
  }
  await resultPanel(page).getByRole('textbox').fill('Ada');
  await page.keyboard.press('Enter');
  await expectWhole('All tapped', '#1');

  await page.goto('leaderboards/three-taps');
  await expectWhole('Ada');
  await page.goto(`replays/${id}`);
  await button(page, 'Link').waitFor();
  await expectWhole('All tapped');
  await page.goto('players');
  await expectWhole('Ada', 'Three taps');
  expect(fetched.filter((url) => /pixi/.test(url))).toEqual([]);
});

test('a game with no leaderboard says so, and keeps nobody from the others', async () => {
  const page = await site.visit('');
  await link(page, 'Three taps leaderboard').waitFor();
  await link(page, 'Versus: Play').waitFor();
  expect(await link(page, 'Toy leaderboard').count()).toBe(0);
  await link(page, 'Leaderboards').click();
  await link(page, 'Very fast').waitFor();
  await link(page, 'Toy').click();
  await page.getByText('This game has no leaderboard').waitFor();
  await link(page, 'Three taps').click();
  await link(page, 'Very fast').waitFor();
});
