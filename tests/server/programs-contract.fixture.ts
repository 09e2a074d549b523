import { expect, onTestFinished, test } from 'vitest';
import { changePlayers } from '../../apps/server/src/store/jobs.ts';
import { setProgram } from '../../apps/server/src/store/programs.ts';
import { storeOn } from '../../apps/server/src/store/store.ts';
import type { Database } from '../../apps/server/src/store/tables.ts';
import { sketchRun, storeRuns, storeScore } from './stored-runs.fixture.ts';

const DAY_MS = 86_400_000;
const START = Date.parse('2027-01-04');

/** What every database must do to keep people and programs apart. */
export function testProgramsContract(open: () => Promise<Database>): void {
  async function openStore() {
    const db = await open();
    const store = storeOn(db);
    onTestFinished(store.close);
    for (const id of ['ada', 'bo', 'hal', 'kit']) {
      await store.write.createPlayers([id, id, 0, id === 'hal' || id === 'kit']);
      await store.write.renamePlayer(id, id);
      await store.write.setRecoveryCode(id, id);
    }
    const { version } = sketchRun({ players: [''] }).header;
    /** The people's board and the programs', each as `player score`. */
    const boards = (mode = 'classic', query = {}) =>
      Promise.all(
        [{}, { program: true as const }].map(async (players) => {
          const { entries, total } = await store.read.readLeaderboard({
            ...{ kind: { game: 'snake', mode, version, options: {} }, players, newestVersion: version },
            ...{ window: 'all', day: '2027-01-04', offset: 0, limit: 100, player: undefined, ...query },
          });
          expect(entries.map(({ program }) => program)).toEqual(Array(total).fill(players.program));
          return entries.map(({ player, score }) => `${player} ${score}`);
        }),
      );
    return {
      db,
      store,
      boards,
      score: (player: string, score: number, endedAt = START) =>
        storeScore(store, sketchRun({ players: [player], scores: [score], endedAt }), player),
      move: (player: string, isProgram = true) =>
        changePlayers(db, (tx, begin) => setProgram(tx, begin, player, isProgram)),
      recover: (visitor: string, codeHash: string, merge?: boolean) =>
        store.write.recoverPlayer({
          visitor,
          codeHash,
          merge,
          tokenHash: `${visitor}${codeHash}${merge}`,
          date: 0,
        }),
    };
  }

  test('each kind ranks only among its own', async () => {
    const { store, boards, score } = await openStore();
    await score('hal', 90);
    expect(await score('ada', 5)).toMatchObject({ rank: 1 });
    expect(await score('kit', 7)).toMatchObject({ rank: 2, ranks: { day: 2, week: 2, all: 2 } });
    await storeRuns(store, sketchRun({ players: ['kit', 'hal'] }));
    expect(await boards()).toEqual([['ada 5'], ['hal 90', 'kit 7']]);
    expect(await boards('arena')).toEqual([
      [],
      [expect.stringMatching(/^kit/), expect.stringMatching(/^hal/)],
    ]);
    expect(await store.read.readProfile('kit', { offset: 0, limit: 1 })).toMatchObject({
      program: true,
      bests: [{ rank: 2, total: 2, progress: [{ score: 7 }] }],
      ratings: [{ rank: 1, total: 2 }],
    });
  });

  test('a move takes a long history along, and so does its undoing', async () => {
    const { db, store, boards, score, move } = await openStore();
    await score('bo', 3);
    await storeRuns(
      store,
      sketchRun({ players: ['ada', 'bo'] }),
      ...Array.from({ length: 60 }, (_, day) =>
        sketchRun({ players: ['ada'], scores: [day + 1], endedAt: START + day * DAY_MS }),
      ),
    );
    const counts = () =>
      db.selectFrom('rank_counts').selectAll().orderBy('board').orderBy('period').orderBy('bucket').execute();
    const [before, [[rating, other]]] = [await counts(), await boards('arena')];
    expect([await move('ada'), await move('ada')]).toEqual([true, false]);
    expect(await boards()).toEqual([['bo 3'], ['ada 60']]);
    expect(await boards('classic', { window: 'day', day: '2027-03-01' })).toEqual([[], ['ada 57']]);
    expect(await boards('arena')).toEqual([[other], [rating]]);
    await move('ada', false);
    expect(await counts()).toEqual(before);
  });

  test.for([
    ['ada', 'hal'],
    ['hal', 'ada'],
  ])('%s is never merged into %s, and may switch', async ([visitor, owner]) => {
    const { boards, score, recover } = await openStore();
    await score('ada', 5);
    await score('hal', 90);
    expect([await recover(visitor, owner), await recover(visitor, owner, true)]).toEqual([
      'merge-mixed',
      'merge-mixed',
    ]);
    expect(await recover(visitor, owner, false)).toEqual({ id: owner });
    expect(await boards()).toEqual([['ada 5'], ['hal 90']]);
  });

  test('two programs merge on their own board', async () => {
    const { store, boards, score, recover } = await openStore();
    await score('hal', 90);
    await score('kit', 7);
    await storeRuns(store, sketchRun({ players: ['kit', 'hal'] }));
    await recover('hal', 'kit', true);
    expect(await boards()).toEqual([[], ['kit 90']]);
    expect(await boards('arena')).toEqual([[], [expect.stringMatching(/^kit/)]]);
  });
}
