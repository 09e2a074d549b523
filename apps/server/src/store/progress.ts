import { addProgress, type Progress } from '@hoofbeat/shared/engine/progress.ts';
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

export async function readProgressByGame(db: Database, player: string): Promise<Record<string, Progress>> {
  const rows = await db
    .selectFrom('progress')
    .select(['game', 'feats'])
    .where('player', '=', player)
    .execute();
  return Object.fromEntries(rows.map(({ game, feats }) => [game, JSON.parse(feats)]));
}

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
