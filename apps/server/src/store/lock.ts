import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';

/**
 * Keeps a second server out of a data folder, where both would rebuild the same rooms.
 * SQLite's lock is the system's, so it goes with the process however that ends.
 */
export function lockDataDir(dataDir: string): () => void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    const lock = new Sqlite(join(dataDir, 'server.lock'), { timeout: 0 });
    lock.exec('pragma journal_mode = memory; begin exclusive');
    return () => lock.close();
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    throw new Error(
      `Cannot use ${dataDir}: ${code === 'SQLITE_BUSY' ? 'another Hoofbeat server is using it' : message}.`,
    );
  }
}
