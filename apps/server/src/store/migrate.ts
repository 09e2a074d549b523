import { Migrator } from 'kysely';
import { migrations } from '../../../../migrations/index.ts';
import type { Database } from './tables.ts';

/** Brings the tables up to date, all or nothing. A database from a newer release is left as it is. */
export async function migrate(db: Database): Promise<void> {
  const { error } = await db.transaction().execute(async (tx) => {
    const outcome = await new Migrator({
      db: tx,
      provider: { getMigrations: async () => migrations },
    }).migrateToLatest();
    if (outcome.error && !isFromNewerRelease(outcome.error)) throw outcome.error;
    return outcome;
  });
  if (error) throw new Error('it was written by a newer release of Hoofbeat');
}

const isFromNewerRelease = (error: unknown): boolean =>
  /previously executed migration .* is missing/.test(String(error));
