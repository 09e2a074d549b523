import { deepEqual, ok } from 'node:assert/strict';
import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { pick } from '@hoofbeat/shared/engine/random.ts';
import { GRACE_MS } from '../../../apps/server/src/cluster/lease-keeper.ts';
import { LEASE_MS } from '../../../apps/server/src/cluster/leases.ts';
import { migrate } from '../../../apps/server/src/store/migrate.ts';
import { openSqlite } from '../../../apps/server/src/store/sqlite.ts';
import { checkRoom } from '../checks.ts';
import { Clock } from '../clock.ts';
import { kinds, openRoom } from '../story.ts';
import { Cluster } from './cluster.ts';
import { beginTrouble } from './troubles.ts';

/** By then a lapsed lease has been ended, and its rooms are adopted. */
const TAKEOVER_MS = LEASE_MS + GRACE_MS + 1000;
const SETTLE_MS = 20_000;

/** A word list loads in real time, which the simulated clock cannot wait for in the middle of a takeover. */
const quickKinds = kinds.filter(({ hosted }) => !hosted.loadCheck);

/** Plays rooms on two or three nodes through one seed's troubles, and throws if a promise of the leases was broken. */
export async function simulateCluster(seed: number) {
  const db = openSqlite(':memory:');
  await migrate(db);
  const clock = new Clock(seed);
  const cluster = new Cluster(clock, db);
  try {
    const size = clock.between(2, 3);
    await settle(cluster, size);
    const rooms = [];
    while (rooms.length < 3) rooms.push(await openRoom(cluster, pick(clock.random, quickKinds)));
    for (const room of rooms) room.hadOutage = true;
    const visitors = rooms.flatMap((room) => room.visitors);
    await clock.pass(clock.between(0, 3000));
    // Some runs are to end in the middle of a trouble.
    for (const { visitors } of rooms)
      if (clock.oneIn(2)) clock.after(clock.between(0, 20_000), () => visitors.map(({ resign }) => resign()));

    for (let round = clock.between(1, 3); round > 0; round--) {
      await (clock.oneIn(2) ? sufferOne(cluster) : sufferSeveral(cluster));
      await settle(cluster, size);
      await clock.pass(clock.between(0, 3000));
    }

    clock.every(300, () => pick(clock.random, visitors).resign());
    await clock.until(() => visitors.every((visitor) => visitor.isDone()), 'every page to see its run saved');
    for (const { arcade } of cluster.serving)
      for (const room of arcade.rooms.live.values()) if (room.isUnplayed) arcade.rooms.abandon(room);
    // Spectators trail.
    await clock.pass(10_000);
    if (cluster.failures.length > 0) throw cluster.failures[0];
    deepEqual([...cluster.owners], [], 'a room is left in the database');
    for (const room of rooms) await checkRoom(cluster, room);
    return digest([[...cluster.leases], visitors.map(({ page }) => [page.saved, page.commits])]);
  } finally {
    await db.destroy();
  }
}

/** One trouble alone has known effects: none if it is short, and a takeover if it is long. */
async function sufferOne(cluster: Cluster) {
  const { clock } = cluster;
  const before = cluster.leases;
  const { name, durationMs, end, harmlessMs, victim } = await beginTrouble(cluster);
  const what = `${name} for ${durationMs} ms`;
  await clock.pass(durationMs);
  if (victim && durationMs > TAKEOVER_MS) {
    const isAdopted = (owner) => cluster.leases.has(owner) && cluster.leases.get(owner) !== victim.url;
    ok([...cluster.owners.values()].every(isAdopted), `${what}: a room was not adopted in time`);
  }
  end();
  await clock.pass(TAKEOVER_MS);
  if (durationMs < harmlessMs) deepEqual(cluster.leases, before, `${what}: a node lost its lease`);
}

async function sufferSeveral(cluster: Cluster) {
  const { clock } = cluster;
  let lastEndMs = 0;
  for (let count = clock.between(2, 4); count > 0; count--) {
    const { durationMs, end } = await beginTrouble(cluster);
    clock.after(durationMs, end);
    lastEndMs = Math.max(lastEndMs, clock.nowMs + durationMs);
    // Often just as the others take over.
    await clock.pass(clock.oneIn(2) ? LEASE_MS + clock.between(-500, 700) : clock.between(0, 5000));
  }
  await clock.pass(Math.max(0, lastEndMs - clock.nowMs) + 1);
}

/** A node that could not start is started again, as its supervisor would. */
async function settle(cluster: Cluster, size: number) {
  const isSettled = () => {
    if (cluster.failures.length > 0) throw cluster.failures[0];
    const running = cluster.nodes.filter(({ state }) => state === 'starting' || state === 'serving');
    if (running.length < size) cluster.startNode();
    return cluster.serving.length >= size && cluster.isSettled;
  };
  await cluster.clock.until(isSettled, 'every room to be played by its owner', SETTLE_MS);
}
