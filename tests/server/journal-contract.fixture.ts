import { expect, test } from 'vitest';
import { joinPages, type Opening, type Page, readPage } from '../../apps/server/src/store/journal-pages.ts';
import { callOffRoom, listFailedRooms } from '../../apps/server/src/store/live-rooms.ts';
import { sketchRun } from './stored-runs.fixture.ts';

export const SECRET = '00'.repeat(16);
export const NO_NEWS = { discarded: [], openings: [], faults: [], pages: [], snapshots: [] };

export function sketchOpening(id: string, player = 'ada'): Opening {
  const { header, occupants } = sketchRun({ players: [player], id });
  return { header, occupants, secretHex: SECRET, meeting: null, opener: player, started: false };
}

/** A room's n-th page, whose one commit is n. */
export const pageOf = (room: string, n: number): Page => [room, n + 1, 0, [n], n, [[n, 0, n]], 0, []];

export const commitsIn = (pages: string[]) =>
  joinPages(pages.map(readPage)).flatMap((page) => page[5].map(([, , commit]) => commit));

const newsOf = (...pages: Page[]) => ({ ...NO_NEWS, pages: [[0, JSON.stringify(pages)]] });

/** What the journal must do on every engine. */
export function testJournalContract(newStore): void {
  test('the journal gives each live room its pages in order, across filings and repeats', async () => {
    const { read, write } = await newStore();
    const ids = ['kept', 'dropped', 'ended'];
    await write.flush({ ...NO_NEWS, openings: ids.map((id) => sketchOpening(id)) });
    for (let n = 0; n < 25; n++) {
      const news = newsOf(...ids.map((id) => pageOf(id, n)));
      await write.flush(news);
      if (n % 2 === 1) await write.fileShard(n % 3);
      if (n % 3 === 0) await write.flush(news);
    }
    await write.flush({
      ...NO_NEWS,
      discarded: [
        ['dropped', SECRET],
        ['kept', 'ff'.repeat(16)],
      ],
    });
    await write.saveRuns([sketchRun({ players: ['ada'], id: 'ended' })]);
    await write.fileShard(0);
    expect(await read.listLiveRooms('')).toEqual(['kept']);
    expect(commitsIn(await read.readPages('kept'))).toEqual([...Array(25).keys()]);
  });

  test('a room comes back with its snapshot, and only the pages from there on', async () => {
    const { read, write } = await newStore();
    await write.flush({ ...NO_NEWS, openings: [sketchOpening('room')] });
    for (let n = 0; n < 9; n++) {
      const snapshots = n % 3 === 0 ? [['room', n + 1, Uint8Array.of(n, 255)]] : [];
      await write.flush({ ...newsOf(pageOf('room', n)), snapshots });
      await write.fileShard(0);
    }
    const [{ snapshot, pages }] = await read.readLiveRooms(['room']);
    expect([[...snapshot], commitsIn(pages)]).toEqual([
      [6, 255],
      [6, 7, 8],
    ]);
  });

  test("a damaged row of the journal holds up no other room's filing", async () => {
    const { read, write } = await newStore();
    await write.flush({ ...NO_NEWS, openings: [sketchOpening('room')], pages: [[0, '[["other", 1,']] });
    await write.flush(newsOf(['other', null], pageOf('room', 0)));
    await write.fileShard(0);
    expect(commitsIn(await read.readPages('room'))).toEqual([0]);
  });

  test('the snapshot of a room that is gone fails no flush', async () => {
    const { read, write } = await newStore();
    await write.flush({
      ...NO_NEWS,
      openings: [sketchOpening('room')],
      snapshots: [['gone', 1, Uint8Array.of(1)]],
    });
    expect(await read.listLiveRooms('')).toEqual(['room']);
  });

  test('the journal holds no name', async () => {
    const { read, write } = await newStore();
    const opening = { ...sketchOpening('room'), occupants: [{ player: 'ada', name: 'Lovelace', bot: null }] };
    await write.flush({ ...NO_NEWS, openings: [opening] });
    expect(JSON.stringify(await read.readLiveRooms(['room']))).not.toContain('Lovelace');
  });

  test('a flush that fails stores nothing', async () => {
    const { read, write } = await newStore();
    const news = { ...NO_NEWS, openings: [sketchOpening('room')], snapshots: [['room', 1, null]] };
    await expect(write.flush(news)).rejects.toThrow();
    expect(await read.listLiveRooms('')).toEqual([]);
  });

  test('only a room that has failed can be called off', async () => {
    const { db, read, write } = await newStore();
    const openings = ['sound', 'broken'].map((id) => sketchOpening(id));
    await write.flush({ ...NO_NEWS, openings, faults: [['broken', 'its rules threw']] });
    expect(await listFailedRooms(db)).toEqual([{ id: 'broken', fault: 'its rules threw' }]);
    expect([await callOffRoom(db, 'sound'), await callOffRoom(db, 'broken')]).toEqual([false, true]);
    expect(await read.listLiveRooms('')).toEqual(['sound']);
  });
}
