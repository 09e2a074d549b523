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

/** For all that changes scores, ratings, who owns them or whether they are shown. */
export const changeStandings = <Answer>(
  db: Database,
  work: (tx: Database) => Promise<Answer>,
): Promise<Answer> =>
  db.transaction().execute(async (tx) => {
    await takeLock(tx, 'standings');
    return work(tx);
  });

/** Several reads that all see the same moment. */
export const inSnapshot = <Answer>(db: Database, work: (tx: Database) => Promise<Answer>): Promise<Answer> =>
  db.transaction().setIsolationLevel('repeatable read').execute(work);
