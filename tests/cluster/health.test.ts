import { Up } from '@hoofbeat/shared/protocol/frames.ts';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { hoofbeat } from '../server/server.fixture.ts';
import { getJson, joinWire, newRoom } from '../server/wire.fixture.ts';
import { startNode } from './cluster.fixture.ts';
import { query, startPostgres } from './postgres.fixture.ts';

const postgres = await startPostgres();
afterAll(postgres.stop);

test('a node that renews its lease but cannot write the journal is unhealthy throughout, and its stop fails', async () => {
  const url = await postgres.newDatabase();
  const node = await startNode(url);
  onTestFinished(node.stop);
  const health = () => getJson(`${node.url}/healthz`);
  const fill = () => query(url, 'create trigger no_room before insert on journal execute function no_room()');
  await query(
    url,
    `create function no_room() returns trigger language plpgsql
      as $$ begin raise disk_full using message = 'No space left on device'; end $$`,
  );
  const failing = { code: 'store-failing', message: expect.stringContaining('No space left') };
  const lease = async () => JSON.stringify(await query(url, 'select * from nodes'));

  const wire = await joinWire(node.url, await newRoom(node.url));
  await fill();
  wire.send(Up.commit, 1, 0, 0);
  await expect.poll(health).toEqual(failing);
  for (const leases = new Set(); leases.size < 4; leases.add(await lease()))
    expect(await health()).toEqual(failing);
  await query(url, 'drop trigger no_room on journal');
  await expect.poll(health).toEqual({ status: 'ok' });

  await fill();
  (await joinWire(node.url, await newRoom(node.url))).send(Up.commit, 1, 0, 0);
  await expect.poll(health).toEqual(failing);
  expect(await node.kill('SIGTERM')).toBe(1);
});

test('verify refuses a database into which nothing was restored, and leaves it empty', async () => {
  const url = await postgres.newDatabase();
  expect(await hoofbeat(['verify', '--all'], { DATABASE_URL: url })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("none of Hoofbeat's tables"),
  });
  expect(await query(url, "select from pg_tables where schemaname = 'public'")).toEqual([]);
});
