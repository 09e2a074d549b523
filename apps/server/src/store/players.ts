import { type Player, tagOf } from '@hoofbeat/shared/protocol/api.ts';
import { sql } from 'kysely';
import type { Database } from './tables.ts';

/** A player as the server knows them. */
export interface Account extends Player {
  banned: boolean;
}

interface PlayerRow {
  id: string;
  name: string | null;
  banned: number | null;
}

/** A banned player's name is shown nowhere. */
export const playerOf = ({ id, name, banned }: PlayerRow): Player => ({
  id,
  name: banned ? null : name,
  tag: tagOf(id),
});

const accountOf = (row: PlayerRow): Account => ({ banned: row.banned === 1, ...playerOf(row) });

export async function createPlayer(
  db: Database,
  id: string,
  tokenHash: string,
  createdAt: number,
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    await tx.insertInto('players').values({ id, created_at: createdAt }).execute();
    await tx.insertInto('tokens').values({ hash: tokenHash, player: id, created_at: createdAt }).execute();
  });
}

export async function findPlayerByToken(db: Database, tokenHash: string): Promise<Account | undefined> {
  const row = await db
    .selectFrom('tokens')
    .innerJoin('players', 'players.id', 'tokens.player')
    .select(['id', 'name', 'banned'])
    .where('hash', '=', tokenHash)
    .executeTakeFirst();
  return row && accountOf(row);
}

/** The player with this id, or the one that they have become. */
export async function findPlayer(db: Database, id: string): Promise<Account | undefined> {
  const row = await db
    .selectFrom('players')
    .select(['id', 'name', 'banned'])
    .where('id', '=', sql<string>`coalesce((select player from merged_players where id = ${id}), ${id})`)
    .executeTakeFirst();
  return row && accountOf(row);
}

export async function renamePlayer(db: Database, id: string, name: string): Promise<void> {
  await db.updateTable('players').set({ name }).where('id', '=', id).execute();
}
