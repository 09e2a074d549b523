import fc from 'fast-check';
import { sql } from 'kysely';
import { expect } from 'vitest';
import { storeOn } from '../../apps/server/src/store/store.ts';
import type { Database } from '../../apps/server/src/store/tables.ts';
import { setBanned, setScoreHidden } from './sanctions.fixture.ts';
import { sketchRun, storeRuns, storeScore } from './stored-runs.fixture.ts';

const DAY_MS = 86_400_000;
const MONDAY = Date.parse('2027-01-04');
/** Each window around that Monday, and the times that it holds. */
const WINDOWS = [
  ['day', '2027-01-03', MONDAY - DAY_MS, MONDAY],
  ['day', '2027-01-04', MONDAY, MONDAY + DAY_MS],
  ['week', '2027-01-03', MONDAY - 7 * DAY_MS, MONDAY],
  ['week', '2027-01-10', MONDAY, MONDAY + 7 * DAY_MS],
  ['all', '2027-01-04', 0, 2 * MONDAY],
] as const;

async function openStore(open: () => Promise<Database>, players: number) {
  const db = await open();
  const store = storeOn(db);
  for (let index = 0; index < players; index++)
    await store.write.createPlayers([`p${index}`, `token${index}`, 0]);
  const read = (mode: string, query: object) =>
    store.read.readLeaderboard({
      kind: { game: 'snake', mode, version: sketchRun({ players: [''] }).header.version, options: {} },
      window: 'all',
      day: '2027-01-04',
      offset: 0,
      limit: 100,
      player: undefined,
      newestVersion: 1,
      ...query,
    });
  return { db, store, read };
}

/** The board by its definition, from the scores alone. */
async function plainBoard(db: Database, mode: string, from: number, to: number) {
  const choice = mode === 'arena' ? sql`rated_games desc` : sql`score desc, ended_at, run`;
  const { rows } = await sql<{ rank: number; player: string; score: number; run: string }>`
    select row_number() over (order by score desc, ended_at, player) as rank, player, score, run from (
      select scores.*, row_number() over (partition by player order by ${choice}) as nth
      from scores join players on id = player
      where board like ${`snake/${mode}/%`} and hidden = 0 and banned = 0 and (name is not null or rated_games > 0)
        and ended_at >= ${from} and ended_at < ${to}
    ) as candidates where nth = 1 order by rank`.execute(db);
  return rows;
}

/** Pages of a player's runs, against all of their seats. */
export async function checkHistory(db: Database, player: string) {
  const { rows } = await sql<{ id: string }>`select distinct ended_at, run as id from run_seats
    where player = ${player} order by ended_at desc, id desc`.execute(db);
  for (const offset of new Set([0, 1, rows.length >> 1, Math.max(0, rows.length - 2), rows.length])) {
    expect(await storeOn(db).read.readProfile(player, { offset, limit: 3 })).toMatchObject({
      runs: rows.slice(offset, offset + 3).map(({ id }) => ({ id })),
      totalRuns: rows.length,
    });
  }
}

const score = fc.oneof(
  { weight: 4, arbitrary: fc.nat(2) },
  fc.constantFrom(-1, 99, 100, 9999, 10_000, 999_999, 1_000_000, 2 ** 31 - 1),
  fc.nat(50_000),
);
const endedAt = fc
  .oneof(
    fc.integer({ min: -2, max: 1 }),
    fc.integer({ min: -300_000, max: 300_000 }),
    fc.noBias(fc.integer({ min: -9 * DAY_MS, max: 9 * DAY_MS })),
  )
  .map((sinceMonday) => MONDAY + sinceMonday);

export async function checkBoardsAfterAnySteps(open: () => Promise<Database>) {
  const player = fc.nat(11).map((index) => `p${index}`);
  const step = fc.oneof(
    { weight: 12, arbitrary: fc.record({ kind: fc.constant('score'), player, score, endedAt }) },
    {
      weight: 5,
      arbitrary: fc.record({
        kind: fc.constant('game'),
        players: fc.uniqueArray(player, { minLength: 2, maxLength: 4 }),
        endedAt,
      }),
    },
    { weight: 3, arbitrary: fc.record({ kind: fc.constant('hide'), index: fc.nat(), on: fc.boolean() }) },
    { weight: 2, arbitrary: fc.record({ kind: fc.constant('ban'), player, on: fc.boolean() }) },
    { weight: 5, arbitrary: fc.record({ kind: fc.constant('name'), player }) },
    fc.record({ kind: fc.constant('recover'), player, into: player }),
    fc.record({ kind: fc.constant('delete'), player }),
  );
  const property = fc.asyncProperty(
    fc.array(step, { minLength: 20, maxLength: 60, size: 'max' }),
    async (steps) => {
      const { db, store, read } = await openStore(open, 12);
      const scored: string[] = [];
      for (const step of steps) {
        if (step.kind === 'score') {
          const run = sketchRun({ players: [step.player], scores: [step.score], endedAt: step.endedAt });
          await storeRuns(store, run);
          scored.push(run.header.id);
          const own = (await plainBoard(db, 'classic', 0, 2 * MONDAY)).find(
            (row) => row.player === step.player,
          );
          if (!own) continue;
          expect(
            await store.read.readRanks(await store.read.findRun(run.header.id), step.player),
          ).toMatchObject({
            rank: own.rank,
            best: own.score,
            isBest: own.run === run.header.id,
          });
        } else if (step.kind === 'name') await store.write.renamePlayer(step.player, 'Ada');
        else if (step.kind === 'game')
          await storeRuns(store, sketchRun({ players: step.players, endedAt: step.endedAt }));
        else if (step.kind === 'hide')
          await setScoreHidden(db, scored[step.index % scored.length] ?? '', step.on);
        else if (step.kind === 'ban') await setBanned(db, step.player, step.on);
        else if (step.kind === 'delete') await store.write.deletePlayer(step.player);
        else {
          await store.write.setRecoveryCode(step.into, step.into);
          await store.write.recoverPlayer({
            codeHash: step.into,
            tokenHash: crypto.randomUUID(),
            visitor: step.player,
            merge: true,
            date: 0,
          });
        }
      }
      for (const mode of ['classic', 'arena']) {
        for (const [window, day, from, to] of WINDOWS) {
          const rows = await plainBoard(db, mode, from, to);
          expect(await read(mode, { window, day })).toMatchObject({ entries: rows, total: rows.length });
          for (const [index, own] of rows.entries()) {
            const around = rows.slice(Math.max(0, index - 2), index + 3);
            expect(await read(mode, { window, day, limit: 0, player: own.player })).toMatchObject({
              own,
              around,
            });
          }
        }
      }
      for (const { id } of await db.selectFrom('players').select('id').where('banned', '=', 0).execute())
        await checkHistory(db, id);
      for (const { id } of await db.selectFrom('players').select('id').execute())
        await store.write.deletePlayer(id);
      for (const table of [
        'rank_counts',
        'standings',
        'scores',
        'ratings',
        'runs',
        'run_counts',
        'tokens',
        'merged_players',
      ] as const)
        expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
      await store.close();
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 25 });
}

export async function checkLargeTiedBoard(open: () => Promise<Database>) {
  const PLAYERS = 1500;
  const { db, store, read } = await openStore(open, PLAYERS);
  // So many share one score and one moment that a page must open the smallest bucket.
  const runs = fc.sample(
    fc.oneof(fc.tuple(score, endedAt), fc.tuple(fc.constant(1), endedAt), fc.constant([1, MONDAY])),
    { seed: 7, numRuns: PLAYERS },
  );
  for (const [index, [score = 0, endedAt]] of runs.entries())
    await storeScore(store, sketchRun({ players: [`p${index}`], scores: [score], endedAt }));
  for (const [window, day, from, to] of WINDOWS) {
    const rows = await plainBoard(db, 'classic', from, to);
    const property = fc.asyncProperty(
      fc.noBias(fc.nat(rows.length + 5)),
      fc.nat(30),
      async (offset, limit) => {
        const own = rows[offset] ?? null;
        const board = await read('classic', { window, day, offset, limit, player: own?.player });
        expect(board).toMatchObject({ entries: rows.slice(offset, offset + limit), own, total: rows.length });
      },
    );
    await fc.assert(property, { seed: 8, numRuns: 80 });
  }
  await store.close();
}
