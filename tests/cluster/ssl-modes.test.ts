import { sql } from 'kysely';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { openPostgres } from '../../apps/server/src/store/postgres.ts';
import { newRoom } from '../server/wire.fixture.ts';
import { startNode } from './cluster.fixture.ts';
import { startPostgres } from './postgres.fixture.ts';

const servers = { plain: await startPostgres(), tls: await startPostgres({ onlyTls: true }) };
afterAll(() => Promise.all([servers.plain.stop(), servers.tls.stop()]));
const [plain] = (await servers.plain.newDatabase()).split('?');
const [tls] = (await servers.tls.newDatabase()).split('?');
const urls = { plain, tls, 'tls by name': tls.replace('127.0.0.1', 'localhost') };
const withRoot = (query: string) => query.replace('ROOT', servers.tls.cert);

test.for([
  ['tls', 'sslmode=require', true],
  ['tls', 'sslmode=prefer', true],
  ['tls', 'sslmode=allow', true],
  ['tls', 'sslmode=no-verify', true],
  ['tls', 'sslmode=verify-ca&sslrootcert=ROOT', true],
  ['tls by name', 'sslmode=verify-full&sslrootcert=ROOT', true],
  ['plain', 'sslmode=prefer', false],
  ['plain', 'sslmode=allow', false],
  ['plain', 'sslmode=disable', false],
])('a %s server is reached with %s', async ([server, query, ssl]) => {
  const db = await openPostgres(`${urls[server]}?${withRoot(query)}`);
  onTestFinished(() => db.destroy());
  const { rows } = await sql`select ssl from pg_stat_ssl where pid = pg_backend_pid()`.execute(db);
  expect(rows).toEqual([{ ssl }]);
});

test.for([
  ['plain', 'sslmode=require', /does not support SSL/],
  ['tls', 'sslmode=disable', /no encryption/],
  ['tls', 'sslmode=verify-ca', /self-signed/],
  ['tls by name', 'sslmode=verify-full', /self-signed/],
  ['tls by name', 'sslrootcert=system', /self-signed/],
  ['tls', 'sslmode=verify-full&sslrootcert=ROOT', /does not match/],
  ['tls', 'sslmode=prefer&password=wrong', /password authentication failed/],
  ['tls', 'sslmode=required', /sslmode must be one of/],
])('a %s server is refused with %s', async ([server, query, cause]) => {
  await expect(openPostgres(`${urls[server]}?${withRoot(query)}`)).rejects.toThrow(cause);
});

test('a node serves from a database with a self-signed certificate, and warns of nothing', async () => {
  const node = await startNode(`${tls}?sslmode=require`);
  onTestFinished(node.stop);
  await newRoom(node.url);
  expect(node.log()).toBe('');
});
