import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { existingDatabaseIn } from './open.ts';

/** Copies a data folder's database as of one moment, without migrating it or holding up its server. */
export function backUp(dataDir: string, file: string): void {
  const source = existingDatabaseIn(dataDir);
  if (existsSync(file)) throw new Error(`${file} exists already. Name a new file, or move that one away.`);
  // The copy takes its name only once it is whole.
  const partial = `${file}.${process.pid}.partial`;
  const sqlite = new Sqlite(source, { readonly: true });
  try {
    mkdirSync(dirname(file), { recursive: true });
    // It holds the secrets of live rooms and of dailies to come.
    writeFileSync(partial, '', { mode: 0o600 });
    // SQLite's page-by-page backup starts over at every write, and a busy server is always writing.
    sqlite.pragma('synchronous = FULL');
    sqlite.prepare('vacuum into ?').run(partial);
    renameSync(partial, file);
  } catch (error) {
    if (existsSync(partial)) rmSync(partial);
    throw new Error(`Cannot copy ${source} to ${file}: ${(error as Error).message}.`);
  } finally {
    sqlite.close();
  }
}
