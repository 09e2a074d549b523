import { expect, onTestFinished, test } from 'vitest';
import { migrate } from '../../apps/server/src/store/migrate.ts';
import { storeOn } from '../../apps/server/src/store/store.ts';
import type { Database } from '../../apps/server/src/store/tables.ts';
import { testJournalContract } from './journal-contract.fixture.ts';
import { checkBoardsAfterAnySteps, checkLargeTiedBoard } from './ranking-contract.fixture.ts';
import { setScoreHidden } from './sanctions.fixture.ts';
import { mergePlayers, sketchRun, storeRuns, storeScore } from './stored-runs.fixture.ts';

/** What the store must do on every engine. `open` gives a new database with its tables. */
export function testStoreContract(open: () => Promise<Database>): void {
  async function newStore() {
    const db = await open();
    const store = storeOn(db);
    onTestFinished(store.close);
    for (const id of ['ada', 'bo']) await store.write.createPlayers([id, `token of ${id}`, 1000]);
    return { db, store, ...store };
  }

  test('every board agrees with a plain query after any scores, games, names, sanctions, moves and deletions', () =>
    checkBoardsAfterAnySteps(open));

  test('any page and any rank of a large, heavily tied board agree with a plain query', () =>
    checkLargeTiedBoard(open));

  testJournalContract(newStore);

  test('a run comes back as it went in, and counts once however often it is stored', async () => {
    const { store, read } = await newStore();
    const file = Uint8Array.from({ length: 256 }, (_, byte) => byte);
    const run = {
      ...sketchRun({ players: ['ada', { bot: 'hard' }], countsAs: 'unranked', endedAt: 2 ** 41 }),
      file,
    };
    await Promise.all([storeRuns(store, run), storeRuns(store, run)]);
    expect(new Uint8Array(await read.findReplay(run.header.id))).toEqual(file);
    expect(await read.readProfile('ada', { offset: 0, limit: 5 })).toMatchObject({
      joinedAt: new Date(1000).toISOString(),
      totalRuns: 1,
      botRecords: [{ level: 'hard', won: 1, drawn: 0, lost: 0 }],
      runs: [{ id: run.header.id, endedAt: new Date(2 ** 41).toISOString() }],
    });
  });

  test('one run stored ten times at once is one entry', async () => {
    const { store } = await newStore();
    const run = sketchRun({ players: ['ada'], scores: [7] });
    const answers = await Promise.all(Array.from({ length: 10 }, () => storeScore(store, run, '山田')));
    expect(answers).toMatchObject(Array(10).fill({ rank: 1, best: 7 }));
    expect((await store.read.findPlayerByToken('token of ada'))?.name).toBe('山田');
  });

  test('where the lowest wins, each seat keeps its lowest score through hiding and merging', async () => {
    const { db, store, read, write } = await newStore();
    await write.createPlayers(['cy', 'token of cy', 1000]);
    for (const id of ['ada', 'bo', 'cy']) await write.renamePlayer(id, id);
    const race = (scores) => ({
      ...sketchRun({ players: ['ada', 'bo', 'cy'], scores, countsAs: 'scored' }),
      measure: { lowestWins: true, scoreIsTime: true },
    });
    const [slow, fair, fast] = [race([90, 80, 2 ** 31 - 1]), race([50, 60, null]), race([30, 20, null])];
    const query = {
      kind: fast.header,
      window: 'all',
      day: '2027-01-01',
      offset: 0,
      limit: 9,
      newestVersion: 1,
    };
    const board = async () =>
      (await read.readLeaderboard(query)).entries.map(({ name, score }) => `${name} ${score}`);
    await storeRuns(store, slow, fast, fair);
    expect(await board()).toEqual(['bo 20', 'ada 30', 'cy 2147483647']);
    expect((await read.readProfile('ada', { offset: 0, limit: 1 })).bests).toMatchObject([
      { score: 30, rank: 2, lowestWins: true, scoreIsTime: true },
    ]);
    await setScoreHidden(db, fast.header.id, true);
    expect(await board()).toEqual(['ada 50', 'bo 60', 'cy 2147483647']);
    await mergePlayers({ write }, 'bo', 'ada');
    await setScoreHidden(db, fast.header.id, false);
    expect(await board()).toEqual(['ada 20', 'cy 2147483647']);
  });

  test('a secret is the first that was offered', async () => {
    const { write } = await newStore();
    const kept = await Promise.all(['a', 'b', 'c'].map((secret) => write.keepSecret('key', secret)));
    expect(new Set([...kept, await write.keepSecret('key', 'd')]).size).toBe(1);
  });

  test('any number of idle guests are cleaned away, but none who has visited since or played', async () => {
    const { db, store, write } = await newStore();
    for (let n = 0; n < 150; n++) await write.createPlayers([`idle${n}`, `idle${n}`, 1000]);
    await write.noteVisit('bo', 2 ** 41);
    await storeRuns(store, sketchRun({ players: ['ada'] }));
    await write.noteVisit('ada', 2000);
    await write.cleanAwayGuests(2 ** 41);
    expect(await db.selectFrom('players').select('id').orderBy('id').execute()).toEqual([
      { id: 'ada' },
      { id: 'bo' },
    ]);
  });

  test('an id with a NUL in it names nothing', async () => {
    const { read } = await newStore();
    expect(await read.findRun('a\0')).toBeUndefined();
    expect(await read.readProfile('ada\0', { offset: 0, limit: 5 })).toBeUndefined();
  });

  test('migrating again changes nothing, and a newer database is refused', async () => {
    const { db, read } = await newStore();
    await migrate(db);
    expect(await read.findPlayerByToken('token of ada')).toMatchObject({ id: 'ada' });
    await db.insertInto('kysely_migration').values({ name: '999-future', timestamp: '2999-01-01' }).execute();
    await expect(migrate(db)).rejects.toThrow('newer release');
  });
}
