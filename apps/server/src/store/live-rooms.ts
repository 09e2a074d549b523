import { deflateRawSync } from 'node:zlib';
import type { Header, Result } from '@hoofbeat/shared/engine/log.ts';
import { replayDigest } from '@hoofbeat/shared/engine/replay.ts';
import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import type { BaseState } from '@hoofbeat/shared/engine/rules.ts';
import { entryOf, joinPages, PAGE, type Page, readPage, secretOf } from './journal-pages.ts';
import type { Database } from './tables.ts';

// Reading the journal back, as far as it is filed, and keeping track of the rooms that cannot go on.

const ROOMS_PER_BATCH = 100;

/** As text, which crosses to the rooms' thread faster, and where damage to one room stops no other. */
export interface JournaledRoom {
  id: string;
  opening: string;
  fault: string | null;
  snapshot: Uint8Array | null;
  /** Those that reach the snapshot or lie after it. Without a snapshot, none. */
  pages: string[];
}

/** A batch of the ids of all live rooms, in order. */
export async function listLiveRooms(db: Database, after: string): Promise<string[]> {
  const rooms = await db
    .selectFrom('live_rooms')
    .select('id')
    .where('id', '>', after)
    .orderBy('id')
    .limit(ROOMS_PER_BATCH)
    .execute();
  return rooms.map(({ id }) => id);
}

const pagesInOrder = (db: Database) =>
  db.selectFrom('room_pages').select(['room_pages.room', 'page']).orderBy('term').orderBy('journal_id');

export async function readLiveRooms(db: Database, ids: string[]): Promise<JournaledRoom[]> {
  const rooms = await db
    .selectFrom('live_rooms')
    .leftJoin('room_snapshots', 'room', 'id')
    .select(['id', 'opening', 'fault', 'snapshot'])
    .where('id', 'in', ids)
    .orderBy('id')
    .execute();
  const pages = await pagesInOrder(db)
    .innerJoin('room_snapshots', 'room_snapshots.room', 'room_pages.room')
    .where('room_snapshots.room', 'in', ids)
    .whereRef('room_pages.time_ms', '>=', 'room_snapshots.time_ms')
    .execute();
  return rooms.map((room) => ({
    ...room,
    pages: pages.filter((page) => page.room === room.id).map(({ page }) => page),
  }));
}

export async function readPages(db: Database, room: string): Promise<string[]> {
  return (await pagesInOrder(db).where('room', '=', room).execute()).map(({ page }) => page);
}

/** A run that has ended, with as much of its log as its room still holds. */
export interface ReplayDraft {
  header: Header;
  secretHex: string;
  tail: Page;
  state: BaseState;
  /** The rules' own. */
  result: Result;
}

/** The replay file, or undefined if the filed pages do not reach the tail. */
export async function packReplay(
  db: Database,
  { header, secretHex, tail, state, result }: ReplayDraft,
): Promise<Uint8Array | undefined> {
  const isWhole = (page: Page): boolean => page[PAGE.firstEntry] === 0 && page[PAGE.firstSample] === 0;
  const filed = isWhole(tail) ? [] : (await readPages(db, header.id)).map(readPage);
  const log = joinPages([...filed, tail]).at(-1);
  if (!log || !isWhole(log)) return undefined;
  const entries = log[PAGE.entries].map(entryOf);
  const digest = replayDigest(header, { state }, entries);
  const secret = secretOf({ secretHex });
  return writeReplay({ header, secret, entries, samples: log[PAGE.samples], result, digest }, deflateRawSync);
}

const failedRooms = (db: Database) =>
  db.selectFrom('live_rooms').select(['id', 'fault']).where('fault', 'is not', null);

export const hasRoomFailed = async (db: Database, room: string): Promise<boolean> =>
  (await failedRooms(db).where('id', '=', room).executeTakeFirst()) !== undefined;

/** Whether a room, live anywhere or finished, has this id. */
export async function isRoomKnown(db: Database, id: string): Promise<boolean> {
  const idIn = (table: 'live_rooms' | 'runs') => db.selectFrom(table).select('id').where('id', '=', id);
  return (await idIn('live_rooms').unionAll(idIn('runs')).executeTakeFirst()) !== undefined;
}

export const listFailedRooms = (db: Database): Promise<{ id: string; fault: string | null }[]> =>
  failedRooms(db).orderBy('id').execute();

/** Drops a failed room with all that it had played. False if there is no such room. */
export async function callOffRoom(db: Database, room: string): Promise<boolean> {
  const gone = db.deleteFrom('live_rooms').where('id', '=', room).where('fault', 'is not', null);
  return (await gone.executeTakeFirstOrThrow()).numDeletedRows > 0;
}
