import { DEFAULT_MIGRATION_TABLE, Migrator } from 'kysely';
import { migrations } from '../../../../migrations/index.ts';
import type { Database } from './tables.ts';

/** Brings the tables up to date, all or nothing. A database from a newer release is left as it is. */
export async function migrate(db: Database, { create = true } = {}): Promise<void> {
  const tables = create ? undefined : await db.introspection.getTables({ withInternalKyselyTables: true });
  if (tables?.every(({ name }) => name !== DEFAULT_MIGRATION_TABLE))
    throw new Error("it has none of Hoofbeat's tables");
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrations },
  }).migrateToLatest();
  const isFromNewerRelease = /previously executed migration .* is missing/.test(String(error));
  if (error) throw isFromNewerRelease ? new Error('it was written by a newer release of Hoofbeat') : error;
}
