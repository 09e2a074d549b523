import { MAX_FEATS_PER_PLAYER } from '@hoofbeat/shared/engine/progress.ts';
import { expect, onTestFinished, test } from 'vitest';
import { readStats } from '../../apps/server/src/store/stats.ts';
import { storeOn } from '../../apps/server/src/store/store.ts';
import type { Database } from '../../apps/server/src/store/tables.ts';
import { setBanned, setScoreHidden } from './sanctions.fixture.ts';
import { mergePlayers, sketchRun } from './stored-runs.fixture.ts';

/** What the store must do with feats on every engine. */
export function testProgressContract(open: () => Promise<Database>): void {
  async function newStore() {
    const db = await open();
    const { read, write, close } = storeOn(db);
    onTestFinished(close);
    for (const id of ['ada', 'bo']) await write.createPlayers([id, id, 0]);
    return { db, write, progressOf: (id: string) => read.readProgress(id, 'snake') };
  }

  const runOf = (player: string, feats, more = {}) =>
    sketchRun({ players: [player], feats: [feats], ...more });

  test('feats count once for each seat, also unranked or hidden, but not when called off', async () => {
    const { db, write, progressOf } = await newStore();
    const runs = [
      runOf('ada', { apples: 1 }, { id: 'hidden' }),
      runOf('ada', { apples: 20 }, { countsAs: 'unranked' }),
      runOf('ada', { apples: 300 }, { countsAs: 'called-off' }),
      sketchRun({ players: ['bo', 'ada'], feats: [{ constructor: 7 }, { apples: 4 }] }),
    ];
    await write.saveRuns(runs);
    await write.saveRuns(runs);
    await setScoreHidden(db, 'hidden', true);
    expect(await progressOf('ada')).toEqual({ apples: { total: 25, best: 20 } });
    expect(JSON.stringify(await progressOf('bo'))).toBe('{"constructor":{"total":7,"best":7}}');
  });

  test('a merge adds feats up, also those of a run that ends after it, and a deletion leaves none', async () => {
    const { db, write, progressOf } = await newStore();
    await write.saveRuns([runOf('ada', { apples: 3, won: 1 }), runOf('bo', { apples: 5 })]);
    await mergePlayers({ write }, 'ada', 'bo');
    await write.saveRuns([runOf('ada', { apples: 1 })]);
    expect(await progressOf('bo')).toEqual({ apples: { total: 9, best: 5 }, won: { total: 1, best: 1 } });
    await write.deletePlayer('bo');
    expect(await db.selectFrom('progress').selectAll().execute()).toEqual([]);
  });

  test('a player with too many feats gains no new ones, but the old ones go on', async () => {
    const { write, progressOf } = await newStore();
    const many = Object.fromEntries(Array.from({ length: MAX_FEATS_PER_PLAYER }, (_, n) => [`feat-${n}`, 1]));
    await write.saveRuns([runOf('ada', many), runOf('ada', { late: 1, 'feat-0': 1 })]);
    const progress = await progressOf('ada');
    expect([Object.keys(progress).length, progress['feat-0'].total]).toEqual([MAX_FEATS_PER_PLAYER, 2]);
  });

  test("stats cover every page of people's runs, and nothing else", async () => {
    const { db, write } = await newStore();
    await write.createPlayers(['program', 'program', 0, true]);
    const lost = Array.from({ length: 1001 }, () => runOf('ada', { sword: 1 }, { countsAs: 'unranked' }));
    await write.saveRuns([
      ...lost,
      runOf('ada', { sword: 1, won: 1 }),
      runOf('ada', { sword: 1 }, { id: 'hidden' }),
      runOf('ada', { sword: 1 }, { countsAs: 'called-off' }),
      runOf('bo', { sword: 1 }),
      runOf('program', { sword: 1 }),
      sketchRun({ players: ['ada', { bot: 'normal' }], countsAs: 'unranked' }),
    ]);
    await setScoreHidden(db, 'hidden', true);
    await setBanned(db, 'bo', true);
    const all = { runs: 1002, wins: 1 };
    expect(await readStats(db)).toMatchObject([
      { mode: 'arena', runs: 1, wins: 1 },
      { mode: 'classic', ...all, endings: { resigned: all }, minutes: { 1: all }, feats: { sword: all } },
    ]);
    expect(await readStats(db, { game: 'words' })).toEqual([]);
  });
}
