import type { NameRules, RefusedNames } from '@hoofbeat/shared/protocol/moderation.ts';
import { sql } from 'kysely';
import { allowsName } from '../players/name-rules.ts';
import { playerOf } from './players.ts';
import type { Database } from './tables.ts';

export const MAX_BLOCKED_NAMES = 500;
const PLAYERS_PER_SEARCH = 500;

export async function readNameRules(db: Database): Promise<NameRules> {
  // In one query, since every new name waits for it. The setting is a row with no name.
  const { rows } = await sql<{ name: string | null }>`select name from blocked_names
    union all select null from settings where name = 'names' and value = 'generated'`.execute(db);
  return {
    generatedOnly: rows.some(({ name }) => name === null),
    blocked: rows.flatMap(({ name }) => name ?? []).sort(),
  };
}

/** A new rule renames nobody. This finds whom it would have refused, among the next players by id. */
export async function findRefusedNames(db: Database, after: string): Promise<RefusedNames> {
  const rules = await readNameRules(db);
  const rows = await db
    .selectFrom('players')
    .select(['id', 'name', 'banned', 'program', 'name_locked'])
    .where('id', '>', after)
    .where('name', 'is not', null)
    .orderBy('id')
    .limit(PLAYERS_PER_SEARCH)
    .execute();
  return {
    players: rows
      .filter(({ name, banned, name_locked }) => !banned && !name_locked && !allowsName(rules, name ?? ''))
      .map(playerOf),
    next: rows[PLAYERS_PER_SEARCH - 1]?.id ?? null,
  };
}
