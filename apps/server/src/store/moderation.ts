import { restand } from './standings.ts';
import type { Database } from './tables.ts';
import { changeStandings } from './transactions.ts';

/** The player's next best run takes the place of a hidden one. False if the run has no submitted score. */
export function setScoreHidden(db: Database, run: string, hidden: boolean): Promise<boolean> {
  return changeStandings(db, async (tx) => {
    const score = await tx
      .updateTable('scores')
      .set({ hidden: Number(hidden) })
      .where('run', '=', run)
      .where('rated_games', '=', 0)
      .returning('player')
      .executeTakeFirst();
    if (score) await restand(tx, score.player);
    return score !== undefined;
  });
}

/** A ban deletes nothing, so lifting it puts every row back. */
export function setBanned(db: Database, player: string, banned: boolean): Promise<void> {
  return changeStandings(db, async (tx) => {
    await tx
      .updateTable('players')
      .set({ banned: Number(banned) })
      .where('id', '=', player)
      .execute();
    await restand(tx, player);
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
