import { execFileSync, spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { makeCertificate } from './certificate.fixture.ts';

const DEBIAN = '/usr/lib/postgresql';

function findPrograms(): string {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).sort((a, b) => Number(b) - Number(a)) : [];
  const folders = [
    ...process.env.PATH.split(delimiter),
    ...versions.map((name) => join(DEBIAN, name, 'bin')),
  ];
  const found = folders.find((folder) => existsSync(join(folder, 'initdb')));
  if (found) return found;
  throw new Error('These tests need PostgreSQL 15 or later. Install it, with initdb on the PATH.');
}

/** PostgreSQL refuses to run as root. */
function userToRunAs() {
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'nobody']));
  return process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
}

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

export async function query(url: string, text: string, values = []) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  return (await client.query(text, values).finally(() => client.end())).rows;
}

/** Starts a PostgreSQL of its own, on a free port and in a temporary folder. */
export async function startPostgres({ onlyTls = false } = {}) {
  const [programs, user, port] = [findPrograms(), userToRunAs(), await freePort()];
  const folder = mkdtempSync(join(tmpdir(), 'hoofbeat-postgres-'));
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const password = randomBytes(12).toString('hex');
  const urlOf = (database: string) =>
    `postgres://hoofbeat:${password}@127.0.0.1:${port}/${database}${onlyTls ? '?ssl=no-verify' : ''}`;
  writeFileSync(join(folder, 'password'), password);
  // Text is ordered as in most installations, which is not as SQLite orders it.
  const flags =
    '-D data -U hoofbeat -A scram-sha-256 --pwfile password --no-sync -E UTF8 --locale C --locale-provider icu --icu-locale en-US';
  execFileSync(join(programs, 'initdb'), flags.split(' '), options);
  const tls = onlyTls ? makeCertificate(folder, user) : undefined;
  if (tls) {
    appendFileSync(
      join(folder, 'data/postgresql.conf'),
      `ssl=on\nssl_cert_file='${tls.cert}'\nssl_key_file='${tls.key}'\n`,
    );
    writeFileSync(join(folder, 'data/pg_hba.conf'), 'hostssl all all all scram-sha-256');
  }
  let child;
  let databases = 0;

  async function start() {
    const args = ['-D', 'data', '-h', '127.0.0.1', '-p', String(port), '-k', ''];
    child = spawn(join(programs, 'postgres'), args, options);
    let log = '';
    child.stderr.on('data', (text) => {
      log += text;
    });
    while (!(await query(urlOf('postgres'), 'select 1').catch(() => sleep(100))))
      if (child.exitCode !== null) throw new Error(`PostgreSQL did not start: ${log}`);
  }

  /** As in a power cut: the next start recovers from the write-ahead log. */
  async function crash() {
    if (child.exitCode === null && child.kill('SIGQUIT')) await once(child, 'exit');
  }

  process.once('exit', () => child.kill('SIGQUIT'));
  await start();
  return {
    password,
    cert: tls?.cert,
    start,
    crash,
    pid: () => child.pid,
    /** Gives the URL of an empty database. */
    async newDatabase() {
      const name = `arcade${++databases}`;
      await query(urlOf('postgres'), `create database ${name}`);
      return urlOf(name);
    },
    async stop() {
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
