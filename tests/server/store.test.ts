import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { migrate } from '../../apps/server/src/store/migrate.ts';
import { openSqlite } from '../../apps/server/src/store/sqlite.ts';
import { operationsBy, storeOn } from '../../apps/server/src/store/store.ts';
import { inTurns } from '../../apps/server/src/store/turns.ts';
import { testEventsContract } from './events-contract.fixture.ts';
import { NO_NEWS } from './journal-contract.fixture.ts';
import { testPlayersContract } from './players-contract.fixture.ts';
import { testProgramsContract } from './programs-contract.fixture.ts';
import { testProgressContract } from './progress-contract.fixture.ts';
import { testStoreContract } from './store-contract.fixture.ts';
import { sketchRun, storeRuns } from './stored-runs.fixture.ts';
import { testTriesContract } from './tries-contract.fixture.ts';

async function open() {
  const db = openSqlite(':memory:');
  await migrate(db);
  return db;
}

testStoreContract(open);
testPlayersContract(open);
testProgramsContract(open);
testProgressContract(open);
testTriesContract(open);
testEventsContract(open);

test('a full disk is named as the cause, and the store goes on once there is room', async () => {
  const db = await open();
  const store = storeOn(db);
  await store.write.createPlayers(['ada', 'ada', 0]);
  const run = { ...sketchRun({ players: ['ada'] }), file: new Uint8Array(100_000) };
  await sql`pragma max_page_count = 1`.execute(db);
  const append = db.transaction().execute((tx) =>
    tx
      .insertInto('secrets')
      .values({ name: 'long', value: 'x'.repeat(100_000) })
      .execute(),
  );
  await expect(append).rejects.toThrow('disk is full');
  await expect(storeRuns(store, run)).rejects.toThrow('disk is full');
  await sql`pragma max_page_count = 1000`.execute(db);
  await storeRuns(store, run);
  expect(await store.read.findRun(run.header.id)).toBeDefined();
});

test('a seat and a seal pass a crowd that asked first', async () => {
  const { read, write } = operationsBy(inTurns(await open()));
  await write.createPlayers(['ada', 'ada', 0]);
  let served = 0;
  const crowd = Array.from({ length: 100 }, (_, n) => [
    read.readProfile('ada', { offset: 0, limit: 100 }),
    write.renamePlayer('ada', `Ada ${n}`),
    write.saveRuns([sketchRun({ players: ['ada'] })]),
  ]).flatMap((asked) => asked.map((answer) => answer.then(() => served++)));
  await crowd[0];
  await write.createPlayers(['bo', 'bo', 0]);
  await read.findPlayerByToken('bo');
  await write.flush(NO_NEWS);
  expect(served).toBeLessThan(10);
  await Promise.all(crowd);
});
