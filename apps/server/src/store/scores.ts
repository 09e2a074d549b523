import type { RunSummary, ScoreAnswer, TimeWindow } from '@hoofbeat/shared/protocol/api.ts';
import { dayOf } from '../world.ts';
import { boardOf, periodsOf, type RunKind } from './boards.ts';
import { renamePlayer } from './players.ts';
import { inList, rankOf } from './ranks.ts';
import { offer } from './standings.ts';
import type { Database, Score } from './tables.ts';
import { changeStandings } from './transactions.ts';

/** Where a run's scores go. A daily counts for the day of its deal, and any other run for the day it ended. */
export const filingOf = (
  run: RunKind & { id: string; day: string | null },
  endedAt: number,
): Pick<Score, 'run' | 'board' | 'day' | 'ended_at'> => ({
  run: run.id,
  board: boardOf(run),
  day: run.day ?? dayOf(endedAt),
  ended_at: endedAt,
});

/** Puts a player's own one-seat run on its boards, and gives them the name if there is one. */
export function submitScore(
  db: Database,
  run: RunSummary,
  player: string,
  name: string | undefined,
): Promise<ScoreAnswer | 'already-submitted' | 'no-player'> {
  const score = {
    ...filingOf(run, Date.parse(run.endedAt)),
    player,
    score: run.scores[0] ?? 0,
    badges: JSON.stringify(run.badges),
    rated_games: 0,
  };
  return changeStandings(db, async (tx) => {
    // They may have been banned or deleted since their request came in.
    const row = await tx.selectFrom('players').select('banned').where('id', '=', player).executeTakeFirst();
    if (row?.banned !== 0) return 'no-player';
    const inserted = await tx
      .insertInto('scores')
      .values(score)
      .onConflict((conflict) => conflict.doNothing())
      .returning('run')
      .executeTakeFirst();
    if (!inserted) return 'already-submitted';
    if (name !== undefined) await renamePlayer(tx, player, name);
    await offer(tx, score);
    const [day, week, all] = [
      await bestIn(tx, score, 'day'),
      await bestIn(tx, score, 'week'),
      await bestIn(tx, score, 'all'),
    ];
    return { ...(run.day ? day : all), ranks: { day: day.rank, week: week.rank, all: all.rank } };
  });
}

async function bestIn(tx: Database, score: Score, window: TimeWindow): Promise<Omit<ScoreAnswer, 'ranks'>> {
  const best = await tx
    .selectFrom('standings')
    .selectAll()
    .where('player', '=', score.player)
    .where(inList({ board: score.board, period: periodsOf(score.day)[window] }))
    .executeTakeFirstOrThrow();
  return { rank: await rankOf(tx, best), best: best.score, isBest: best.run === score.run };
}
