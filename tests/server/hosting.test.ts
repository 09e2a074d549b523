import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { Up } from '@hoofbeat/shared/protocol/frames.ts';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { crashRounds } from '../endurance/crash-rounds.ts';
import { expectOneLine, ownServer, scratchFolder } from './operator.fixture.ts';
import { getJson, joinWire, newRoom, openWire } from './wire.fixture.ts';

test('SIGTERM with a live room and a stalled socket exits 0, and the run resumes with its unsealed commits', async () => {
  const server = await ownServer();
  const room = await newRoom(server.url);
  const wire = await joinWire(server.url, room);
  (await joinWire(server.url, { id: room.id })).socket.pause();
  wire.send(Up.commit, 1, 0, 0);
  wire.send(Up.commit, 2, 300, 3);
  wire.send(Up.ping, 0);
  await wire.nth('pong');
  expect(await server.kill('SIGTERM')).toBe(0);
  await server.start();
  const { welcome } = await joinWire(server.url, room);
  expect(welcome).toMatchObject({ seat: 0, received: 2, reachedMs: 300, status: { phase: 'paused' } });
});

test('a refused upgrade is closed, and no half-made connection holds up SIGTERM', async () => {
  const server = await ownServer();
  function say(text: string) {
    const socket = connect({
      host: '127.0.0.1',
      port: Number(new URL(server.url).port),
      allowHalfOpen: true,
    });
    onTestFinished(() => void socket.destroy());
    socket.on('error', () => {}).write(text);
    return socket;
  }
  const upgrade = (path: string, header = 'accept: */*') =>
    `GET ${path} HTTP/1.1\r\nhost: here\r\nconnection: upgrade\r\nupgrade: websocket\r\n${header}\r\n\r\n`;
  say('GET / HT');
  say(
    'POST /api/players HTTP/1.1\r\nhost: here\r\ncontent-type: application/json\r\ncontent-length: 9\r\n\r\n{',
  );
  for (const [request, status] of [
    [upgrade('/api/rooms/any/socket', 'origin: https://elsewhere.example'), 403],
    [upgrade('/api/rooms/%zz/socket'), 400],
    [upgrade('/api/nothing'), 404],
  ] as const) {
    const socket = say(request);
    const [[answer]] = await Promise.all([once(socket, 'data'), once(socket, 'end')]);
    expect(String(answer)).toContain(`HTTP/1.1 ${status}`);
  }
  expect(await server.kill('SIGTERM')).toBe(0);
});

test('kill -9 under playing bots loses no seal and no score, and every run carries on', async () => {
  const { runs, seals } = await crashRounds({ rounds: 3, bots: 8 });
  expect(runs).toBeGreaterThanOrEqual(8);
  expect(seals).toBeGreaterThan(runs);
});

test('while another process holds the write lock, rooms answer and nothing is saved; then it is saved once', async () => {
  const server = await ownServer();
  const room = await newRoom(server.url);
  const wire = await joinWire(server.url, room);
  const other = new Sqlite(join(server.dataDir, 'hoofbeat.db'), { timeout: 60_000 });
  other.exec('begin immediate');
  wire.send(Up.commit, 1, 0, 0);
  wire.send(Up.commit, 2, 100, null);
  await expect.poll(() => getJson(`${server.url}/healthz`)).toMatchObject({ code: 'store-failing' });
  wire.send(Up.ping, 0);
  await wire.nth('pong');
  expect(await getJson(`${server.url}/api/runs/${room.id}`)).toMatchObject({ code: 'run-unfinished' });
  expect(await getJson(`${server.url}/api/leaderboards/snake/classic`)).toMatchObject({ entries: [] });
  expect(wire.all('status').filter(([{ result }]) => result)).toEqual([]);
  other.exec('rollback');
  await wire.closed;
  expect(wire.all('status').at(-1)[0].result).toMatchObject({ durationMs: 100 });
  expect(other.prepare('select id from runs').all()).toEqual([{ id: room.id }]);
  expect(await getJson(`${server.url}/healthz`)).toEqual({ status: 'ok' });
  expect(JSON.parse(server.log().split('\n')[0])).toMatchObject({ err: { message: 'database is locked' } });
  other.close();
});

test('under a sub-path of a public URL, pages, cookies and sockets belong to that address', async () => {
  const server = await ownServer({ PUBLIC_URL: 'https://games.example/arcade' });
  const origin = 'https://games.example';
  for (const base of [server.url, `${server.url}/arcade`]) {
    expect(await (await fetch(`${base}/leaderboards/snake/classic`)).text()).toContain(
      '<base href="/arcade/">',
    );
    const created = await fetch(`${base}/api/players`, { method: 'POST', headers: { origin } });
    expect(created.headers.get('set-cookie')).toMatch(/Path=\/arcade\/.*Secure/);
    const room = await newRoom(base);
    await joinWire(base, room, { origin });
    expect((await openWire(base, room, { origin: 'https://elsewhere.example' }).closed).message).toContain(
      '403',
    );
  }
});

test.for([
  [{ PORT: 'eighty' }, /PORT.*whole number/],
  [{ PUBLIC_URL: 'games.example' }, /PUBLIC_URL.*https:/],
  [{ HOOFBEAT_ROOMS_PER_ADDRESS: '0' }, /HOOFBEAT_ROOMS_PER_ADDRESS.*whole number/],
  [{ HOOFBEAT_TRUST_PROXY: 'yes' }, /HOOFBEAT_TRUST_PROXY.*addresses/],
  [{ HOST: '' }, /HOST.*empty/],
])('the wrong setting %o gets one line that names it', async ([env, cause]) => {
  await expectOneLine(['--data', scratchFolder()], env, cause);
});

test('a port or a data folder that is in use gets one line, and the first server goes on', async () => {
  const server = await ownServer();
  await expectOneLine(
    ['--data', scratchFolder(), '--port', new URL(server.url).port],
    {},
    /Port \d+ is taken/,
  );
  await expectOneLine(['--data', server.dataDir, '--port', '0'], {}, /another Hoofbeat server/);
  await newRoom(server.url);
});

test('a database from a newer release, or a file that is none, gets one line and is left as it is', async () => {
  const server = await ownServer();
  await server.kill();
  const file = join(server.dataDir, 'hoofbeat.db');
  new Sqlite(file)
    .exec("insert into kysely_migration values ('999-future', '2099-01-01T00:00:00.000Z')")
    .close();
  const before = readFileSync(file);
  await expectOneLine(['--data', server.dataDir, '--port', '0'], {}, /newer release/);
  expect(readFileSync(file).equals(before)).toBe(true);
  writeFileSync(file, 'These are the notes that someone keeps here by mistake.');
  await expectOneLine(['--data', server.dataDir, '--port', '0'], {}, /not a database/);
  expect(readFileSync(file, 'utf8')).toMatch(/^These are/);
});
