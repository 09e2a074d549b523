import { execFile } from 'node:child_process';
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { hostedGames } from '../../apps/server/src/games/registry.ts';
import { copyCheckout } from '../arcade/checkout.fixture.ts';
import { boardReady, runIdOf, useSite } from './browser.fixture.ts';
import { bestWord, expectScore, storeRun } from './replay.fixture.ts';

const site = useSite();

test('runs outlive their rules: stored ones play and verify, and a live one is finished with its bot', {
  timeout: 600_000,
}, async () => {
  const copy = copyCheckout();
  onTestFinished(() => rmSync(copy, { recursive: true }));
  const node = (...args: string[]) => promisify(execFile)(process.execPath, args, { cwd: copy });
  const command = (...args: string[]) => node('bin/hoofbeat.js', ...args);
  const freeze = (name: string) => command('freeze', name);
  function changeRules(name: string, change: string) {
    const file = join(copy, `packages/${name}/game.ts`);
    const source = readFileSync(file, 'utf8').replace('export default define', 'const game = define');
    const ending = source.includes('export default') ? '' : 'export default game;\n';
    writeFileSync(
      file,
      `${source}{ const old = game.rules; game.rules = { ...old, ${change} }; }\n${ending}`,
    );
  }

  for (const { game } of hostedGames) {
    await freeze(game.name);
    changeRules(game.name, 'start: (setup) => old.start({ ...setup, dealSeed: ~setup.dealSeed })');
  }
  await command('build', 'games');
  const goldenTest = node('node_modules/vitest/vitest.mjs', 'run', 'tests/golden/golden.test.ts');
  await expect(goldenTest).rejects.toMatchObject({ stdout: expect.stringMatching(/3 failed/) });
  await expect(freeze('snake')).rejects.toThrow('Freeze before you change them');
  await expect(command('golden', '--rewrite-unreleased')).rejects.toThrow('is frozen');

  for (const { game } of hostedGames) changeRules(game.name, 'version: old.version + 1');
  const adapters = join(copy, 'packages/snake/adapters');
  mkdirSync(adapters, { recursive: true });
  writeFileSync(
    join(adapters, `${hostedGames.find(({ game }) => game.name === 'snake').game.rules.version}.ts`),
    "export default { cue: (old) => (old.kind === 'end' ? { ...old, kind: 'walls-close' } : old) };",
  );
  await command('build');

  const { dataDir, url } = site.server;
  const stored = [
    await storeRun(dataDir, 'knight', 'endless'),
    await storeRun(dataDir, 'words', 'solo'),
    await storeRun(dataDir, 'snake', 'classic'),
  ];
  const page = await site.visit('play/words/versus-ai');
  await boardReady(page);
  const live = { id: runIdOf(page), url: page.url() };
  const liveRoom = async () => (await page.request.get(`api/rooms/${live.id}`)).json();
  await expect.poll(async () => (await liveRoom()).status).toBe('playing');
  await site.server.kill();
  await page.goto('about:blank');

  const { startServer, hoofbeat } = await import(join(copy, 'tests/server/server.fixture.ts'));
  const next = await startServer({ dataDir, port: Number(new URL(url).port) });
  onTestFinished(() => next.kill());
  const playedBefore = (await liveRoom()).scene.plays.length;
  await page.goto(live.url);
  await page.locator('.words-entry[data-ready="true"]').waitFor();
  await expect.poll(async () => (await liveRoom()).scene).toMatchObject({ mover: 0, phase: 'typing' });
  await page.getByLabel('Your word').fill(await bestWord((await liveRoom()).scene));
  await page.keyboard.press('Enter');
  await expect
    .poll(async () => {
      const { plays } = (await liveRoom()).scene;
      return new Set(
        plays
          .slice(playedBefore)
          .filter(({ word }) => /\w/.test(word))
          .map(({ seat }) => seat),
      ).size;
    })
    .toBe(2);
  await page.getByRole('button', { name: 'Resign' }).dblclick();
  await expect.poll(async () => (await page.request.get(`api/runs/${live.id}`)).status()).toBe(200);

  for (const { header, result } of stored) {
    const board = await page.request.get(`api/leaderboards/${header.game}/${header.mode}`);
    expect((await board.json()).version).toBe(header.version + 1);
    await page.goto(`replays/${header.id}?t=9999`);
    await boardReady(page);
    await expectScore(page, result.scores[0]);
  }
  expect(await page.locator('.transport-mark').textContent()).toBe('The walls close in');
  expect(await hoofbeat(['verify', '--all', '--data', dataDir])).toMatchObject({
    code: 0,
    stdout: '4 verified, 0 failed\n',
  });
});
