import { chmodSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Up } from '@hoofbeat/shared/protocol/frames.ts';
import Sqlite from 'better-sqlite3';
import { describe, expect, test } from 'vitest';
import { checkIntegrity } from '../../apps/server/src/store/integrity.ts';
import { ownServer, scratchFolder, testOnLinux, testOnPosix } from './operator.fixture.ts';
import { apiAt, newGuest } from './playing.fixture.ts';
import { hoofbeat } from './server.fixture.ts';
import { joinWire, newRoom } from './wire.fixture.ts';

const modeOf = (...path: string[]): number => statSync(join(...path)).mode & 0o777;

testOnPosix("a folder and files that anyone could read become their owner's alone", async () => {
  const server = await ownServer();
  const { dataDir } = server;
  await server.kill('SIGKILL');
  for (const name of readdirSync(dataDir)) chmodSync(join(dataDir, name), 0o666);
  chmodSync(dataDir, 0o777);
  await server.start();
  expect(modeOf(dataDir)).toBe(0o700);
  expect(readdirSync(dataDir).map((name) => modeOf(dataDir, name))).toEqual(Array(4).fill(0o600));
});

testOnPosix(
  'a folder that holds other things keeps its mode, and a new database in it is still private',
  async () => {
    const dataDir = scratchFolder();
    mkdirSync(join(dataDir, 'photos'));
    chmodSync(dataDir, 0o755);
    await ownServer({}, { dataDir });
    expect(['.', 'hoofbeat.db', 'hoofbeat.db-wal'].map((name) => modeOf(dataDir, name))).toEqual([
      0o755, 0o600, 0o600,
    ]);
  },
);

testOnLinux(
  'a server that may not write server.lock, and so could lock nobody out, does not start',
  async () => {
    const dataDir = scratchFolder();
    writeFileSync(join(dataDir, 'server.lock'), '', { mode: 0o444 });
    // In a namespace of its own, not even root may write it.
    await expect(ownServer({}, { dataDir, through: ['unshare', '--user'] })).rejects.toThrow(
      /permission denied.*server\.lock.*owner of the folder/,
    );
  },
);

testOnLinux(
  'a full disk is named, fails the health check until there is room, and fails a stop',
  async () => {
    const dataDir = scratchFolder();
    const onSmallDisk = 'mount -t tmpfs -o size=8m none "$0" && exec "$@"';
    const through = ['unshare', '--map-root-user', '--mount', 'sh', '-c', onSmallDisk, dataDir];
    const server = await ownServer({}, { dataDir, through });
    const filler = `/proc/${server.pid()}/root${dataDir}/filler`;
    const fill = () => expect(() => writeFileSync(filler, Buffer.alloc(8 << 20))).toThrow('ENOSPC');
    async function health(headers = {}) {
      const response = await fetch(`${server.url}/healthz`, { headers });
      return `${response.status} ${(await response.json()).message}`;
    }

    fill();
    expect((await apiAt(server.url).call('POST', 'players', {})).status).toBe(500);
    expect(await health()).toMatch(/^503 .*disk is full/);
    expect(await health({ 'x-forwarded-for': '203.0.113.9' })).toBe('503 The database cannot be written.');
    rmSync(filler);
    await expect.poll(health).toMatch(/^200/);

    const wire = await joinWire(server.url, await newRoom(server.url));
    fill();
    wire.send(Up.commit, 1, 0, 0);
    await expect.poll(health).toMatch(/^503 .*disk is full/);
    expect(await server.kill('SIGTERM')).toBe(1);
    expect(server.log()).not.toContain('rollback');
    await expect.poll(server.log).toMatch(/^error: Stopped without storing.*disk is full/m);
  },
);

describe('verify --all', () => {
  const verify = (folder: string) => hoofbeat(['verify', '--all', '--data', folder]);
  const failure = (cause: RegExp) => ({ code: 1, stderr: expect.stringMatching(cause) });

  test('names the fault of a damaged database, wherever it is', async () => {
    const server = await ownServer();
    const guest = await newGuest(server.url);
    await guest.post('scores', { run: await guest.finishRun(), name: 'Ada' });
    const live = await joinWire(server.url, await newRoom(server.url));
    live.send(Up.commit, 1, 0, 0);
    await live.nth('seal');
    const folder = scratchFolder();
    const file = join(folder, 'hoofbeat.db');
    await hoofbeat(['backup', file, '--data', server.dataDir]);
    const whole = readFileSync(file);
    const restored = (bytes: Uint8Array): string => {
      const dataDir = scratchFolder();
      writeFileSync(join(dataDir, 'hoofbeat.db'), bytes);
      return dataDir;
    };
    const changed = (sql: string): string => {
      const dataDir = restored(whole);
      new Sqlite(join(dataDir, 'hoofbeat.db')).exec(`pragma foreign_keys = off; ${sql}`).close();
      return dataDir;
    };

    const pageBytes = whole.readUInt16BE(16);
    for (let at = 0; at < whole.length; at += pageBytes) {
      const dataDir = restored(Buffer.from(whole).fill(0, at, at + pageBytes));
      expect(() => checkIntegrity(dataDir), `page ${at / pageBytes + 1}`).toThrow(/is damaged: \w/);
    }
    const cases: [string, object][] = [
      [
        restored(Buffer.from(whole).fill(7, whole.length - pageBytes)),
        failure(/hoofbeat\.db is damaged: \w/),
      ],
      [restored(whole.subarray(0, -pageBytes)), failure(/is damaged: \w/)],
      [changed('delete from players'), failure(/has lost its row of players/)],
      [changed('update journal set pages = substr(pages, 1, 9)'), failure(/a row of journal is unreadable/)],
      [changed('update runs set replay = zeroblob(99)'), failure(/not a Hoofbeat replay/)],
      [changed("update runs set result = json_set(result, '$.scores[0]', 99)"), failure(/scores: stored 99/)],
      [
        changed("update runs set result = json_set(result, '$.ending', 'forfeited', '$.places[0]', 2)"),
        { code: 0, stdout: '1 verified, 0 failed\n' },
      ],
    ];
    for (const [dataDir, answer] of cases) expect(await verify(dataDir)).toMatchObject(answer);
  });

  test("refuses an empty file, or another program's database, and leaves it as it is", async () => {
    const folder = scratchFolder();
    const file = join(folder, 'hoofbeat.db');
    writeFileSync(file, '');
    expect(await verify(folder)).toMatchObject(failure(/hoofbeat\.db is empty/));
    expect(await hoofbeat(['backup', `${file}.copy`, '--data', folder])).toMatchObject(failure(/is empty/));
    const other = new Sqlite(file).exec('create table notes (text)');
    expect(await verify(folder)).toMatchObject(failure(/none of Hoofbeat's tables/));
    expect(other.prepare('select name from sqlite_schema').pluck().all()).toEqual(['notes']);
    other.close();
  });
});
