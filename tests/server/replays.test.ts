import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { expect, onTestFinished, test } from 'vitest';
import { botRun } from '../../apps/server/src/games/bot-run.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { folderOf } from '../../apps/server/src/games/goldens.ts';
import { scratchFolder } from './operator.fixture.ts';
import { badFiles } from './replay-files.fixture.ts';
import { hoofbeat, startServer } from './server.fixture.ts';

test('verify names what is wrong with each file, and goes on to the next', async () => {
  const folder = scratchFolder();
  const replay = await botRun(gameNamed('knight'), { mode: 'endless' }, 1, 30_000);
  const bad = badFiles(replay);
  for (const { name, bytes } of bad) writeFileSync(join(folder, name), bytes);
  writeFileSync(join(folder, 'good.hoof'), writeReplay(replay));
  const paths = [...bad.map(({ name }) => name), 'missing.hoof', '.', 'good.hoof'].map((name) =>
    join(folder, name),
  );

  const { code, stdout, stderr } = await hoofbeat(['verify', ...paths]);
  const causes = [...bad.map(({ cause }) => cause), /no such file/, /directory/];
  expect(stderr.trim().split('\n')).toEqual(causes.map((cause) => expect.stringMatching(cause)));
  expect(stdout).toContain(
    `ok, knight endless, score ${replay.result.scores}\n1 verified, ${causes.length} failed`,
  );
  expect(code).toBe(1);
});

test("verify takes either opener of a Word Duel rematch, and no golden replay's head start", async () => {
  const folder = scratchFolder();
  const hosted = gameNamed('words');
  const paths = [];
  for (const first of [0, 1]) {
    const replay = await botRun(hosted, { mode: 'duel', options: hosted.rematchOptions({ first }) }, 1, 5000);
    paths.push(join(folder, `${first}.hoof`));
    writeFileSync(paths[first], writeReplay(replay));
  }
  expect(
    await hoofbeat(['verify', ...paths, join(folderOf('knight', 'golden', 1), 'sweep-all-items.hoof')]),
  ).toEqual({
    code: 1,
    stdout: expect.stringContaining('2 verified, 1 failed'),
    stderr: expect.stringContaining('knight has no option "items"'),
  });
});

test('a commit can be checked without a room', async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  async function check(changes: object) {
    const { version } = gameNamed('words').game.rules;
    const body = JSON.stringify({ game: 'words', version, mode: 'solo', commit: 'horse', ...changes });
    const headers = { 'content-type': 'application/json' };
    return (await fetch(`${server.url}/api/checks`, { method: 'POST', headers, body })).json();
  }
  expect(await check({ commit: ' Horse ' })).toEqual({ refusal: null });
  expect(await check({ commit: 'hrsoe' })).toEqual({ refusal: 'unknown-word' });
  expect(await check({ commit: 'coracao', options: { language: 'pt' } })).toEqual({
    refusal: 'unknown-word',
    suggestions: ['coração'],
  });
  expect(await check({ mode: 'duel', options: { language: 'en', first: '1' } })).toEqual({ refusal: null });
  expect(await check({ commit: [] })).toMatchObject({ code: 'malformed-commit' });
  expect(await check({ version: 999 })).toMatchObject({ code: 'unknown-version' });
  expect(await check({ options: { language: 'xx' } })).toMatchObject({ code: 'unknown-language' });
});
