import { kindOf, type Player, tagOf } from '@hoofbeat/shared/protocol/api.ts';
import { type Blank, compiledOnce } from './compiled-once.ts';
import { type Database, lotsOf } from './tables.ts';
import { changeStandings } from './transactions.ts';

/** A player as the server knows them. */
export interface Account extends Player {
  banned: boolean;
  hasRecoveryCode: boolean;
  /** A moderator has set their name, and they cannot change it. */
  isNameLocked: boolean;
  /** About when they last visited, or null once they have finished a run. */
  idleSince: number | null;
}

interface PlayerRow {
  id: string;
  name: string | null;
  banned: number | null;
  program: number | null;
}

/** A banned player's name is shown nowhere. */
export const playerOf = ({ id, name, banned, program }: PlayerRow): Player => ({
  id,
  name: banned ? null : name,
  tag: tagOf(id),
  ...kindOf({ program }),
});

/** As a moderator sees them: by name, even if they are banned. */
export const namedPlayerOf = (row: Omit<PlayerRow, 'banned'>): Player => playerOf({ ...row, banned: 0 });

const accountOf = (
  row: PlayerRow & { recovery_hash: string | null; name_locked: number; idle_since: number | null },
): Account => ({
  ...playerOf(row),
  banned: row.banned === 1,
  hasRecoveryCode: row.recovery_hash !== null,
  isNameLocked: row.name_locked === 1,
  idleSince: row.idle_since,
});

/** A player is gone from the moment that their merge or deletion begins. */
export const presentPlayers = (db: Database) =>
  db
    .selectFrom('players')
    .select(['id', 'name', 'banned', 'program', 'recovery_hash', 'name_locked', 'idle_since'])
    .where((eb) => eb('job', 'is', null).or('job', '=', 'relist'));

export type Newcomer = [id: string, tokenHash: string, createdAt: number, isProgram?: boolean];

export async function createPlayers(db: Database, ...newcomers: Newcomer[]): Promise<void> {
  await db.transaction().execute(async (tx) => {
    for (const lot of lotsOf(newcomers)) {
      const players = lot.map(([id, , at, isProgram = false]) => ({
        id,
        program: Number(isProgram),
        created_at: at,
        idle_since: at,
      }));
      const tokens = lot.map(([player, hash, created_at]) => ({ hash, player, created_at }));
      await tx.insertInto('players').values(players).execute();
      await tx.insertInto('tokens').values(tokens).execute();
    }
  });
}

const readByToken = compiledOnce((db, blank: Blank<{ tokenHash: string }>) =>
  presentPlayers(db)
    .innerJoin('tokens', 'tokens.player', 'players.id')
    .where('hash', '=', blank('tokenHash')),
);

export async function findPlayerByToken(db: Database, tokenHash: string): Promise<Account | undefined> {
  const [row] = await readByToken(db, { tokenHash });
  return row && accountOf(row);
}

export async function findPlayerByCode(db: Database, codeHash: string): Promise<Account | undefined> {
  const row = await presentPlayers(db).where('recovery_hash', '=', codeHash).executeTakeFirst();
  return row && accountOf(row);
}

/** The player with this very id, unless they have become another. */
export async function findUnmerged(db: Database, id: string): Promise<Account | undefined> {
  const row = await presentPlayers(db).where('id', '=', id).executeTakeFirst();
  return row && accountOf(row);
}

/** A change in a player's own name. They may have been deleted or merged since their token was looked up. */
export const changeAs = <Answer>(
  db: Database,
  player: string,
  work: (tx: Database) => Promise<Answer>,
): Promise<Answer | 'no-player'> =>
  changeStandings(db, async (tx) => ((await findUnmerged(tx, player)) ? work(tx) : 'no-player'));

/** For each id its player, or the one that they have become. */
export async function findPlayers(db: Database, ids: string[]): Promise<(Account | undefined)[]> {
  const found = new Map<string, Account | undefined>();
  for (const lot of lotsOf([...new Set(ids)])) {
    for (const row of await presentPlayers(db).where('id', 'in', lot).execute())
      found.set(row.id, accountOf(row));
    const missing = lot.filter((id) => !found.has(id));
    if (missing.length === 0) continue;
    const merges = await db.selectFrom('merged_players').selectAll().where('id', 'in', missing).execute();
    const heirs = await findPlayers(
      db,
      merges.map(({ player }) => player),
    );
    for (const [index, { id }] of merges.entries()) found.set(id, heirs[index]);
  }
  return ids.map((id) => found.get(id));
}

/** By id, as a moderator sees them. */
export async function findNamedPlayers(
  db: Database,
  ids: (string | null)[],
): Promise<Map<string | null, Player>> {
  const found = new Map<string | null, Player>();
  for (const lot of lotsOf([...new Set(ids)].filter((id) => id !== null)))
    for (const row of await presentPlayers(db).where('id', 'in', lot).execute())
      found.set(row.id, namedPlayerOf(row));
  return found;
}

export const findPlayer = async (db: Database, id: string): Promise<Account | undefined> =>
  (await findPlayers(db, [id]))[0];
