import { addProgress, type Progress } from '@hoofbeat/shared/engine/progress.ts';
import type { Expression } from 'kysely';
import type { Database } from './tables.ts';

export async function readProgress(db: Database, player: string, game: string): Promise<Progress> {
  const row = await db
    .selectFrom('progress')
    .select('feats')
    .where('player', '=', player)
    .where('game', '=', game)
    .executeTakeFirst();
  return JSON.parse(row?.feats ?? '{}');
}

export const progressRowsOf = (db: Database, player: string | Expression<string>) =>
  db.selectFrom('progress').select(['game', 'feats']).where('player', '=', player);

/** Call it under the standings lock. */
export async function fileProgress(
  tx: Database,
  player: string,
  game: string,
  added: Progress,
): Promise<void> {
  if (Object.keys(added).length === 0) return;
  const feats = JSON.stringify(addProgress(await readProgress(tx, player, game), added));
  await tx
    .insertInto('progress')
    .values({ player, game, feats })
    .onConflict((conflict) => conflict.columns(['player', 'game']).doUpdateSet({ feats }))
    .execute();
}
