import { addProgress, type Progress } from '@hoofbeat/shared/engine/progress.ts';
import type { Expression } from 'kysely';
import { insertRows } from './json-rows.ts';
import { type Database, keyIn, lotsOf } from './tables.ts';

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

export interface AddedProgress {
  player: string;
  game: string;
  added: Progress;
}

const KEY = ['player', 'game'] as const;
const keyOf = ({ player, game }: Omit<AddedProgress, 'added'>): string => `${player} ${game}`;

/** Call it under the standings lock. */
export async function fileProgress(tx: Database, additions: AddedProgress[]): Promise<void> {
  for (const lot of lotsOf(additions.filter(({ added }) => Object.keys(added).length > 0))) {
    const kept = await tx.selectFrom('progress').selectAll().where(keyIn(KEY, lot)).execute();
    const rows = new Map(kept.map((row) => [keyOf(row), row]));
    for (const { added, ...key } of lot) {
      const sum = addProgress(JSON.parse(rows.get(keyOf(key))?.feats ?? '{}'), added);
      rows.set(keyOf(key), { ...key, feats: JSON.stringify(sum) });
    }
    await insertRows(tx, 'progress', [...rows.values()])
      .onConflict((conflict) =>
        conflict.columns(KEY).doUpdateSet((eb) => ({ feats: eb.ref('excluded.feats') })),
      )
      .execute();
  }
}
