import { openDatabase } from '../store/open.ts';
import type { Database } from '../store/tables.ts';

/** Where an operator's command finds the database. A URL goes before a folder. */
export interface Location {
  data: string;
  databaseUrl?: string;
}

export async function openDatabaseAt({ data, databaseUrl }: Location): Promise<Database> {
  if (databaseUrl === undefined) return openDatabase(data);
  return (await import('../store/postgres.ts')).openPostgres(databaseUrl, { create: false });
}
