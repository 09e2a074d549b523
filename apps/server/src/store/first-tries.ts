import { sql } from 'kysely';
import { firstTriesOf, onBoard } from './boards.ts';
import { findPlayer } from './players.ts';
import { sortKeyOf } from './ranks.ts';
import { findMeasure } from './run-summaries.ts';
import type { NewScore } from './scores.ts';
import { offer, type Standing, standingOf, withdraw } from './standings.ts';
import type { Database } from './tables.ts';
import type { Contest } from './tries.ts';

// Each board of a daily is a contest with one try a day. Its results are one more period of that board.

export const dailyContest = (board: string, day: string): Contest => ({
  kind: 'daily',
  id: `${day} ${board}`,
  tries: 1,
});

export const dailyOf = (contest: string): { day: string; board: string } => ({
  day: contest.slice(0, contest.indexOf(' ')),
  board: contest.slice(contest.indexOf(' ') + 1),
});

export const firstTryStanding = ([account, { day, ...score }, measure = {}]: NewScore): Standing =>
  standingOf(account, { ...score, period: firstTriesOf(day), sort_key: sortKeyOf(score, measure) });

/** Works out a player's row among a day's first tries anew. No later run takes the place of one that is hidden. */
export async function restandFirstTry(
  tx: Database,
  player: string,
  { board, day }: { board: string; day: string },
): Promise<void> {
  await withdraw(tx, player, sql`${onBoard(board)} and period = ${firstTriesOf(day)}`);
  const first = tx
    .selectFrom('tries')
    .select('run')
    .where((eb) => eb.and({ kind: 'daily', contest: dailyContest(board, day).id, player }))
    .where('score', 'is not', null);
  const score = await tx
    .selectFrom('scores')
    .select(['run', 'player', 'board', 'day', 'score', 'badges', 'rated_games', 'ended_at'])
    .where('run', 'in', first)
    .where('hidden', '=', 0)
    .executeTakeFirst();
  const account = score && (await findPlayer(tx, player));
  if (score && account)
    await offer(tx, [firstTryStanding([account, score, await findMeasure(tx, score.run)])]);
}
