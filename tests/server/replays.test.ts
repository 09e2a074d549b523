import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { expect, onTestFinished, test } from 'vitest';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { botRun } from '../golden/bot-run.ts';
import { badFiles } from './replay-files.fixture.ts';
import { hoofbeat, startServer } from './server.fixture.ts';

test('verify names what is wrong with each file, and goes on to the next', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'hoofbeat-files-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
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
  expect(await check({ commit: [] })).toMatchObject({ code: 'malformed-commit' });
  expect(await check({ version: 999 })).toMatchObject({ code: 'unknown-version' });
  expect(await check({ options: { language: 'xx' } })).toMatchObject({ code: 'unknown-language' });
});
