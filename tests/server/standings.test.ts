import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { migrate } from '../../apps/server/src/store/migrate.ts';
import { openSqlite } from '../../apps/server/src/store/sqlite.ts';
import { storeOn } from '../../apps/server/src/store/store.ts';
import { sketchRun, storeScore } from './stored-runs.fixture.ts';

const DAY_MS = 86_400_000;

async function rowsWrittenByRecoveryAfter(days: number): Promise<number> {
  const db = openSqlite(':memory:');
  await migrate(db);
  const store = storeOn(db);
  const written = async () => (await sql`select total_changes() as count`.execute(db)).rows[0].count;
  for (const player of ['owner', 'guest']) await store.write.createPlayers([player, player, 0]);
  for (let day = 0; day < days; day++)
    await storeScore(store, sketchRun({ players: ['owner'], endedAt: day * DAY_MS }), 'Ada');
  await store.write.setRecoveryCode('owner', 'code');
  const before = await written();
  await store.write.recoverPlayer({ codeHash: 'code', tokenHash: 'new', visitor: 'guest', date: 0 });
  const rows = (await written()) - before;
  await store.close();
  return rows;
}

test('moving to a new device writes no more for a long history than for a short one', async () => {
  expect(await rowsWrittenByRecoveryAfter(30)).toBe(await rowsWrittenByRecoveryAfter(1));
});
