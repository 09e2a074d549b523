import { cpSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packageRoot } from '@hoofbeat/builder/folders.ts';
import sharp from 'sharp';
import { expect, onTestFinished, test } from 'vitest';
import { boardReady, resultPanel, runIdOf, useSite } from '../browser/browser.fixture.ts';
import { projectAt } from '../maker/project.fixture.ts';
import { apiAt, newGuest } from '../server/playing.fixture.ts';
import { linesOf, nodeBot, PATIENT } from '../server/programs.fixture.ts';
import { players } from './example-players.ts';
import { openShell } from './install.fixture.ts';
import { expectNewArcade, playTower } from './tower.fixture.ts';

const CONFIG = 'hoofbeat.config.ts';
const RULES = 'games/tower/rules.ts';

const site = useSite();
const shell = await openShell();
const project = projectAt(await shell.newProject(await shell.pack()));
const npm = (...args: string[]) => shell.run(project.folder, 'npm', ...args);
const start = (...args: string[]) => shell.start(project.folder, 'npm', ...args);

/** Until the test ends. */
function edit(path: string, from: string | RegExp, to: string): () => void {
  const undo = project.edit(path, from, to);
  onTestFinished(undo);
  return undo;
}

test('three commands give an arcade, and the other commands work on it', async () => {
  const { url } = await start('start');
  await expectNewArcade(site, url, project.run);
  const bot = ['bot', '--url', url, '--game', 'tower', '--mode', 'daily', '--seconds', '2', '--name', 'Ada'];
  expect(await npm('run', 'hoofbeat', '--', ...bot)).toContain('rank 1');
  expect(await project.run('sweep', '--game', 'tower')).toContain('40 runs, 0 failures');
  expect(await project.run('verify', '--all')).toContain('3 verified, 0 failed');
});

test("a maker's game has programs, ladders, schemas, events, challenges and pictures for its links", async () => {
  const { url } = await start('start');
  const api = apiAt(url);
  const dropsOnce = nodeBot(`console.log(scene.score === 0 ? '{"commit": "drop"}' : '{}');`);
  const run = async (line: string) =>
    linesOf(await project.run(...line.split(' '), dropsOnce, '--json', ...PATIENT));
  expect(await run('ladder --game tower --mode daily --games 2 --no-replays normal')).toMatchObject([
    { bot: 'normal', wins: 2 },
    { bot: dropsOnce, meanScore: 1, forfeits: 0 },
  ]);
  expect((await api.get('games/tower/scene.schema.json')).properties).toHaveProperty('floors');

  const host = await newGuest(url);
  const plan = { title: 'Cup', game: 'tower', mode: 'classic', minutes: 10, tries: 1, programs: true };
  const event = `events/${(await host.post('events', plan)).id}`;
  await host.post(`${event}/start`);
  const [tried] = await run(`bot --url ${url} --event ${url}/${event} --name Hal --seconds 1 --exec`);
  await expect
    .poll(async () => (await api.get(event)).standings)
    .toMatchObject([{ name: 'Hal', score: 1, run: tried.id }]);

  const [maker, friend] = [await site.newVisitor({ baseURL: url }), await site.newVisitor({ baseURL: url })];
  const made = await maker.request.post('api/challenges', { data: { run: await playTower(maker) } });
  const challenge = `challenges/${(await made.json()).id}`;
  await friend.goto(challenge);
  const picture = await fetch(await friend.locator('meta[property="og:image"]').getAttribute('content'));
  expect(await sharp(await picture.arrayBuffer()).metadata()).toMatchObject({ format: 'png', width: 1200 });
  await friend.getByRole('button', { name: 'Take the challenge' }).click();
  await boardReady(friend);
  await friend.keyboard.press('Space');
  await expect
    .poll(async () => (await api.get(challenge)).answers)
    .toMatchObject([{ run: runIdOf(friend), score: 1 }]);
});

test('npm test passes, and knows the types of sheets and styles', async () => {
  project.write(
    'games/tower/art.ts',
    "import './art.css';\nimport sheet from './sprites.ts?atlas';\nexport const url: string = sheet.url;\n",
  );
  onTestFinished(() => rmSync(join(project.folder, 'games/tower/art.ts')));
  expect(await npm('test')).toMatch(/5 passed.*2 golden replays play alike/s);
  edit('games/tower/art.ts', 'url: string', 'url: number');
  await expect(npm('test')).rejects.toMatchObject({ stdout: expect.stringContaining('art.ts(3') });
});

test('the package has its manual, and names no folder of the machine that packed it', () => {
  const installed = join(project.folder, 'node_modules/hoofbeat');
  for (const file of ['docs/adding-a-game.md', 'CHANGELOG.md'])
    expect(existsSync(join(installed, file))).toBe(true);
  const files = readdirSync(join(installed, 'dist'), { recursive: true, encoding: 'utf8' });
  const texts = files.filter((file) => /\.(js|json|ts|html|css|txt)$/.test(file));
  expect(
    texts.filter((file) => readFileSync(join(installed, 'dist', file), 'utf8').includes(`${packageRoot}/`)),
  ).toEqual([]);
});

test.for(['start', 'dev'])('npm run %s plays the built-in games that a config lists', async (script) => {
  const modes = { knight: 'endless', snake: 'classic', words: 'versus-ai' };
  const listed = Object.keys(modes).map((name) => `'hoofbeat/packages/${name}'`);
  edit(CONFIG, 'games: [', `games: [${listed}, `);
  const { url, output } = await start('run', script);
  const page = await site.newVisitor({ baseURL: url });
  const fetched: string[] = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto('play/tower/classic');
  await boardReady(page);
  if (script === 'start') expect(fetched.filter((file) => /pixi/i.test(file))).toEqual([]);
  for (const [game, mode] of Object.entries(modes)) {
    await page.goto(`play/${game}/${mode}`);
    await boardReady(page);
  }
  expect(output()).not.toMatch(/error|failed/i);
});

test('npm run dev follows every kind of edit, and leaves nothing running', async () => {
  const dev = await start('run', 'dev');
  const api = apiAt(dev.url);
  const page = await site.newVisitor({ baseURL: dev.url });
  const run = await playTower(page);
  await page.goto('play/tower/classic');
  await boardReady(page);

  let loads = 0;
  page.on('load', () => loads++);
  edit('games/tower/locales/en.json', 'Tap or press {{drop}}', 'Off you go');
  await page.getByText('Off you go').waitFor();
  edit('games/tower/view.ts', '  surface:', "  Help: () => 'Edited view',\n  surface:");
  await page.getByText('Edited view').waitFor();
  expect(loads).toBe(0);
  edit(CONFIG, 'My Arcade', 'Other Name');
  await page.getByText('Other Name').first().waitFor();
  expect((await api.call('GET', `runs/${run}`)).status).toBe(200);

  // The page moves on to a run by the new rules, whose database has no run by the old.
  const undoRules = edit(RULES, 'width: 220', 'width: 111');
  await expect.poll(async () => (await api.get(`rooms/${runIdOf(page)}`)).scene?.floors[0].width).toBe(111);
  expect((await api.call('GET', `runs/${run}`)).status).toBe(404);
  await boardReady(page);

  const mend = project.edit(RULES, 'state.score++', 'state.score += Math.random()');
  await page.locator('vite-error-overlay').getByText('Math.random cannot be replayed').waitFor();
  expect(dev.output()).toMatch(/rules.ts:\d+: Math.random/);
  mend();
  await page.locator('vite-error-overlay').waitFor({ state: 'detached' });
  await boardReady(page);
  undoRules();
  await expect.poll(async () => (await api.call('GET', `runs/${run}`)).status).toBe(200);

  await page.close();
  project.write('games/tower/host.ts', "console.log('The host is loaded.');\nexport default {};\n");
  await expect.poll(dev.output).toContain('The host is loaded.');
  project.write('games/tower/host.ts', 'export default {};\n');
  await dev.stop();
  await expect(fetch(dev.url)).rejects.toThrow();
});

test('under npm run dev, no quick or broken save leaves the page or the server on old rules', async () => {
  const { url } = await start('run', 'dev');
  const api = apiAt(url);
  // Not a visitor, whose console must have no errors.
  const page = await (await site.newVisitor()).context().browser().newPage({ baseURL: url });
  onTestFinished(() => page.close());
  await page.goto('play/tower/classic');
  await boardReady(page);
  let loads = 0;
  page.on('load', () => loads++);

  // The page and the server each work this score out by their own rules.
  const rules = project.read(RULES);
  onTestFinished(() => project.write(RULES, rules));
  const saveScore = (score: string) => project.write(RULES, rules.replace('=> [score]', `=> [${score}]`));
  async function expectScore(score: number): Promise<void> {
    await expect.poll(async () => (await api.get(`rooms/${runIdOf(page)}`)).scores).toEqual([score]);
    await page.locator('.board-scores').getByText(String(score)).waitFor();
    await boardReady(page);
  }
  // The second save comes before the build, during it, during the server's start, or after all of them.
  for (const [index, gapMs] of [0, 100, 300, 2000].entries()) {
    saveScore(`${600 + index}`);
    await sleep(gapMs);
    saveScore(`${700 + index}`);
    await expectScore(700 + index);
  }
  // These rules build, but the view does not load with them.
  project.write(RULES, rules.replace('export const WIDTH', 'const WIDTH'));
  await page.getByRole('button', { name: 'Try again' }).waitFor();
  saveScore('750');
  await expectScore(750);
  const mendView = edit('games/tower/view.ts', 'const HEIGHT = 600', 'const HEIGHT = missing');
  await page.getByRole('button', { name: 'Try again' }).waitFor();
  mendView();
  await expectScore(750);
  expect(loads).toBe(0);
  saveScore('(');
  await page.locator('vite-error-overlay').waitFor();
  saveScore('800');
  await expectScore(800);
  expect(await page.locator('vite-error-overlay').count()).toBe(0);
});

test("the tutorial's game passes its tests, and is played to a verified score", async () => {
  const tutorial = project.read('node_modules/hoofbeat/docs/adding-a-game.md');
  for (const [, path, text] of tutorial.matchAll(/^`(games\/\S+)`:\n\n```\w+\n(.*?)^```/gms))
    project.write(path, text);
  onTestFinished(() => rmSync(join(project.folder, 'games/moles'), { recursive: true }));
  edit(CONFIG, 'games: [', "games: ['./games/moles', ");
  await npm('run', 'golden');
  expect(await npm('test')).toMatch(/7 passed.*moles, version 1: 2 golden/s);
  await npm('run', 'freeze', '--', 'moles');
  project.edit('games/moles/game.ts', 'version: 1', 'version: 2');
  project.edit('games/moles/game.ts', '2000', '1500');
  const page = await site.visit('play/moles/classic', { baseURL: (await start('start')).url });
  await boardReady(page);
  await page.keyboard.press('1');
  await resultPanel(page).getByText('Too slow').waitFor();
  await expect.poll(() => project.run('verify', runIdOf(page))).toContain('ok, moles classic, score 1');
});

const examples = readdirSync(join(packageRoot, 'examples')).filter((name) =>
  existsSync(join(packageRoot, 'examples', name, CONFIG)),
);

test.for(examples)('the example %s has sound types, and is played to a verified score', async (name) => {
  const example = join(packageRoot, 'examples', name);
  cpSync(join(example, 'game'), join(project.folder, 'game'), { recursive: true });
  onTestFinished(() => rmSync(join(project.folder, 'game'), { recursive: true }));
  edit(CONFIG, /^.*$/s, readFileSync(join(example, CONFIG), 'utf8'));
  await shell.run(project.folder, 'node_modules/.bin/tsc');
  const { url } = await start('start');
  const run = await players[name]((await site.newVisitor()).context().browser(), url);
  expect(await project.run('verify', run)).toContain(`ok, ${name}`);
});
