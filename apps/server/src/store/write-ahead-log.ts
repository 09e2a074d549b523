import { setTimeout as sleep } from 'node:timers/promises';
import { SqliteIntrospector, sql } from 'kysely';
import { BUSY_MS } from './sqlite.ts';
import type { Database } from './tables.ts';

/** How long one try waits for readers, while it holds up every write. */
const READERS_MS = 20;
const RETRY_AFTER_MS = 100;
const MOST_TRIES = 10;

/** Callers share what is under way, or a crowd's tries would add up. */
const emptyings = new WeakMap<Database, Promise<void>>();

/**
 * SQLite's write-ahead log keeps pages as they were before a name was deleted or replaced.
 * It cannot be emptied during a long read such as a backup, and is then left for a later call.
 */
export async function emptyWriteAheadLog(db: Database): Promise<void> {
  if (!(db.introspection instanceof SqliteIntrospector)) return;
  if (!emptyings.has(db))
    emptyings.set(
      db,
      keepTrying(db).finally(() => emptyings.delete(db)),
    );
  await emptyings.get(db);
}

async function keepTrying(db: Database): Promise<void> {
  for (let tries = 1; !(await tryEmptying(db)) && tries < MOST_TRIES; tries++) await sleep(RETRY_AFTER_MS);
}

const tryEmptying = (db: Database): Promise<boolean> =>
  db.connection().execute(async (connection) => {
    const waitUpTo = (ms: number) => sql`pragma busy_timeout = ${sql.lit(ms)}`.execute(connection);
    await waitUpTo(READERS_MS);
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`
      .execute(connection)
      .finally(() => waitUpTo(BUSY_MS));
    return rows[0]?.busy === 0;
  });
