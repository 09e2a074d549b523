import { sql } from 'kysely';
import {
  isPage,
  joinPages,
  type Opening,
  PAGE,
  type Page,
  parseJson,
  writeOpening,
} from './journal-pages.ts';
import { type Database, lotsOf } from './tables.ts';

// A flush appends a whole shard's pages as one row, since a row for each room would cost a disk page for each.
// They are later filed under their rooms, a shard at a time, so that a room's pages can go when it ends.

/** An id can be used again, as by a rematch that was given up. The secret says which of its rooms is meant. */
export type Discard = [room: string, secretHex: string];

export interface Flush {
  /** These go first, since their ids may be among the openings. */
  discarded: Discard[];
  openings: Opening[];
  faults: [room: string, fault: string | null][];
  /** Each a list of `Page` as JSON, which crosses to the store's thread much faster than the list would. */
  pages: [shard: number, json: string][];
  snapshots: [room: string, timeMs: number, snapshot: Uint8Array][];
}

/** In place of a node's number: a lone server has no lease. */
export const NO_NODE = 0;

export const flush = (db: Database, news: Flush): Promise<void> =>
  db.transaction().execute((tx) => writeFlush(tx, news, NO_NODE));

export const fileShard = (db: Database, shard: number): Promise<void> =>
  db.transaction().execute((tx) => writeFiled(tx, NO_NODE, shard));

export async function writeFlush(
  tx: Database,
  { discarded, openings, faults, pages, snapshots }: Flush,
  owner: number,
): Promise<void> {
  for (const lot of lotsOf(discarded)) await discard(tx, lot, owner);
  for (const lot of lotsOf(openings)) {
    await tx
      .insertInto('live_rooms')
      .values(lot.map((opening) => ({ id: opening.header.id, opening: writeOpening(opening), owner })))
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet((eb) => ({ opening: eb.ref('excluded.opening') }))
          .where('live_rooms.owner', '=', owner),
      )
      .execute();
  }
  for (const [room, fault] of faults)
    await tx.updateTable('live_rooms').set({ fault }).where('id', '=', room).execute();
  const id = sql<number>`(select coalesce(max(id), 0) + 1 from journal where node = ${owner})`;
  for (const [shard, json] of pages)
    await tx.insertInto('journal').values({ node: owner, id, shard, pages: json }).execute();
  for (const lot of lotsOf(snapshots)) {
    // An operator may have called one of them off, which must not fail the others' flush.
    const live = await findOwned(
      tx,
      owner,
      lot.map(([room]) => room),
    );
    const kept = lot.filter(([room]) => live.some(({ id }) => id === room));
    if (kept.length === 0) continue;
    await tx
      .insertInto('room_snapshots')
      .values(kept.map(([room, time_ms, snapshot]) => ({ room, time_ms, snapshot })))
      .onConflict((conflict) =>
        conflict.column('room').doUpdateSet((eb) => ({
          time_ms: eb.ref('excluded.time_ms'),
          snapshot: eb.ref('excluded.snapshot'),
        })),
      )
      .execute();
  }
}

async function discard(tx: Database, rooms: Discard[], owner: number): Promise<void> {
  const owned = await tx
    .selectFrom('live_rooms')
    .select(['id', 'opening'])
    .where(
      'id',
      'in',
      rooms.map(([room]) => room),
    )
    .where('owner', '=', owner)
    // Or a flush and its retry could both find a row, and the slower delete a later room of that id.
    .forUpdate()
    .execute();
  const ids = owned
    .filter(({ id, opening }) => rooms.some(([room, secret]) => room === id && opening.includes(secret)))
    .map(({ id }) => id);
  if (ids.length > 0) await tx.deleteFrom('live_rooms').where('id', 'in', ids).execute();
}

/** Those of these rooms that live on this node. They cannot be deleted before the transaction ends. */
const findOwned = (tx: Database, node: number, ids: string[]): Promise<{ id: string; term: number }[]> =>
  tx
    .selectFrom('live_rooms')
    .select(['id', 'term'])
    .where('id', 'in', ids)
    .where('owner', '=', node)
    .forKeyShare()
    .execute();

/** Files all of a node's pages, a shard at a time. */
export async function fileJournal(tx: Database, node: number): Promise<void> {
  const shards = await tx.selectFrom('journal').select('shard').distinct().where('node', '=', node).execute();
  for (const { shard } of shards) await writeFiled(tx, node, shard);
}

export async function writeFiled(tx: Database, node: number, shard: number): Promise<void> {
  const rows = await tx
    .selectFrom('journal')
    .select(['id', 'pages'])
    .where((eb) => eb.and({ node, shard }))
    .orderBy('id')
    .execute();
  const last = rows.at(-1);
  if (!last?.pages) return;
  // A damaged page leaves a gap, which its room's rebuilding reports. It must not hold up the others.
  const pages = rows.flatMap((row) => parseJson(row.pages)).filter(isPage);
  const byRoom = groupByRoom(pages);
  for (const ids of lotsOf([...byRoom.keys()])) {
    const live = await findOwned(tx, node, ids);
    const filed = live.flatMap(({ id, term }) =>
      joinPages(byRoom.get(id) ?? [])
        .slice(-1)
        .map((page) => ({
          room: id,
          term,
          journal_id: last.id,
          time_ms: page[PAGE.timeMs],
          page: JSON.stringify(page),
        })),
    );
    if (filed.length > 0) await tx.insertInto('room_pages').values(filed).execute();
  }
  await tx
    .deleteFrom('journal')
    .where((eb) => eb.and({ node, shard }))
    .where('id', '<', last.id)
    .execute();
  // The last row stays, empty, to keep the numbering going.
  await tx
    .updateTable('journal')
    .set({ pages: '' })
    .where((eb) => eb.and({ node, id: last.id }))
    .execute();
}

function groupByRoom(pages: Page[]): Map<string, Page[]> {
  const byRoom = new Map<string, Page[]>();
  for (const page of pages) {
    const earlier = byRoom.get(page[PAGE.room]);
    if (earlier) earlier.push(page);
    else byRoom.set(page[PAGE.room], [page]);
  }
  return byRoom;
}
