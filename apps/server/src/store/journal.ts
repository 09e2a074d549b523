import { sql } from 'kysely';
import { type JournaledRoom, mergePages, type Opening, type Page } from './journal-pages.ts';
import { type Database, lotsOf } from './tables.ts';

// A flush appends a whole drawer's pages as one row, since a row for each room would cost a disk page for each.
// Compaction later files them under their rooms, so that a room's pages can go when it ends.
// It takes one drawer at a time, since flushes wait for it.

export interface Flush {
  openings: Opening[];
  /** Each a list of `Page` as JSON, which crosses to the store's thread much faster than the list would. */
  pages: [drawer: number, json: string][];
  discarded: string[];
}

/** In place of a node's number: a lone server has no lease. */
export const NO_NODE = 0;

export const flush = (db: Database, news: Flush): Promise<void> =>
  db.transaction().execute((tx) => writeFlush(tx, news, NO_NODE));

export const compactJournal = (db: Database, drawer?: number): Promise<void> =>
  db.transaction().execute((tx) => fileJournal(tx, NO_NODE, drawer));

export async function writeFlush(
  tx: Database,
  { openings, pages, discarded }: Flush,
  owner: number,
): Promise<void> {
  for (const lot of lotsOf(openings)) {
    await tx
      .insertInto('live_rooms')
      .values(lot.map((opening) => ({ id: opening.header.id, opening: JSON.stringify(opening), owner })))
      .onConflict((conflict) =>
        conflict
          .column('id')
          .doUpdateSet((eb) => ({ opening: eb.ref('excluded.opening') }))
          .where('live_rooms.owner', '=', owner),
      )
      .execute();
  }
  for (const [drawer, json] of pages) await append(tx, owner, drawer, json);
  for (const lot of lotsOf(discarded)) {
    await tx.deleteFrom('live_rooms').where('id', 'in', lot).where('owner', '=', owner).execute();
  }
}

async function append(tx: Database, node: number, drawer: number, pages: string): Promise<void> {
  const id = sql<number>`(select coalesce(max(id), 0) + 1 from journal where node = ${node})`;
  await tx.insertInto('journal').values({ node, id, drawer, pages }).execute();
}

/** Files one drawer's pages, or else all. */
export async function fileJournal(tx: Database, node: number, drawer?: number): Promise<void> {
  // The empty row keeps the numbering going.
  await append(tx, node, drawer ?? 0, '[]');
  const mine = drawer === undefined ? { node } : { node, drawer };
  const rows = await tx
    .selectFrom('journal')
    .selectAll()
    .where((eb) => eb.and(mine))
    .orderBy('id')
    .execute();
  const lastId = rows.at(-1)?.id ?? 0;
  const byRoom = groupByRoom(rows.flatMap(({ pages }): Page[] => JSON.parse(pages)));
  for (const ids of lotsOf([...byRoom.keys()])) {
    const live = await tx
      .selectFrom('live_rooms')
      .select(['id', 'term'])
      .where('id', 'in', ids)
      .where('owner', '=', node)
      .execute();
    const merged = live.flatMap(({ id, term }) => {
      const pages = byRoom.get(id);
      return pages ? [{ room: id, term, journal_id: lastId, page: JSON.stringify(mergePages(pages)) }] : [];
    });
    if (merged.length > 0) await tx.insertInto('room_pages').values(merged).execute();
  }
  await tx
    .deleteFrom('journal')
    .where((eb) => eb.and(mine))
    .where('id', '<', lastId)
    .execute();
}

/** These rooms, or else all, with the pages that have been filed. */
export async function readFiled(db: Database, ids?: string[]): Promise<JournaledRoom[]> {
  const rooms = db.selectFrom('live_rooms').select(['id', 'opening']);
  const pages = db
    .selectFrom('room_pages')
    .select('page')
    .orderBy('room')
    .orderBy('term')
    .orderBy('journal_id');
  const filed = await (ids ? pages.where('room', 'in', ids) : pages).execute();
  const byRoom = groupByRoom(filed.map(({ page }): Page => JSON.parse(page)));
  return (await (ids ? rooms.where('id', 'in', ids) : rooms).execute()).map(({ id, opening }) => ({
    opening: JSON.parse(opening),
    pages: byRoom.get(id) ?? [],
  }));
}

/** Every room of a lone server that has not ended. */
export async function readJournal(db: Database): Promise<JournaledRoom[]> {
  const rooms = await readFiled(db);
  const recent = await db.selectFrom('journal').select('pages').orderBy('id').execute();
  const byRoom = groupByRoom(recent.flatMap(({ pages }): Page[] => JSON.parse(pages)));
  return rooms.map(({ opening, pages }) => ({
    opening,
    pages: pages.concat(byRoom.get(opening.header.id) ?? []),
  }));
}

function groupByRoom(pages: Page[]): Map<string, [Page, ...Page[]]> {
  const byRoom = new Map<string, [Page, ...Page[]]>();
  for (const page of pages) {
    const earlier = byRoom.get(page[0]);
    if (earlier) earlier.push(page);
    else byRoom.set(page[0], [page]);
  }
  return byRoom;
}
