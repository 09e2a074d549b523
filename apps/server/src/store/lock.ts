import { chmodSync, closeSync, existsSync, mkdirSync, openSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { databaseFileIn } from './sqlite.ts';

/** Long enough for a server that has just been told to stop. */
const WAIT_MS = 2000;

const CAUSES: Record<string, string> = {
  SQLITE_BUSY: 'another Hoofbeat server is using it',
  SQLITE_NOTADB: 'its server.lock is damaged. Delete that file while no server is running',
};

/**
 * Keeps a second server out of a data folder, where both would rebuild the same rooms, and other users out of its
 * files. SQLite's lock is the system's, so it goes with the process however that ends.
 */
export function lockDataDir(dataDir: string): () => void {
  const file = join(dataDir, 'server.lock');
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    // SQLite would open a file that it may not write as read-only, and then lock nobody out.
    openToWrite(file);
    const lock = new Sqlite(file, { timeout: WAIT_MS });
    lock.exec('pragma journal_mode = memory; begin exclusive');
    keepToOwner(dataDir, file);
    return () => lock.close();
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const advice = /^(EACCES|EPERM)$/.test(code)
      ? '. Run Hoofbeat as the owner of the folder and all its files'
      : '';
    throw new Error(`Cannot use ${dataDir}: ${CAUSES[code] ?? message}${advice}.`);
  }
}

const openToWrite = (file: string): void => closeSync(openSync(file, 'a', 0o600));

/** A folder that holds other things too, or is another user's, is left as it is. */
function keepToOwner(dataDir: string, lockFile: string): void {
  const database = databaseFileIn(dataDir);
  // SQLite gives its other files the mode of this one.
  openToWrite(database);
  const files = [lockFile, database, `${database}-wal`, `${database}-shm`].filter(existsSync);
  for (const file of files) chmodSync(file, 0o600);
  if (readdirSync(dataDir).length === files.length && statSync(dataDir).uid === process.getuid?.())
    chmodSync(dataDir, 0o700);
}
