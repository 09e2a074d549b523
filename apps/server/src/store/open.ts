import { existsSync, statSync } from 'node:fs';
import { migrate } from './migrate.ts';
import { databaseFileIn, openSqlite } from './sqlite.ts';
import type { Database } from './tables.ts';

export function existingDatabaseIn(dataDir: string): string {
  const file = databaseFileIn(dataDir);
  if (!existsSync(file)) throw new Error(`There is no database at ${file}. Name its folder with --data.`);
  // SQLite would take it for a new database.
  if (statSync(file).size === 0) throw new Error(`${file} is empty.`);
  return file;
}

/** Opens a data folder's database and brings it up to date. Only the server may `create` one. */
export async function openDatabase(dataDir: string, { create = false } = {}): Promise<Database> {
  const file = create ? databaseFileIn(dataDir) : existingDatabaseIn(dataDir);
  let db: Database | undefined;
  try {
    db = openSqlite(file);
    await migrate(db, { create });
    return db;
  } catch (error) {
    await db?.destroy();
    throw new Error(`Cannot open ${file}: ${(error as Error).message}.`);
  }
}
