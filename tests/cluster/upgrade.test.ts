import { Migrator } from 'kysely';
import { afterAll } from 'vitest';
import { connect } from '../../apps/server/src/store/postgres.ts';
import { databaseFileIn, openSqlite } from '../../apps/server/src/store/sqlite.ts';
import { migrations } from '../../migrations/index.ts';
import { startServer } from '../server/server.fixture.ts';
import { releasedDataDir, testUpgrade } from '../server/upgrade.fixture.ts';
import { startPostgres } from './postgres.fixture.ts';

const TABLES =
  'secrets players tokens merged_players live_rooms journal room_pages runs run_seats bot_records ratings scores standings rank_counts';

/** The release's tables and rows, with its live rooms on a node that has died. */
async function writeAsReleased(url: string, dataDir: string) {
  const [source, target] = [openSqlite(databaseFileIn(dataDir)), connect(url)];
  await new Migrator({ db: target, provider: { getMigrations: async () => migrations } }).migrateTo(
    '001-arcade',
  );
  for (const table of TABLES.split(' ')) {
    const rows = await source.selectFrom(table).selectAll().execute();
    await target.insertInto(table).values(rows).execute();
  }
  await target.updateTable('locks').set({ turns: 1 }).execute();
  await target.insertInto('nodes').values({ id: 1, url: 'http://127.0.0.1:1', expires_at: 0 }).execute();
  await target.updateTable('live_rooms').set({ owner: 1 }).execute();
  await target.updateTable('journal').set({ node: 1 }).execute();
  await Promise.all([source.destroy(), target.destroy()]);
}

const postgres = await startPostgres();
const [url, dataDir] = [await postgres.newDatabase(), releasedDataDir()];
await writeAsReleased(url, dataDir);
const server = await startServer({ dataDir, env: { DATABASE_URL: url } });
afterAll(async () => {
  await server.stop();
  await postgres.stop();
});

testUpgrade(server.url, ['--database-url', url]);
