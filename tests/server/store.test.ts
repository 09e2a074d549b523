import { migrate } from '../../apps/server/src/store/migrate.ts';
import { openSqlite } from '../../apps/server/src/store/sqlite.ts';
import { testStoreContract } from './store-contract.fixture.ts';

testStoreContract(async () => {
  const db = openSqlite(':memory:');
  await migrate(db);
  return db;
});
