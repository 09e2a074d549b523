import {
  deletePlayer,
  finishInterrupted,
  nameNewcomers,
  recoverPlayer,
  renamePlayer,
  setRecoveryCode,
  signOut,
} from './accounts.ts';
import { forgetOldActions, readRecord, takeAction, undoAction } from './actions.ts';
import { createChallenge, findChallengeDeal, findChallengeOfRun, readChallenge } from './challenges.ts';
import { claimPairings, listEventsToPair, sendToRest } from './event-games.ts';
import { isEventTryHidden, readEventResults } from './event-results.ts';
import {
  actAsHost,
  cleanAwayEvents,
  createEvent,
  findEvents,
  listOwnEvents,
  takeHostRole,
} from './events.ts';
import { cleanAwayGuests, noteVisit } from './guests.ts';
import { fileShard, flush } from './journal.ts';
import { readLeaderboard, readLeaderboardJson, readPastDays } from './leaderboards.ts';
import {
  hasRoomFailed,
  isRoomKnown,
  listLiveRooms,
  packReplay,
  readLiveRooms,
  readPages,
} from './live-rooms.ts';
import { listSanctions } from './moderation.ts';
import { findModerator, revokeModerator, useLink } from './moderators.ts';
import { findRefusedNames, readNameRules } from './name-rules.ts';
import { changeParticipant, findEventFor, findParticipantNames, joinEvent } from './participants.ts';
import { readPlayerChanges } from './player-changes.ts';
import { createPlayers, findPlayerByToken, findPlayers } from './players.ts';
import { probeWrite } from './probe.ts';
import { readProfile, readProfileJson } from './profiles.ts';
import { readProgress } from './progress.ts';
import { readRating } from './ratings.ts';
import { addReport, readOpenReports } from './reports.ts';
import { findReplay, findRun, listRunIds } from './run-summaries.ts';
import { saveRuns } from './runs.ts';
import { readRanks } from './scores.ts';
import { keepSecret } from './secrets.ts';
import { writeSetting } from './settings.ts';
import type { Database } from './tables.ts';
import { readToday } from './today.ts';
import { findTries, spendTries } from './tries.ts';

/** The store's operations. Each lane has a queue of its own, so that a crowd in one does not hold up another. */
export const LANES = {
  /** Short reads that a player waits for. */
  lookups: {
    findChallengeDeal,
    findChallengeOfRun,
    findEventFor,
    findEvents,
    findModerator,
    findParticipantNames,
    findPlayerByToken,
    findPlayers,
    findRun,
    findTries,
    hasRoomFailed,
    isEventTryHidden,
    isRoomKnown,
    readNameRules,
    readPlayerChanges,
    readProgress,
    readRating,
  },
  /** Reads that grow with the length of a run, on a thread of their own. */
  logs: { findRefusedNames, listLiveRooms, listRunIds, packReplay, readLiveRooms, readPages },
  browsing: {
    findReplay,
    listEventsToPair,
    listOwnEvents,
    listSanctions,
    readEventResults,
    readChallenge,
    readLeaderboard,
    readLeaderboardJson,
    readOpenReports,
    readPastDays,
    readProfile,
    readProfileJson,
    readRanks,
    readRecord,
    readToday,
  },
  /** Writes that seals wait for. */
  journal: { flush },
  /** Writes that a new player waits for. */
  arrivals: { createPlayers, keepSecret, spendTries, writeSetting },
  results: { claimPairings, fileShard, saveRuns, sendToRest },
  accounts: {
    actAsHost,
    addReport,
    changeParticipant,
    cleanAwayEvents,
    cleanAwayGuests,
    createChallenge,
    createEvent,
    deletePlayer,
    finishInterrupted,
    forgetOldActions,
    joinEvent,
    nameNewcomers,
    noteVisit,
    probeWrite,
    recoverPlayer,
    renamePlayer,
    revokeModerator,
    setRecoveryCode,
    signOut,
    takeAction,
    takeHostRole,
    undoAction,
    useLink,
  },
};

export type Lane = keyof typeof LANES;

type Bound<Operations> = {
  [Name in keyof Operations]: Operations[Name] extends (db: Database, ...rest: infer Rest) => infer Answer
    ? (...rest: Rest) => Answer
    : never;
};
type In<Name extends Lane> = Bound<(typeof LANES)[Name]>;

export interface Store {
  read: In<'lookups'> & In<'logs'> & In<'browsing'>;
  write: In<'journal'> & In<'arrivals'> & In<'results'> & In<'accounts'>;
  close(): Promise<void>;
}

/** Starts one of a lane's operations when its turn has come, on that lane's connection. */
export type Scheduler = (lane: Lane, operation: (db: Database) => unknown) => unknown;

export function operationsBy(schedule: Scheduler): Omit<Store, 'close'> {
  const bind = <Name extends Lane>(lane: Name): In<Name> =>
    Object.fromEntries(
      Object.entries(LANES[lane]).map(([name, operation]) => [
        name,
        (...rest: unknown[]) => schedule(lane, (db) => operation(db, ...rest)),
      ]),
    ) as In<Name>;
  return {
    read: { ...bind('lookups'), ...bind('logs'), ...bind('browsing') },
    write: { ...bind('journal'), ...bind('arrivals'), ...bind('results'), ...bind('accounts') },
  };
}

/** The store on the calling thread, with no queues. */
export const storeOn = (db: Database): Store => ({
  ...operationsBy((_lane, operation) => operation(db)),
  close: () => db.destroy(),
});
