import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { apiAt, newGuest } from './playing.fixture.ts';
import { hoofbeat, startServer } from './server.fixture.ts';

let server;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const moderate = (...args: string[]) => hoofbeat(['moderate', ...args, '--data', server.dataDir]);
const backUp = (file: string, data = server.dataDir) => hoofbeat(['backup', file, '--data', data]);
const failure = (cause: string) => ({ code: 1, stdout: '', stderr: expect.stringContaining(cause) });

function newFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'hoofbeat-backup-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

async function playerWithScores(count: number) {
  const guest = await newGuest(server.url);
  for (const run of await Promise.all(Array.from({ length: count }, () => guest.finishRun())))
    await guest.post('scores', { run, name: 'Ada' });
  return { ...guest, ownRow: async () => (await guest.get('leaderboards/snake/classic')).own };
}

test('a backup taken under load restores to a server whose runs all verify', async () => {
  const acknowledged = await (await playerWithScores(1)).ownRow();
  const folder = newFolder();
  let isCopying = true;
  const load = Array.from({ length: 5 }, async () => {
    while (isCopying) await playerWithScores(2);
  });
  const { code } = await backUp(join(folder, 'hoofbeat.db'));
  isCopying = false;
  await Promise.all(load);
  expect(code).toBe(0);
  expect(readdirSync(folder)).toEqual(['hoofbeat.db']);
  // Windows has no such modes.
  if (process.platform !== 'win32') expect(statSync(join(folder, 'hoofbeat.db')).mode & 0o077).toBe(0);

  const restored = await startServer({ dataDir: folder });
  onTestFinished(restored.stop);
  const { entries, total } = await apiAt(restored.url).get('leaderboards/snake/classic');
  expect(entries.map(({ run }) => run)).toContain(acknowledged.run);
  expect(entries).toHaveLength(total);
  expect(await hoofbeat(['verify', '--all', '--data', folder])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^[1-9]\d* verified, 0 failed/),
  });
});

test('a backup overwrites nothing, and one that fails leaves nothing', async () => {
  const folder = newFolder();
  const [kept, wanted] = [join(folder, 'hoofbeat.db'), join(folder, 'copy.db')];
  expect(await backUp(wanted, folder)).toEqual(failure('There is no database'));
  writeFileSync(kept, 'precious, but no database');
  expect(await backUp(kept)).toEqual(failure('exists already'));
  expect(await backUp(wanted, folder)).toEqual(failure('not a database'));
  expect(readFileSync(kept, 'utf8')).toBe('precious, but no database');
  expect(existsSync(wanted)).toBe(false);
  expect(readdirSync(folder)).toEqual(['hoofbeat.db']);
});

test("a hidden score gives way to its player's next best, and cannot be submitted again", async () => {
  const ada = await playerWithScores(2);
  const best = await ada.ownRow();
  expect((await moderate('hide', `${server.url}/replays/${best.run}?t=3`)).code).toBe(0);
  expect(await ada.post('scores', { run: best.run })).toMatchObject({ isBest: false });
  expect((await ada.ownRow()).run).not.toBe(best.run);
  expect((await moderate('list')).stdout).toContain(best.run);
  await moderate('unhide', best.run);
  expect(await ada.ownRow()).toEqual(best);
});

test('a ban takes a player out of sight and out of play, until it is lifted', async () => {
  const [ada, clean] = [await playerWithScores(1), await newGuest(server.url)];
  const row = await ada.ownRow();
  await moderate('ban', ada.id);
  expect(await ada.ownRow()).toBeNull();
  expect((await clean.call('GET', `players/${ada.id}`)).status).toBe(404);
  expect((await ada.get(`runs/${row.run}`)).seats[0].player.name).toBeNull();
  expect((await ada.post('rooms', { game: 'snake', mode: 'classic' })).code).toBe('banned');
  expect((await ada.post('me/recover', await clean.post('me/recovery-code'))).code).toBe('banned');
  await moderate('unban', ada.id);
  await moderate('rename', ada.id, ' Polite  Ada');
  expect(await ada.ownRow()).toEqual({ ...row, name: 'Polite Ada' });
});

test('a banned player is told so on their own profile, and can delete their data', async () => {
  const ada = await playerWithScores(1);
  const { run } = await ada.ownRow();
  await moderate('hide', run);
  expect((await ada.post('scores', { run })).code).toBe('score-hidden');
  await moderate('ban', ada.id);
  expect(await ada.call('GET', `players/${ada.id}`)).toMatchObject({ status: 403, body: { code: 'banned' } });
  expect(await ada.get('me')).toMatchObject({ player: { id: ada.id }, banned: true });
  expect((await ada.call('DELETE', 'me')).status).toBe(204);
  expect((await ada.call('GET', `runs/${run}`)).status).toBe(404);
});

test('a mistaken command names its cause', async () => {
  expect(await moderate('hide', 'nothing')).toEqual(failure('There is no score'));
  expect(await moderate('ban', 'nobody')).toEqual(failure('There is no player "nobody"'));
  expect(await moderate('rename', (await newGuest(server.url)).id, ' ')).toEqual(
    failure('visible character'),
  );
});
