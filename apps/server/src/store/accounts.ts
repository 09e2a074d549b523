import { sql } from 'kysely';
import { addBotRecords } from './bot-records.ts';
import type { Opening } from './journal-pages.ts';
import { mergeRatings } from './ratings.ts';
import { restand, withdraw } from './standings.ts';
import { type Database, lotsOf } from './tables.ts';
import { changeStandings } from './transactions.ts';

// How a player moves to another device, and how one comes to an end.

const MAX_DEVICES = 20;
const IDLE_GUEST_MS = 7 * 24 * 60 * 60 * 1000;
const GUESTS_PER_CLEANING = 5000;

/** Any earlier code stops working. */
export async function setRecoveryCode(db: Database, player: string, codeHash: string): Promise<void> {
  await db.updateTable('players').set({ recovery_hash: codeHash }).where('id', '=', player).execute();
}

export interface Recovery {
  codeHash: string;
  tokenHash: string;
  /** Who the device has played as so far. */
  visitor: string | undefined;
  date: number;
}

/** Gives a device a token of the code's player, who takes in all that the device has played. */
export function recoverPlayer(
  db: Database,
  { codeHash, tokenHash, visitor, date }: Recovery,
): Promise<{ id: string } | 'unknown-code' | 'banned'> {
  return changeStandings(db, async (tx) => {
    const players = tx.selectFrom('players').selectAll();
    const owner = await players.where('recovery_hash', '=', codeHash).executeTakeFirst();
    if (!owner) return 'unknown-code';
    const guest =
      visitor === undefined ? undefined : await players.where('id', '=', visitor).executeTakeFirst();
    if (owner.banned || guest?.banned) return 'banned';
    if (guest && guest.id !== owner.id) {
      await merge(tx, guest.id, owner.id);
      await tx
        .updateTable('players')
        .set({ name: owner.name ?? guest.name, has_played: Math.max(owner.has_played, guest.has_played) })
        .where('id', '=', owner.id)
        .execute();
    }
    const tokens = tx.selectFrom('tokens').select('hash').where('player', '=', owner.id);
    await tx
      .deleteFrom('tokens')
      .where('player', '=', owner.id)
      .where('hash', 'not in', tokens.orderBy('created_at', 'desc').limit(MAX_DEVICES - 1))
      .execute();
    await tx.insertInto('tokens').values({ hash: tokenHash, player: owner.id, created_at: date }).execute();
    return { id: owner.id };
  });
}

/** The tokens and the code of `from` end here: whoever else holds one must not gain `into` by it. */
async function merge(tx: Database, from: string, into: string): Promise<void> {
  await withdraw(tx, from);
  await mergeRatings(tx, from, into);
  for (const table of ['scores', 'run_seats', 'merged_players'] as const)
    await tx.updateTable(table).set({ player: into }).where('player', '=', from).execute();
  const records = await tx.selectFrom('bot_records').selectAll().where('player', '=', from).execute();
  await addBotRecords(
    tx,
    records.map((record) => ({ ...record, player: into })),
  );
  await tx.deleteFrom('players').where('id', '=', from).execute();
  await tx.insertInto('merged_players').values({ id: from, player: into }).execute();
  await restand(tx, into);
}

/** Leaves only the runs that other people played in, with this player's seat empty. */
export function deletePlayer(db: Database, player: string): Promise<'deleted' | 'game-in-progress'> {
  return changeStandings(db, async (tx) => {
    // The others' ratings will be worked out from this player's.
    if (await isPlayingPeople(tx, player)) return 'game-in-progress';
    await withdraw(tx, player);
    const unshared = tx
      .selectFrom('run_seats as own')
      .select('own.run')
      .where('own.player', '=', player)
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(
            selectFrom('run_seats')
              .select('seat')
              .whereRef('run', '=', 'own.run')
              .where('player', '<>', player),
          ),
        ),
      );
    await tx.deleteFrom('runs').where('id', 'in', unshared).execute();
    await tx
      .updateTable('run_seats')
      .set({ player: null, rating_change: null })
      .where('player', '=', player)
      .execute();
    await tx.deleteFrom('players').where('id', '=', player).execute();
    return 'deleted';
  });
}

async function isPlayingPeople(tx: Database, player: string): Promise<boolean> {
  const merged = await tx.selectFrom('merged_players').select('id').where('player', '=', player).execute();
  const ids = new Set([player, ...merged.map(({ id }) => id)]);
  return (await liveOpenings(tx)).some((opening) => {
    const people = peopleIn(opening);
    return opening.started && people.length > 1 && people.some((id) => ids.has(id));
  });
}

async function liveOpenings(db: Database): Promise<Opening[]> {
  const rooms = await db.selectFrom('live_rooms').select('opening').execute();
  return rooms.map(({ opening }) => JSON.parse(opening));
}

const peopleIn = ({ occupants }: Opening): string[] => occupants.flatMap(({ player }) => player ?? []);

/** Deletes a batch of the guests who have finished no run in their first week, and says how many went. */
export async function cleanAwayGuests(db: Database, date: number): Promise<number> {
  // A parameter in place of the 0 would keep the engines from using the partial index.
  const hasNotPlayed = sql<boolean>`has_played = 0`;
  const idle = await db
    .selectFrom('players')
    .select('id')
    .where(hasNotPlayed)
    .where('created_at', '<', date - IDLE_GUEST_MS)
    .limit(GUESTS_PER_CLEANING)
    .execute();
  if (idle.length === 0) return 0;
  const seated = new Set((await liveOpenings(db)).flatMap(peopleIn));
  return changeStandings(db, async (tx) => {
    let deleted = 0;
    for (const lot of lotsOf(idle.map(({ id }) => id).filter((id) => !seated.has(id)))) {
      const gone = tx.deleteFrom('players').where('id', 'in', lot).where(hasNotPlayed);
      deleted += Number((await gone.executeTakeFirstOrThrow()).numDeletedRows);
    }
    return deleted;
  });
}
