import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../apps/server/src/store/open.ts';
import { openPostgres } from '../../apps/server/src/store/postgres.ts';
import { fileProgress } from '../../apps/server/src/store/progress.ts';
import { apiAt, newGuest } from '../server/playing.fixture.ts';
import { hoofbeat, startServer } from '../server/server.fixture.ts';
import { startNode } from './cluster.fixture.ts';
import { query, startPostgres } from './postgres.fixture.ts';

const postgres = await startPostgres();
afterAll(postgres.stop);

/** Every row of every table but for the journal's and the rooms' owners, which a copy changes. */
async function contentsOf(db) {
  const contents = {};
  for (const { name } of await db.introspection.getTables()) {
    const { rows } = await sql`select * from ${sql.table(name)}`.execute(db);
    if (!['journal', 'room_pages'].includes(name))
      contents[name] = rows.map(({ owner, ...row }) => JSON.stringify(row)).sort();
  }
  await db.destroy();
  return contents;
}

test('a copy has every player, score, replay and live run, and the commands work on it', async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const env = { DATABASE_URL: await postgres.newDatabase() };
  const copy = () => hoofbeat(['copy', '--data', server.dataDir], env);
  const ada = await newGuest(server.url);
  const runs = [await ada.finishRun(), await ada.finishRun('knight', 'endless')];
  for (const run of runs) await ada.post('scores', { run, name: 'Zoë' });
  // More than one statement's worth.
  for (let n = 0; n < 210; n++) await newGuest(server.url);
  const { id: live } = await ada.post('rooms', { game: 'words', mode: 'versus-ai' });
  const seat = ada.sit('words', live);
  await expect
    .poll(async () => seat.connection.update() ?? (await ada.get(`rooms/${live}`)).timeMs)
    .toBeGreaterThan(0);
  seat.connection.close();
  expect((await copy()).stderr).toContain('another Hoofbeat server is using it');
  await server.kill();
  const progress = { won: { total: 2, best: 1 } };
  const source = await openDatabase(server.dataDir);
  await fileProgress(source, [{ player: ada.id, game: 'snake', added: progress }]).finally(() =>
    source.destroy(),
  );

  await (await openPostgres(env.DATABASE_URL)).destroy();
  await query(env.DATABASE_URL, 'alter table rank_counts add constraint fault check (players < 0)');
  expect((await copy()).code).toBe(1);
  expect(await query(env.DATABASE_URL, 'select id from players')).toEqual([]);
  await query(env.DATABASE_URL, 'alter table rank_counts drop constraint fault');

  expect((await copy()).stdout).toContain('Copied 211 players, 2 runs, 2 scores and 1 live rooms');
  expect(await contentsOf(await openPostgres(env.DATABASE_URL))).toEqual(
    await contentsOf(await openDatabase(server.dataDir)),
  );
  expect(await copy()).toMatchObject({ code: 1, stderr: expect.stringContaining('is not empty') });
  expect(await hoofbeat(['verify', '--all'], env)).toMatchObject({
    code: 0,
    stdout: '2 verified, 0 failed\n',
  });

  const node = await startNode(env.DATABASE_URL);
  onTestFinished(node.stop);
  const api = apiAt(node.url, ada.token);
  await expect.poll(async () => (await api.get(`rooms/${live}`)).timeMs ?? 0).toBeGreaterThan(0);
  expect((await api.get('leaderboards/snake/classic')).own).toMatchObject({ name: 'Zoë', run: runs[0] });
  expect(await api.get('me/progress/snake')).toEqual(progress);
  expect((await hoofbeat(['stats', '--game', 'snake'], env)).stdout).toMatch(/^snake classic.*runs 1,/);
  expect((await hoofbeat(['moderate', 'hide', runs[0]], env)).code).toBe(0);
  expect((await api.get('leaderboards/snake/classic')).entries).toEqual([]);
  expect((await hoofbeat(['backup', join(server.dataDir, 'copy.db')], env)).stderr).toContain('pg_dump');
});

test('a wrong DATABASE_URL stops the start with one line, without its password', async () => {
  const url = await postgres.newDatabase();
  for (const [DATABASE_URL, cause] of [
    [url.replace('postgres:', 'mysql:'), 'must be an address'],
    [url.replace('@', 'x@'), 'password authentication failed'],
    [`${url}missing`, 'does not exist'],
    [url.replace(/:\d+\//, ':port/'), 'Invalid URL'],
  ]) {
    const { code, stderr } = await hoofbeat(['serve', '--port', '0'], { DATABASE_URL });
    expect([code, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(cause)]]);
    expect(stderr).not.toContain(postgres.password);
  }
});
