import { afterAll, expect, onTestFinished, test } from 'vitest';
import { apiAt } from '../server/playing.fixture.ts';
import { joinWire, newRoom, openWire } from '../server/wire.fixture.ts';
import { startCluster, startNode, startProxy } from './cluster.fixture.ts';
import { playOn } from './playing.ts';
import { query, startPostgres } from './postgres.fixture.ts';

const postgres = await startPostgres();
afterAll(postgres.stop);

async function newCluster(size = 3) {
  const cluster = await startCluster(await postgres.newDatabase(), { size });
  onTestFinished(cluster.stop);
  return cluster;
}

async function busyCluster() {
  const cluster = await newCluster();
  const play = playOn(cluster, { bots: 9, longestRunMs: 8000 });
  return { cluster, play, victim: cluster.nodes[0], runs: await play.runsOn(cluster.nodes[0]) };
}

const leasesOf = async ({ databaseUrl }, { url }) =>
  (await query(databaseUrl, 'select id from nodes where url = $1', [url])).map(({ id }) => Number(id));
const healthOf = async ({ url }) => (await fetch(`${url}/healthz`)).status;

test('kill -9 of a node loses no sealed commit, and its runs carry on', async () => {
  const { play, victim, runs } = await busyCluster();
  await victim.kill('SIGKILL');
  await play.carryOn(runs);
  expect((await play.finish()).runs).toBeGreaterThanOrEqual(9);
});

test('a node that is frozen past its lease and woken corrupts nothing, and joins again', async () => {
  const { cluster, play, victim } = await busyCluster();
  const [before] = await leasesOf(cluster, victim);
  process.kill(victim.pid(), 'SIGSTOP');
  cluster.benched.add(victim);
  const owned = await cluster.roomsOf(victim);
  await play.carryOn([...play.live].filter(({ id }) => owned.includes(id)));
  await expect.poll(() => leasesOf(cluster, victim)).toEqual([]);

  process.kill(victim.pid(), 'SIGCONT');
  await expect.poll(async () => (await leasesOf(cluster, victim))[0] ?? 0).toBeGreaterThan(before);
  cluster.benched.clear();
  await play.runsOn(victim);
  await play.finish();
  expect(await query(cluster.databaseUrl, 'select id from journal where node = $1', [before])).toEqual([]);
  expect(victim.log()).toContain('has lost its lease');
});

test('a crash and restart of PostgreSQL loses no run and no node', async () => {
  const { cluster, play } = await busyCluster();
  await postgres.crash();
  for (const node of cluster.nodes) await expect.poll(() => healthOf(node)).toBe(503);
  await postgres.start();
  for (const node of cluster.nodes) await expect.poll(() => healthOf(node)).toBe(200);
  expect((await play.finish()).runs).toBeGreaterThanOrEqual(9);
  for (const node of cluster.nodes) expect(node.log()).not.toContain(postgres.password);
});

test('a node that is told to stop gives up its lease itself, and its runs carry on', async () => {
  const { cluster, play, victim, runs } = await busyCluster();
  const carriedOn = play.carryOn(runs);
  expect(await victim.kill('SIGTERM')).toBe(0);
  expect(await leasesOf(cluster, victim)).toEqual([]);
  await carriedOn;
  await play.finish();
});

test('a room between owners is never called unknown', async () => {
  const cluster = await newCluster(2);
  const [victim, other] = cluster.nodes;
  const room = await newRoom(victim.url);
  await victim.kill('SIGKILL');
  for (;;) {
    const { status, body } = await apiAt(other.url).call('GET', `rooms/${room.id}`);
    if (status === 200) break;
    expect([status, body.code]).toEqual([503, 'room-moving']);
    const wire = openWire(other.url, room);
    const closed = await Promise.race([
      wire.closed,
      new Promise((done) => wire.socket.once('message', done)),
    ]);
    expect(closed.reason).not.toBe('unknown-room');
  }
  expect((await joinWire(other.url, room)).welcome.seat).toBe(0);
});

test('a node that is cut off from the database sends its players to the others', async () => {
  const cluster = await newCluster(1);
  const address = new URL(cluster.databaseUrl);
  let ports = [Number(address.port)];
  const cable = await startProxy(() => ports);
  onTestFinished(cable.stop);
  address.port = String(cable.port);
  const cutOff = await startNode(address.href);
  onTestFinished(cutOff.stop);
  const room = await newRoom(cutOff.url);
  const wire = await joinWire(cutOff.url, room);

  ports = [];
  cable.cut();
  expect((await wire.closed).code).toBe(1012);
  expect(await healthOf(cutOff)).toBe(503);
  await expect.poll(() => cluster.roomsOf(cluster.nodes[0])).toEqual([room.id]);
  ports = [Number(new URL(cluster.databaseUrl).port)];
  await expect.poll(() => healthOf(cutOff)).toBe(200);
  expect((await joinWire(cutOff.url, room)).welcome.seat).toBe(0);
});
