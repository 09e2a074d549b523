import { sql } from 'kysely';
import { mergePages, type Opening, type Page } from '../rooms/journal.ts';
import { type FinishedRun, insertRun } from './runs.ts';
import { type Database, lotsOf } from './tables.ts';

// A flush appends all its pages as one row, since a row for each room would cost a disk page for each.
// Compaction later files them under their rooms, so that a room's pages can go when it ends.

export interface Flush {
  openings: Opening[];
  pages: Page[];
  finished: FinishedRun[];
  discarded: string[];
}

export async function flush(db: Database, { openings, pages, finished, discarded }: Flush): Promise<void> {
  await db.transaction().execute(async (tx) => {
    for (const lot of lotsOf(openings)) {
      await tx
        .insertInto('live_rooms')
        .values(lot.map((opening) => ({ id: opening.header.id, opening: JSON.stringify(opening) })))
        .onConflict((conflict) =>
          conflict.column('id').doUpdateSet((eb) => ({ opening: eb.ref('excluded.opening') })),
        )
        .execute();
    }
    if (pages.length > 0) await append(tx, pages);
    for (const run of finished) await insertRun(tx, run);
    for (const lot of lotsOf([...discarded, ...finished.map(({ header }) => header.id)])) {
      await tx.deleteFrom('live_rooms').where('id', 'in', lot).execute();
    }
  });
}

async function append(tx: Database, pages: Page[]): Promise<void> {
  const id = sql<number>`(select coalesce(max(id), 0) + 1 from journal)`;
  await tx
    .insertInto('journal')
    .values({ id, pages: JSON.stringify(pages) })
    .execute();
}

export async function compactJournal(db: Database): Promise<void> {
  await db.transaction().execute(async (tx) => {
    // The empty row keeps the numbering going, and writing it first takes the write lock before anything is read.
    await append(tx, []);
    const rows = await tx.selectFrom('journal').selectAll().orderBy('id').execute();
    const lastId = rows.at(-1)?.id ?? 0;
    const byRoom = groupByRoom(rows.flatMap(({ pages }): Page[] => JSON.parse(pages)));
    const live = await tx.selectFrom('live_rooms').select('id').execute();
    const merged = live.flatMap(({ id }) => {
      const pages = byRoom.get(id);
      return pages ? [{ room: id, journal_id: lastId, page: JSON.stringify(mergePages(pages)) }] : [];
    });
    for (const lot of lotsOf(merged)) await tx.insertInto('room_pages').values(lot).execute();
    await tx.deleteFrom('journal').where('id', '<', lastId).execute();
  });
}

/** Every room that has not ended, with its pages in order. */
export async function readJournal(db: Database): Promise<{ opening: Opening; pages: Page[] }[]> {
  const rooms = await db.selectFrom('live_rooms').selectAll().execute();
  const filed = await db
    .selectFrom('room_pages')
    .select('page')
    .orderBy('room')
    .orderBy('journal_id')
    .execute();
  const recent = await db.selectFrom('journal').select('pages').orderBy('id').execute();
  const byRoom = groupByRoom([
    ...filed.map(({ page }): Page => JSON.parse(page)),
    ...recent.flatMap(({ pages }): Page[] => JSON.parse(pages)),
  ]);
  return rooms.map(({ id, opening }) => ({ opening: JSON.parse(opening), pages: byRoom.get(id) ?? [] }));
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
