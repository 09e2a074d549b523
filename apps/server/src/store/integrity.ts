import Sqlite from 'better-sqlite3';
import { existingDatabaseIn } from './open.ts';

const MOST_FAULTS = 5;
/** The logs of live rooms. SQLite does not look inside a value, and these have no checksum as a replay has. */
const JSON_COLUMNS = {
  live_rooms: 'opening',
  // A shard's last row stays, empty, once its pages are filed.
  journal: "iif(pages = '', '[]', pages)",
  room_pages: 'page',
};

/** Reads every page of a data folder's database, without changing it, and throws if any is damaged. */
export function checkIntegrity(dataDir: string): void {
  const file = existingDatabaseIn(dataDir);
  const faults = faultsIn(file).slice(0, MOST_FAULTS);
  if (faults.length > 0) throw new Error(`${file} is damaged: ${faults.join('; ')}.`);
}

function faultsIn(file: string): string[] {
  const sqlite = new Sqlite(file, { readonly: true });
  const faults: string[] = [];
  const collect = (query: string): void => {
    for (const fault of sqlite.prepare<[], string>(query).pluck().iterate())
      faults.push(...fault.split('\n'));
  };
  try {
    collect(`pragma integrity_check(${MOST_FAULTS})`);
    collect(`select distinct 'a row of ' || "table" || ' has lost its row of ' || parent
      from pragma_foreign_key_check`);
    const tables = sqlite.prepare('select name from sqlite_schema').pluck().all();
    for (const [table, column] of Object.entries(JSON_COLUMNS))
      if (tables.includes(table))
        collect(
          `select distinct 'a row of ${table} is unreadable' from ${table} where not json_valid(${column})`,
        );
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (!/^SQLITE_(CORRUPT|NOTADB)/.test(code ?? '')) throw new Error(`Cannot read ${file}: ${message}.`);
    faults.push(message);
  } finally {
    sqlite.close();
  }
  return faults.filter((line) => line !== 'ok' && !line.startsWith('***'));
}
