import { sql } from 'kysely';
import { fileJournal, NO_NODE } from '../store/journal.ts';
import { lockDataDir } from '../store/lock.ts';
import { existingDatabaseIn, openDatabase } from '../store/open.ts';
import { openPostgres } from '../store/postgres.ts';
import { type Database, ROWS_PER_STATEMENT, type Tables } from '../store/tables.ts';

type Table = keyof Tables;

/** Every table, after those that it refers to. A database that nobody has played on has rows in the `set-up` ones. */
const TABLES: Record<Table, 'set-up' | 'data'> = {
  secrets: 'set-up',
  settings: 'set-up',
  locks: 'set-up',
  rule_fingerprints: 'set-up',
  nodes: 'data',
  players: 'data',
  player_changes: 'data',
  tokens: 'data',
  merged_players: 'data',
  live_rooms: 'data',
  journal: 'data',
  room_pages: 'data',
  room_snapshots: 'data',
  runs: 'data',
  run_seats: 'data',
  run_counts: 'data',
  bot_records: 'data',
  progress: 'data',
  ratings: 'data',
  scores: 'data',
  tries: 'data',
  challenges: 'data',
  streaks: 'data',
  events: 'data',
  participants: 'data',
  standings: 'data',
  rank_counts: 'data',
  blocked_names: 'data',
  moderators: 'data',
  actions: 'data',
  reports: 'data',
};
const tables = Object.keys(TABLES) as Table[];

/** Copies a data folder into an empty database, all or nothing, and gives each table's number of rows. */
export async function copyToPostgres(dataDir: string, url: string): Promise<Map<Table, number>> {
  existingDatabaseIn(dataDir);
  // What a server stored during the copy would be left behind.
  const unlock = lockDataDir(dataDir);
  let source: Database | undefined;
  let target: Database | undefined;
  try {
    source = await openDatabase(dataDir);
    target = await openPostgres(url);
    return await target.transaction().execute(copyFrom(source));
  } finally {
    await target?.destroy();
    await source?.destroy();
    unlock();
  }
}

const copyFrom = (source: Database) => async (tx: Database) => {
  await requireEmpty(tx);
  const counts = new Map<Table, number>();
  for (const table of tables) {
    await tx.deleteFrom(table).execute();
    counts.set(table, await copyTable(source, tx, table));
  }
  // The live runs become orphans like any other, for the first nodes to adopt.
  await fileJournal(tx, NO_NODE);
  await tx.updateTable('live_rooms').set({ owner: null }).execute();
  await sql`analyze ${sql.join(tables.map(sql.table))}`.execute(tx);
  return counts;
};

async function requireEmpty(tx: Database): Promise<void> {
  await sql`lock table ${sql.join(tables.map(sql.table))} in exclusive mode`.execute(tx);
  for (const table of tables.filter((name) => TABLES[name] === 'data')) {
    if (await tx.selectFrom(table).selectAll().limit(1).executeTakeFirst())
      throw new Error(`The database at DATABASE_URL is not empty: it has ${table}. Copy into a new one.`);
  }
}

async function copyTable(source: Database, tx: Database, table: Table): Promise<number> {
  for (let [after, count] = [0, 0]; ; ) {
    const { rows } = await sql<{ position: number }>`select rowid as position, * from ${sql.table(table)}
      where rowid > ${after} order by rowid limit ${ROWS_PER_STATEMENT}`.execute(source);
    const last = rows.at(-1);
    if (!last) return count;
    await tx
      .insertInto(table)
      .values(rows.map(({ position, ...row }) => row as Tables[Table]))
      .execute();
    after = last.position;
    count += rows.length;
  }
}
