import { cleanAwayGuests, deletePlayer, recoverPlayer, setRecoveryCode } from './accounts.ts';
import { compactJournal, flush, readJournal } from './journal.ts';
import { readLeaderboard, readPastDays } from './leaderboards.ts';
import { createPlayer, findPlayerByToken, renamePlayer } from './players.ts';
import { readProfile } from './profiles.ts';
import { findReplay, findRun, listRunIds, saveRuns } from './runs.ts';
import { submitScore } from './scores.ts';
import { keepSecret } from './secrets.ts';
import type { Database } from './tables.ts';

// Reads and writes have a connection each, so that no read waits behind a blocked write.
const reads = {
  findPlayerByToken,
  findReplay,
  findRun,
  listRunIds,
  readLeaderboard,
  readPastDays,
  readProfile,
};
const writes = {
  cleanAwayGuests,
  compactJournal,
  createPlayer,
  deletePlayer,
  flush,
  keepSecret,
  readJournal,
  recoverPlayer,
  renamePlayer,
  saveRuns,
  setRecoveryCode,
  submitScore,
};

type Bound<Operations> = {
  [Name in keyof Operations]: Operations[Name] extends (db: Database, ...rest: infer Rest) => infer Answer
    ? (...rest: Rest) => Answer
    : never;
};

export interface Store {
  read: Bound<typeof reads>;
  write: Bound<typeof writes>;
  close(): Promise<void>;
}

/** The store on the calling thread. */
export function storeOn(db: Database): Store {
  return { read: bind(reads, db), write: bind(writes, db), close: () => db.destroy() };
}

function bind<Operations extends Record<string, (db: Database, ...rest: never[]) => unknown>>(
  operations: Operations,
  db: Database,
): Bound<Operations> {
  const bound = Object.entries(operations).map(([name, operation]) => [name, operation.bind(undefined, db)]);
  return Object.fromEntries(bound);
}
