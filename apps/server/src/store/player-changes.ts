import { tagOf } from '@hoofbeat/shared/protocol/api.ts';
import type { Database } from './tables.ts';

// How live rooms on any node learn that a player was renamed, banned, unbanned, merged away or deleted.

export interface PlayerChanges {
  /** What to ask after next time. */
  last: number;
  /** A player with one of these tags may have changed. */
  tags: string[];
}

/** Under the standings lock, whose turns are numbered in the order in which they commit. */
export async function notePlayerChange(tx: Database, ...players: string[]): Promise<void> {
  const turn = tx.selectFrom('locks').select('turns').where('name', '=', 'standings');
  await tx
    .insertInto('player_changes')
    .values([...new Set(players.map(tagOf))].map((tag) => ({ tag, turn })))
    .onConflict((conflict) => conflict.column('tag').doUpdateSet({ turn }))
    .execute();
}

/** With no `after`, it only says where to start. */
export async function readPlayerChanges(db: Database, after?: number): Promise<PlayerChanges> {
  const latestFirst = db.selectFrom('player_changes').selectAll().orderBy('turn', 'desc');
  if (after === undefined)
    return { last: (await latestFirst.limit(1).executeTakeFirst())?.turn ?? 0, tags: [] };
  const changes = await latestFirst.where('turn', '>', after).execute();
  return { last: changes[0]?.turn ?? after, tags: changes.map(({ tag }) => tag) };
}
