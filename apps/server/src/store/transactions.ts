import { SqliteIntrospector, sql } from 'kysely';
import type { Database } from './tables.ts';

/**
 * Makes transactions take turns across all processes, and gives this turn's number.
 * It comes before their first read: on SQLite it takes the write lock, and on PostgreSQL the row's.
 */
export async function takeLock(tx: Database, name: 'standings' | 'nodes'): Promise<number> {
  const { turns } = await tx
    .updateTable('locks')
    .set((eb) => ({ turns: eb('turns', '+', 1) }))
    .where('name', '=', name)
    .returning('turns')
    .executeTakeFirstOrThrow();
  return turns;
}

/** On PostgreSQL those who ask are served in order, so that sharers never starve the others. SQLite has one writer. */
async function lockStandings(tx: Database, mode: 'alone' | 'shared'): Promise<void> {
  if (tx.introspection instanceof SqliteIntrospector) return;
  const lock = mode === 'alone' ? sql`pg_advisory_xact_lock` : sql`pg_advisory_xact_lock_shared`;
  // Keys of two numbers are apart from the quick matches' and the migrations'.
  await sql`select ${lock}(0, 0)`.execute(tx);
}

/** For all that changes who owns scores and ratings, or whether they are shown. It holds the standings lock alone. */
export const changeStandings = <Answer>(
  db: Database,
  work: (tx: Database) => Promise<Answer>,
): Promise<Answer> =>
  db.transaction().execute(async (tx) => {
    await lockStandings(tx, 'alone');
    await takeLock(tx, 'standings');
    return work(tx);
  });

/** For storing runs, tries and pairings, which several nodes do at once. Each must lock its players first. */
export const shareStandings = (tx: Database): Promise<void> => lockStandings(tx, 'shared');

export const besideOthers = <Answer>(
  db: Database,
  work: (tx: Database) => Promise<Answer>,
): Promise<Answer> =>
  db.transaction().execute(async (tx) => {
    await shareStandings(tx);
    return work(tx);
  });

/** Rows that several transactions lock must be locked in one order, or each may wait for the other. */
export async function lockPlayers(tx: Database, ids: string[]): Promise<void> {
  if (ids.length === 0) return;
  await tx
    .selectFrom('players')
    .select('id')
    .where('id', 'in', [...new Set(ids)])
    .orderBy('id')
    .forNoKeyUpdate()
    .execute();
}

/** Several reads that all see the same moment. */
export const inSnapshot = <Answer>(db: Database, work: (tx: Database) => Promise<Answer>): Promise<Answer> =>
  db.transaction().setIsolationLevel('repeatable read').execute(work);
