import type { Measure } from '@hoofbeat/shared/engine/measure.ts';
import { kindOf, type RunSummary, type ScoreAnswer } from '@hoofbeat/shared/protocol/api.ts';
import { dayOf } from '../world.ts';
import { type BoardKind, boardFor, boardOf, periodsOf } from './boards.ts';
import { insertRows } from './json-rows.ts';
import type { Account } from './players.ts';
import { RANK } from './ranks.ts';
import { offer, standingsOf } from './standings.ts';
import { type Database, lotsOf, type Score } from './tables.ts';

/** Where a run's scores go. */
export type Filing = Pick<Score, 'run' | 'board' | 'day' | 'ended_at'>;

/** A daily counts for the day of its deal, and any other run for the day it ended. */
export const filingOf = (run: BoardKind & { id: string; day: string | null }, endedAt: number): Filing => ({
  run: run.id,
  board: boardOf(run),
  day: run.day ?? dayOf(endedAt),
  ended_at: endedAt,
});

/** With no measure, the highest is the best. */
export type NewScore = [Account, Score, Measure?];

/** Call it under the standings lock. */
export async function fileScores(tx: Database, scores: NewScore[]): Promise<void> {
  for (const lot of lotsOf(scores.map(([, score]) => score))) await insertRows(tx, 'scores', lot).execute();
  await offer(
    tx,
    scores.flatMap(([account, score, measure = {}]) => standingsOf(account, score, measure)),
  );
}

/** Where a player stands in the windows of one of their runs. Nowhere, if all their scores of its day are hidden. */
export async function readRanks(
  db: Database,
  run: RunSummary,
  player: string,
): Promise<ScoreAnswer | undefined> {
  const filing = await db
    .selectFrom('scores')
    .innerJoin('players', (join) => join.on('players.id', '=', player))
    .select(['board', 'day', 'program'])
    .where('run', '=', run.id)
    .executeTakeFirst();
  if (!filing) return undefined;
  const periods = Object.values(periodsOf(filing.day));
  const bests = await db
    .selectFrom('standings')
    .select(['period', 'score', 'run', RANK])
    .where('player', '=', player)
    .where('period', 'in', periods)
    .where('board', '=', boardFor(filing.board, kindOf(filing)))
    .execute();
  const [day, week, all] = periods.map((period) => bests.find((best) => best.period === period));
  if (!day || !week || !all) return undefined;
  const { rank, score, run: bestRun } = run.day ? day : all;
  return {
    rank,
    best: score,
    isBest: bestRun === run.id,
    ranks: { day: day.rank, week: week.rank, all: all.rank },
  };
}
