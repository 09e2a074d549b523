import { existsSync } from 'node:fs';
import { migrate } from './migrate.ts';
import { databaseFileIn, openSqlite } from './sqlite.ts';
import type { Database } from './tables.ts';

export function existingDatabaseIn(dataDir: string): string {
  const file = databaseFileIn(dataDir);
  if (existsSync(file)) return file;
  throw new Error(`There is no database at ${file}. Name its folder with --data.`);
}

/** Where an operator's command finds the database. A URL goes before a folder. */
export interface Location {
  data: string;
  databaseUrl?: string;
}

export async function openDatabaseAt({ data, databaseUrl }: Location): Promise<Database> {
  if (databaseUrl === undefined) return openDatabase(data);
  return (await import('../cluster/postgres.ts')).openPostgres(databaseUrl);
}

/** Opens a data folder's database and brings it up to date. Only the server may `create` one. */
export async function openDatabase(dataDir: string, { create = false } = {}): Promise<Database> {
  const file = create ? databaseFileIn(dataDir) : existingDatabaseIn(dataDir);
  let db: Database | undefined;
  try {
    db = openSqlite(file);
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy();
    throw new Error(`Cannot open ${file}: ${(error as Error).message}.`);
  }
}
