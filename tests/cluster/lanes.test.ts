import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { operationsOn } from '../../apps/server/src/cluster/operations.ts';
import { openPostgres } from '../../apps/server/src/store/postgres.ts';
import { changeStandings } from '../../apps/server/src/store/transactions.ts';
import { NO_NEWS, sketchOpening } from '../server/journal-contract.fixture.ts';
import { testPlayersContract } from '../server/players-contract.fixture.ts';
import { sketchRun } from '../server/stored-runs.fixture.ts';
import { query, startPostgres } from './postgres.fixture.ts';

/** Longer than a connection may take to be made. */
const HELD_UP_MS = 5500;

const postgres = await startPostgres();
afterAll(postgres.stop);

describe("the players' contract", () =>
  testPlayersContract(async () => openPostgres(await postgres.newDatabase())));

test('a crowd that is held up keeps nobody from a seat or a seal, and is answered in the end', async () => {
  const url = await postgres.newDatabase();
  const [db, node] = [await openPostgres(url), operationsOn(url)];
  onTestFinished(() => Promise.all([db.destroy(), node.close()]));
  await node.takeLease('http://node');
  await node.createPlayers(['ada', 'ada', 0]);
  let crowd: Promise<unknown>;
  await changeStandings(db, async (tx) => {
    await sql`lock table bot_records`.execute(tx);
    const asked = Array.from({ length: 30 }, (_, n) => [
      node.readProfile('ada', { offset: 0, limit: 100 }),
      node.renamePlayer('ada', `Ada ${n}`),
      node.saveRuns([sketchRun({ players: ['ada'] })]),
    ]);
    crowd = Promise.all(asked.flat());
    await node.createPlayers(['bo', 'bo', 0]);
    expect(await node.findPlayerByToken('bo')).toMatchObject({ id: 'bo' });
    expect(await node.claimRoom(sketchOpening('room', 'bo'))).toBe(true);
    await node.flush(NO_NEWS);
    await sleep(HELD_UP_MS);
  });
  await crowd;
  expect(await node.readProfile('ada', { offset: 0, limit: 0 })).toMatchObject({ totalRuns: 30 });
});

test('a read that gets no answer leaves neither its connection in use nor its statement running', async () => {
  const url = await postgres.newDatabase();
  const [db, node] = [await openPostgres(url), operationsOn(url)];
  await node.readPages('room');
  const [{ pid }] = await query(
    url,
    `select pid from pg_stat_activity where query like 'select "room_pages"%'`,
  );
  // As silent as a connection that a failover or a firewall has dropped.
  process.kill(pid, 'SIGSTOP');
  onTestFinished(async () => {
    process.kill(pid, 'SIGCONT');
    await Promise.all([db.destroy(), node.close()]);
  });
  await db.transaction().execute(async (tx) => {
    await sql`lock table runs`.execute(tx);
    await Promise.all(
      [node.readPages('room'), node.findRun('run')].map((read) => expect(read).rejects.toThrow('timeout')),
    );
    expect(await node.readPages('room')).toEqual([]);
    await expect.poll(() => query(url, 'select from pg_locks where not granted')).toEqual([]);
  });
});
