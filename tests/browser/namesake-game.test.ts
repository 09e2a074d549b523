import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { projectOf } from '../arcade/project.fixture.ts';
import { projectAt } from '../maker/project.fixture.ts';
import { link, resultPanel, useSite } from './browser.fixture.ts';

const { folder, command } = projectOf('Namesakes', ['tests/arcade/bare']);
const project = projectAt(folder);
for (const name of ['events', 'lab', 'site']) {
  cpSync(join(folder, 'tests/arcade/bare'), join(folder, name), { recursive: true });
  project.edit(`${name}/game.ts`, 'three-taps', name);
  project.edit('hoofbeat.config.ts', '"games":[', `"games":["./${name}",`);
}
project.write('events/locales/en.json', '{ "title": "Field Day" }');

const game = projectAt(join(folder, 'tests/arcade/bare'));
game.edit('game.ts', 'three-taps', 'share');
game.edit(
  'game.ts',
  'version: 1,',
  'version: 1, waits: ({ taps }) => taps === 0, advance: (state, toMs) => void Object.assign(state, { timeMs: toMs }),',
);
game.write('locales/en.json', '{ "title": "Fair Share" }');
game.write('replay.ts', 'export default { marksOf: () => [] };');
const site = useSite({ command });

test('a game that is named like a part of the site takes none of its texts, and has no race without a ghost', async () => {
  const page = await site.visit('play/share/every-day');
  await page.locator('.screen.playable[aria-busy="false"]').waitFor();
  for (const taps of [1, 2, 3]) {
    await page.keyboard.press('a');
    await page.locator('.board-scores').getByText(String(taps)).waitFor();
  }
  await resultPanel(page).getByRole('textbox').fill('Ada');
  await page.keyboard.press('Enter');
  await resultPanel(page).getByText('#1').first().waitFor();
  await resultPanel(page)
    .getByRole('button', { name: /^Share/ })
    .click();
  await page.getByText('It spoils nothing').waitFor();
  expect(await page.title()).toContain('Fair Share');

  await page.goto('leaderboards/share/every-day');
  await link(page, 'Watch the run of Ada').first().waitFor();
  expect(await link(page, 'Race the run of Ada').count()).toBe(0);
});

test('a game and the part of the site that has its name each keep their own title', async () => {
  const page = await site.visit('events');
  const titles = [await page.locator('h1').textContent()];
  for (const name of ['events', 'lab', 'site']) {
    await page.goto(`play/${name}/one-go`);
    await page.locator('.screen.playable[aria-busy="false"]').waitFor();
    titles.push(await page.locator('h1').textContent());
  }
  expect(titles).toEqual(['Events', 'Field Day', 'Lab', 'Site']);
});
