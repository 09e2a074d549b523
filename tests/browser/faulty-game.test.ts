import { expect, test } from 'vitest';
import { projectOf } from '../arcade/project.fixture.ts';
import { resultPanel, useSite } from './browser.fixture.ts';

const site = useSite({ command: projectOf('Faulty', ['tests/arcade/faulty']).command });

async function play(fault: string) {
  const page = await site.visit(`play/faulty/alone?fault=${fault}`);
  if (fault === 'start') return page;
  await page.locator('.screen.playable[aria-busy="false"]').waitFor();
  await page.keyboard.press('x');
  return page;
}

test.for([
  ['start', /could not do this|server/],
  ['advance', /a fault in advance|stopped after a fault/],
  ['apply', /a fault in apply/],
  ['scene', /a fault in scene/],
  ['scores', /a fault in scores/],
  ['fraction', /stopped after a fault/],
  ['check', /stopped after a fault/],
])('a fault in %s shows a message, and the arcade plays on', async ([fault, message]) => {
  const page = await play(fault);
  await page.getByRole('alert').filter({ hasText: message }).waitFor();
  for (const path of [page.url(), 'api/live', 'api/me/rooms'])
    expect((await page.request.get(path)).status(), path).toBeLessThan(500);
  await page.getByRole('link', { name: 'Back to the games' }).click();
  await page.getByText('Pick a game').waitFor();
  await resultPanel(await play('none'))
    .getByLabel('Your name for the leaderboard')
    .waitFor();
});

test('a bot that throws is logged, and its game is called off', async () => {
  const page = await site.visit('play/faulty/versus?fault=bot');
  await resultPanel(page).getByText('It counts for nothing').waitFor();
  expect(site.server.log()).toContain('a fault in bot');
});
