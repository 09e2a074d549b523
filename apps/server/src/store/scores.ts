import type { Measure } from '@hoofbeat/shared/engine/measure.ts';
import type { RunSummary, ScoreAnswer } from '@hoofbeat/shared/protocol/api.ts';
import { dayOf } from '../world.ts';
import { boardFor, boardOf, periodsOf, type RunKind } from './boards.ts';
import { type Account, findPlayer } from './players.ts';
import { rankOf } from './ranks.ts';
import { findStanding, offer, standingsOf } from './standings.ts';
import { type Database, lotsOf, type Score } from './tables.ts';
import { inSnapshot } from './transactions.ts';

/** Where a run's scores go. */
export type Filing = Pick<Score, 'run' | 'board' | 'day' | 'ended_at'>;

/** A daily counts for the day of its deal, and any other run for the day it ended. */
export const filingOf = (run: RunKind & { id: string; day: string | null }, endedAt: number): Filing => ({
  run: run.id,
  board: boardOf(run),
  day: run.day ?? dayOf(endedAt),
  ended_at: endedAt,
});

/** With no measure, the highest is the best. */
export type NewScore = [Account, Score, Measure?];

/** Call it under the standings lock. */
export async function fileScores(tx: Database, scores: NewScore[]): Promise<void> {
  for (const lot of lotsOf(scores.map(([, score]) => score)))
    await tx.insertInto('scores').values(lot).execute();
  await offer(
    tx,
    scores.flatMap(([account, score, measure = {}]) => standingsOf(account, score, measure)),
  );
}

/** Where a player stands in the windows of one of their runs. Nowhere, if all their scores of its day are hidden. */
export function readRanks(db: Database, run: RunSummary, player: string): Promise<ScoreAnswer | undefined> {
  return inSnapshot(db, async (tx) => {
    const filing = await tx
      .selectFrom('scores')
      .select(['board', 'day'])
      .where('run', '=', run.id)
      .executeTakeFirst();
    if (!filing) return undefined;
    const board = boardFor(filing.board, (await findPlayer(tx, player)) ?? {});
    const periods = periodsOf(filing.day);
    const bestIn = async (period: string): Promise<Omit<ScoreAnswer, 'ranks'> | undefined> => {
      const best = await findStanding(tx, { board, period }, player);
      return best && { rank: await rankOf(tx, best), best: best.score, isBest: best.run === run.id };
    };
    const [day, week, all] = [
      await bestIn(periods.day),
      await bestIn(periods.week),
      await bestIn(periods.all),
    ];
    if (!day || !week || !all) return undefined;
    return { ...(run.day ? day : all), ranks: { day: day.rank, week: week.rank, all: all.rank } };
  });
}
