import type { Measure } from '@hoofbeat/shared/engine/measure.ts';
import { sql } from 'kysely';
import { onBoard, periodsOf, weekOf } from './boards.ts';
import { changePlayers, waitForMerges } from './jobs.ts';
import { notePlayerChange } from './player-changes.ts';
import { findUnmerged } from './players.ts';
import { findMeasure } from './run-summaries.ts';
import { offer, standingsOf, withdraw } from './standings.ts';
import type { Database, Score } from './tables.ts';

/** Each player's next best run takes the place of a hidden one. False if the run has no score. */
export function setScoreHidden(db: Database, run: string, hidden: boolean): Promise<boolean> {
  return changePlayers(db, async (tx) => {
    const scores = await tx
      .updateTable('scores')
      .set({ hidden: Number(hidden) })
      .where('run', '=', run)
      .where('rated_games', '=', 0)
      .returning(['player', 'board', 'day'])
      .execute();
    if (scores.length === 0) return false;
    await waitForMerges(
      tx,
      scores.map(({ player }) => player),
    );
    const measure = await findMeasure(tx, run);
    for (const score of scores) await restand(tx, score, measure);
    return true;
  });
}

/** Works out a player's rows in a day's three windows anew, from the scores that are not hidden. */
async function restand(
  tx: Database,
  { player, board, day }: Pick<Score, 'player' | 'board' | 'day'>,
  measure: Measure,
): Promise<void> {
  const account = await findUnmerged(tx, player);
  if (!account) return;
  await withdraw(
    tx,
    player,
    sql`${onBoard(board)} and period in (${sql.join(Object.values(periodsOf(day)))})`,
  );
  const best = tx
    .selectFrom('scores')
    .select(['run', 'player', 'board', 'day', 'score', 'badges', 'rated_games', 'ended_at'])
    .where('player', '=', player)
    .where('board', '=', board)
    .where('hidden', '=', 0)
    .orderBy('score', measure.lowestWins ? 'asc' : 'desc')
    .orderBy('ended_at')
    .orderBy('run')
    .limit(1);
  for (const query of [best.where('day', '=', day), best.where('day', 'in', weekOf(day)), best])
    for (const score of await query.execute()) await offer(tx, standingsOf(account, score, measure));
}

/** A ban deletes nothing, so lifting it puts every row back. */
export function setBanned(db: Database, player: string, banned: boolean): Promise<void> {
  return changePlayers(db, async (tx, begin) => {
    if (!(await findUnmerged(tx, player))) return;
    await tx
      .updateTable('players')
      .set({ banned: Number(banned) })
      .where('id', '=', player)
      .execute();
    await notePlayerChange(tx, player);
    await begin(player, 'relist');
  });
}

export interface Sanctions {
  banned: { id: string; name: string | null }[];
  hidden: { run: string; player: string; board: string; score: number }[];
}

export async function listSanctions(db: Database): Promise<Sanctions> {
  return {
    banned: await db.selectFrom('players').select(['id', 'name']).where('banned', '=', 1).execute(),
    hidden: await db
      .selectFrom('scores')
      .select(['run', 'player', 'board', 'score'])
      .where('hidden', '=', 1)
      .execute(),
  };
}
