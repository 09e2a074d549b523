import type { Database } from './tables.ts';

/**
 * Makes the transactions that change scores, ratings or who owns them take turns, across all processes.
 * It comes before their first read: on SQLite it takes the write lock, and on PostgreSQL the row's.
 */
export async function lockStandings(tx: Database): Promise<void> {
  await tx
    .updateTable('locks')
    .set((eb) => ({ turns: eb('turns', '+', 1) }))
    .where('name', '=', 'standings')
    .execute();
}

export const changeStandings = <Answer>(
  db: Database,
  work: (tx: Database) => Promise<Answer>,
): Promise<Answer> =>
  db.transaction().execute(async (tx) => {
    await lockStandings(tx);
    return work(tx);
  });

/** Several reads that all see the same moment. */
export const inSnapshot = <Answer>(db: Database, work: (tx: Database) => Promise<Answer>): Promise<Answer> =>
  db.transaction().setIsolationLevel('repeatable read').execute(work);
