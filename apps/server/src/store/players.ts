import { type Player, tagOf } from '@hoofbeat/shared/protocol/api.ts';
import type { Database } from './tables.ts';

export const playerOf = ({ id, name }: { id: string; name: string | null }): Player => ({
  id,
  name,
  tag: tagOf(id),
});

export async function createPlayer(
  db: Database,
  id: string,
  tokenHash: string,
  createdAt: number,
): Promise<void> {
  await db
    .insertInto('players')
    .values({ id, token_hash: tokenHash, name: null, created_at: createdAt })
    .execute();
}

export async function findPlayerByToken(db: Database, tokenHash: string): Promise<Player | undefined> {
  const row = await db
    .selectFrom('players')
    .select(['id', 'name'])
    .where('token_hash', '=', tokenHash)
    .executeTakeFirst();
  return row && playerOf(row);
}
