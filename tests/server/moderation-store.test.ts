import { migrate } from '../../apps/server/src/store/migrate.ts';
import { openSqlite } from '../../apps/server/src/store/sqlite.ts';
import { testModerationContract } from './moderation-contract.fixture.ts';

testModerationContract(async () => {
  const db = openSqlite(':memory:');
  await migrate(db);
  return db;
});
