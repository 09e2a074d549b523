import { tagOf } from '@hoofbeat/shared/protocol/api.ts';
import { expect, onTestFinished, test } from 'vitest';
import { storeOn } from '../../apps/server/src/store/store.ts';
import type { Database } from '../../apps/server/src/store/tables.ts';
import { checkHistory } from './ranking-contract.fixture.ts';
import { setBanned } from './sanctions.fixture.ts';
import { sketchRun, storeRuns } from './stored-runs.fixture.ts';

const HOUR_MS = 3_600_000;
const RUNS = 250;
const CRASH = new Error('The process has crashed');

/** The database as seen by a process that crashes as its second change of standings begins. */
function crashingAfterOneStep(db: Database): Database {
  let steps = 0;
  return db.withPlugin({
    transformQuery({ node }) {
      if (node.kind === 'UpdateQueryNode' && JSON.stringify(node.table).includes('"locks"') && steps++ > 0)
        throw CRASH;
      return node;
    },
    transformResult: async ({ result }) => result,
  });
}

/** What the store must do with players on every engine. */
export function testPlayersContract(open: () => Promise<Database>): void {
  async function newStore() {
    const db = await open();
    const store = storeOn(db);
    onTestFinished(store.close);
    for (const id of ['ada', 'bo', 'cy']) {
      await store.write.createPlayers([id, id, 0]);
      await store.write.setRecoveryCode(id, id);
    }
    const profileOf = (id: string) => store.read.readProfile(id, { offset: 0, limit: 100 });
    return { db, store, profileOf, ...store };
  }

  const merge = (db: Database, from: string, into: string) =>
    storeOn(db).write.recoverPlayer({
      codeHash: into,
      tokenHash: `${from} as ${into}`,
      visitor: from,
      merge: true,
      date: 0,
    });

  /** Ada has months of scores, and of wins against Bo, who has one score and a name. Cy has beaten Bo once. */
  async function storeWithHistory() {
    const made = await newStore();
    const runs = Array.from({ length: RUNS }, (_, n) =>
      sketchRun({
        players: n % 2 ? ['ada'] : ['ada', 'bo'],
        id: `old${n}`,
        scores: [n, 0],
        endedAt: n * 5 * HOUR_MS,
      }),
    );
    await made.write.renamePlayer('bo', 'Bo');
    await storeRuns(
      made.store,
      ...runs,
      sketchRun({ players: ['bo'], id: 'bos', scores: [100], endedAt: 0 }),
      sketchRun({ players: ['cy', 'bo'], id: 'cys', endedAt: 0 }),
    );
    return made;
  }

  const rowsOf = (db: Database) =>
    Promise.all(
      ['players', 'runs', 'run_seats', 'run_counts', 'scores', 'ratings', 'standings', 'rank_counts'].map(
        async (table) =>
          (await db.selectFrom(table).selectAll().execute())
            .map(({ job_phase, ...row }) => JSON.stringify(row))
            .sort(),
      ),
    );

  const listedOf = async (db: Database, player: string) =>
    (await db.selectFrom('standings').select('listed').where('player', '=', player).execute()).map(
      ({ listed }) => listed,
    );

  test.each<[string, (db: Database) => Promise<unknown>, (db: Database) => Promise<void>]>([
    [
      'naming',
      (db) => storeOn(db).write.renamePlayer('ada', 'Ada'),
      async (db) => expect(new Set(await listedOf(db, 'ada'))).toEqual(new Set([1])),
    ],
    [
      'banning',
      (db) => setBanned(db, 'ada', true),
      async (db) => expect(new Set(await listedOf(db, 'ada'))).toEqual(new Set([0])),
    ],
    [
      'merging',
      (db) => merge(db, 'ada', 'bo'),
      async (db) => {
        await checkHistory(db, 'bo');
        expect(await storeOn(db).read.readProfile('ada', { offset: 0, limit: 0 })).toMatchObject({
          id: 'bo',
          totalRuns: RUNS + 2,
          bests: [{ score: RUNS - 1, rank: 1, total: 1 }],
          ratings: [{ run: 'cys', total: 2 }],
        });
      },
    ],
    [
      'deleting',
      (db) => storeOn(db).write.deletePlayer('ada'),
      async (db) => {
        expect(JSON.stringify(await rowsOf(db))).not.toContain('ada');
        expect(await db.selectFrom('runs').select('id').execute()).toHaveLength(RUNS / 2 + 2);
      },
    ],
  ])(
    '%s a player with a long history goes in steps, and ends the same if each is followed by a crash',
    async (_job, change, check) => {
      const [calm, crashing] = [await storeWithHistory(), await storeWithHistory()];
      await change(calm.db);
      await check(calm.db);
      await expect(change(crashingAfterOneStep(crashing.db))).rejects.toBe(CRASH);
      const resume = () => storeOn(crashingAfterOneStep(crashing.db)).write.finishInterrupted();
      while (await resume().catch((error) => (error === CRASH ? true : Promise.reject(error))));
      expect(await rowsOf(crashing.db)).toEqual(await rowsOf(calm.db));
    },
  );

  test('a player is one with their heir from the start of a merge, which a later merge waits for', async () => {
    const { db, store, read, profileOf } = await storeWithHistory();
    await expect(merge(crashingAfterOneStep(db), 'ada', 'cy')).rejects.toBe(CRASH);
    expect([await read.findPlayerByToken('ada'), ...(await read.findPlayers(['ada']))]).toMatchObject([
      undefined,
      { id: 'cy' },
    ]);
    await storeRuns(store, sketchRun({ players: ['bo', 'ada'], id: 'meanwhile' }));
    const [{ rating }] = (await read.findRun(`old${RUNS - 2}`)).seats;
    expect((await read.findRun('meanwhile')).seats[1]).toMatchObject({
      player: { id: 'cy' },
      rating: { before: rating.after },
    });

    await store.write.createPlayers(['di', 'di', 0]);
    await store.write.setRecoveryCode('di', 'di');
    await merge(db, 'cy', 'di');
    expect(await profileOf('ada')).toMatchObject({
      id: 'di',
      totalRuns: RUNS + 2,
      ratings: [{ run: 'meanwhile' }],
    });
    expect(await db.selectFrom('players').select('id').orderBy('id').execute()).toEqual([
      { id: 'bo' },
      { id: 'di' },
    ]);
  });

  test('a profile opens no run of a later week than its page', async () => {
    const { db, read } = await storeWithHistory();
    const lastPage = () => read.readProfile('ada', { offset: RUNS - 5, limit: 5 });
    const before = await lastPage();
    await db
      .deleteFrom('run_seats')
      .where('ended_at', '>=', 7 * 24 * HOUR_MS)
      .execute();
    expect([before.runs.length, await lastPage()]).toEqual([5, before]);
  });

  test('a banned player is not rated, and their opponent is', async () => {
    const { db, store, read, profileOf } = await newStore();
    await setBanned(db, 'ada', true);
    await storeRuns(store, sketchRun({ players: ['bo', 'ada'], id: 'game' }));
    await setBanned(db, 'ada', false);
    expect((await read.findRun('game')).seats).toMatchObject([
      { rating: { before: 1000 } },
      { rating: null },
    ]);
    expect([await profileOf('bo'), await profileOf('ada')]).toMatchObject([
      { ratings: [{ total: 1 }] },
      { ratings: [] },
    ]);
  });

  test('each change to a player is told once, and a look-up gives what became of them', async () => {
    const { db, read, write } = await newStore();
    let { last } = await read.readPlayerChanges();
    for (const [change, changed, found] of [
      [() => write.renamePlayer('ada', 'Ada'), ['ada'], { id: 'ada', name: 'Ada' }],
      [() => write.renamePlayer('ada', 'Ada'), [], { id: 'ada', name: 'Ada' }],
      [() => setBanned(db, 'ada', true), ['ada'], { name: null, banned: true }],
      [() => setBanned(db, 'ada', false), ['ada'], { name: 'Ada', banned: false }],
      [() => merge(db, 'ada', 'bo'), ['ada', 'bo'], { id: 'bo', name: 'Ada' }],
      [() => write.deletePlayer('bo'), ['bo'], undefined],
    ]) {
      await change();
      const changes = await read.readPlayerChanges(last);
      expect(changes.tags.sort()).toEqual(changed.map(tagOf));
      expect(await read.findPlayers(['cy', 'ada'])).toMatchObject([{ id: 'cy' }, found]);
      last = changes.last;
    }
    expect(await read.readPlayerChanges()).toEqual({ last, tags: [] });
  });

  test('a reader beside many writers misses no change', async () => {
    const { read, write } = await newStore();
    const ids = Array.from({ length: 60 }, (_, n) => `p${n}`);
    for (const id of ids) await write.createPlayers([id, id, 0]);
    let { last } = await read.readPlayerChanges();
    const heard: string[] = [];
    let unanswered = ids.length;
    const renamed = Promise.all(ids.map((id) => write.renamePlayer(id, 'Ada').finally(() => unanswered--)));
    for (let isLast = false; !isLast; ) {
      isLast = unanswered === 0;
      const changes = await read.readPlayerChanges(last);
      heard.push(...changes.tags);
      last = changes.last;
    }
    await renamed;
    expect(heard.sort()).toEqual(ids.map(tagOf).sort());
  });

  test('runs of which one cannot be stored leave nothing behind', async () => {
    const { db, store } = await newStore();
    const before = await rowsOf(db);
    const broken = sketchRun({ players: ['bo'], scores: [Number.NaN] });
    await expect(storeRuns(store, sketchRun({ players: ['ada', 'bo'] }), broken)).rejects.toThrow();
    expect(await rowsOf(db)).toEqual(before);
  });
}
