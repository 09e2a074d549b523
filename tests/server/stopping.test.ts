import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { Up } from '@hoofbeat/shared/protocol/frames.ts';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { ownServer, scratchFolder, testOnLinux, testOnPosix } from './operator.fixture.ts';
import { bin, cleanEnv, startServer } from './server.fixture.ts';
import { joinWire, newRoom } from './wire.fixture.ts';

/** Has the real start script and the real command, and nothing to install. */
function newProject(): string {
  const folder = scratchFolder();
  const { scripts } = JSON.parse(readFileSync(join(bin, '../../package.json'), 'utf8'));
  for (const name of ['scripts', 'node_modules/.bin']) mkdirSync(join(folder, name), { recursive: true });
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ scripts: { start: scripts.start } }));
  writeFileSync(join(folder, 'scripts/set-up.js'), '');
  symlinkSync(dirname(bin), join(folder, 'bin'));
  symlinkSync(bin, join(folder, 'node_modules/.bin/hoofbeat'));
  return folder;
}

const isServing = (url: string) => fetch(`${url}/healthz`).then(Boolean, () => false);

async function playUnsealed(url: string) {
  const room = await newRoom(url);
  const wire = await joinWire(url, room);
  wire.send(Up.commit, 1, 0, 0);
  wire.send(Up.commit, 2, 300, 3);
  wire.send(Up.ping, 0);
  await wire.nth('pong');
  return room;
}

testOnLinux.for([
  ['SIGTERM to `npm start`', ['npm', 'start'], 'SIGTERM'],
  ['SIGTERM to `npx hoofbeat serve`', ['npx', '--no', 'hoofbeat', 'serve'], 'SIGTERM'],
  ['a terminal that closes', ['script', '-qc', 'npm start', '/dev/null'], 'SIGKILL'],
])('%s stops the server, which hands its runs over', async ([, [program, ...args], signal]) => {
  const cwd = newProject();
  const env = { ...cleanEnv, PORT: '0', npm_config_offline: 'true', npm_config_update_notifier: 'false' };
  const child = spawn(program, args, { cwd, env, detached: true });
  let url = '';
  for await (const line of createInterface(child.stdout)) {
    url = line.match(/http:\/\/127\.0\.0\.1:\d+/)?.[0] ?? '';
    if (url) break;
  }
  onTestFinished(async () => void ((await isServing(url)) && process.kill(-child.pid, 'SIGKILL')));
  const room = await playUnsealed(url);
  child.kill(signal);
  await once(child, 'exit');
  // SQLite removes this file only when it is closed in good order.
  await expect.poll(() => existsSync(join(cwd, 'data/hoofbeat.db-wal'))).toBe(false);
  expect(await isServing(url)).toBe(false);
  const next = await ownServer({}, { dataDir: join(cwd, 'data') });
  expect((await joinWire(next.url, room)).welcome).toMatchObject({ received: 2, reachedMs: 300 });
});

test("a parent's message stops the server as a signal does", async () => {
  const server = await startServer({ stopsByMessage: true });
  onTestFinished(server.stop);
  const room = await playUnsealed(server.url);
  expect(await server.kill()).toBe(0);
  await server.start();
  expect((await joinWire(server.url, room)).welcome).toMatchObject({ received: 2 });
});

testOnPosix('signals that come while the server is stopping do not cut the handover short', async () => {
  const server = await ownServer();
  const room = await playUnsealed(server.url);
  // The handover waits for this lock, and so is under way at the second signal.
  const other = new Sqlite(join(server.dataDir, 'hoofbeat.db'), { timeout: 60_000 }).exec('begin immediate');
  process.kill(server.pid(), 'SIGINT');
  await expect.poll(() => isServing(server.url), { interval: 10 }).toBe(false);
  const exited = server.kill('SIGINT');
  other.close();
  expect(await exited).toBe(0);
  await server.start();
  expect((await joinWire(server.url, room)).welcome).toMatchObject({ received: 2 });
});
