import { MAX_PARTICIPANTS } from '@hoofbeat/shared/protocol/events.ts';
import { findEvent, isOver, type StoredEvent } from './events.ts';
import { keepGuest } from './guests.ts';
import { notePlayerChange } from './player-changes.ts';
import { changeAs } from './players.ts';
import { type Database, keyIn, lotsOf } from './tables.ts';
import { changeStandings } from './transactions.ts';

export interface Participant {
  name: string;
  isNameLocked: boolean;
  isRemoved: boolean;
}

export async function findParticipant(
  db: Database,
  event: string,
  player: string,
): Promise<Participant | undefined> {
  const row = await db
    .selectFrom('participants')
    .select(['name', 'is_name_locked', 'is_removed'])
    .where((eb) => eb.and({ event, player }))
    .executeTakeFirst();
  return row && { name: row.name, isNameLocked: row.is_name_locked === 1, isRemoved: row.is_removed === 1 };
}

/** An event, and a player's part in it. */
export async function findEventFor(
  db: Database,
  id: string,
  player: string | undefined,
): Promise<{ event: StoredEvent; participant: Participant | undefined } | undefined> {
  const event = await findEvent(db, id);
  return event && { event, participant: player ? await findParticipant(db, id, player) : undefined };
}

/** For each of these seats, the name that its player has in its event. */
export async function findParticipantNames(
  db: Database,
  seats: { event: string; player: string }[],
): Promise<{ event: string; player: string; name: string }[]> {
  const names = db.selectFrom('participants').select(['event', 'player', 'name']);
  const found = [];
  for (const lot of lotsOf(seats))
    found.push(...(await names.where(keyIn(['event', 'player'], lot)).execute()));
  return found;
}

type JoinRefusal = 'no-player' | 'unknown-event' | 'removed' | 'event-over' | 'event-locked' | 'event-full';

/** One who has joined already takes the new name, unless theirs was chosen for them. Gives the name that holds. */
export function joinEvent(
  db: Database,
  id: string,
  player: string,
  name: string,
  date: number,
): Promise<{ name: string } | JoinRefusal> {
  return changeAs(db, player, async (tx) => {
    const { event, participant } = (await findEventFor(tx, id, player)) ?? {};
    if (!event) return 'unknown-event';
    if (participant?.isRemoved) return 'removed';
    if (participant && (participant.isNameLocked || participant.name === name))
      return { name: participant.name };
    if (isOver(event, date)) return 'event-over';
    if (participant) {
      await renameParticipant(tx, id, player, { name, is_name_locked: 0 });
      return { name };
    }
    if (event.isLocked) return 'event-locked';
    const { count } = await tx
      .selectFrom('participants')
      .select((eb) => eb.fn.countAll<number>().as('count'))
      .where('event', '=', id)
      .executeTakeFirstOrThrow();
    if (count >= MAX_PARTICIPANTS) return 'event-full';
    await tx.insertInto('participants').values({ event: id, player, name, joined_at: date }).execute();
    await keepGuest(tx, player);
    return { name };
  });
}

const rowOf = (tx: Database, event: string, player: string) =>
  tx.updateTable('participants').where((eb) => eb.and({ event, player }));

export async function renameParticipant(
  tx: Database,
  event: string,
  player: string,
  change: { name: string; is_name_locked: number },
): Promise<void> {
  await rowOf(tx, event, player).set(change).execute();
  // Their seat in a live room shows it too.
  await notePlayerChange(tx, player);
}

/** False if the player has not joined. A name that is set here is locked. */
export function changeParticipant(
  db: Database,
  event: string,
  player: string,
  { name, isRemoved, isResting }: { name?: string; isRemoved?: boolean; isResting?: boolean },
): Promise<boolean> {
  return changeStandings(db, async (tx) => {
    if (!(await findParticipant(tx, event, player))) return false;
    const row = rowOf(tx, event, player);
    if (name !== undefined) await renameParticipant(tx, event, player, { name, is_name_locked: 1 });
    if (isRemoved !== undefined) await row.set({ is_removed: Number(isRemoved) }).execute();
    if (isResting !== undefined) await row.set({ is_resting: Number(isResting) }).execute();
    return true;
  });
}

/** Where both took part, one of their two records stands: a removal, or else the one with more games. A locked name stays. */
export async function mergeEvents(tx: Database, from: string, into: string): Promise<void> {
  await tx.updateTable('events').set({ host: into }).where('host', '=', from).execute();
  const twice = await tx
    .selectFrom('participants as former')
    .innerJoin('participants as kept', 'kept.event', 'former.event')
    .select(['former.event', 'former.is_removed', 'former.games'])
    .select(['kept.is_removed as kept_is_removed', 'kept.games as kept_games'])
    .where('former.player', '=', from)
    .where('kept.player', '=', into)
    .execute();
  for (const { event, is_removed, games, kept_is_removed, kept_games } of twice) {
    const formerStands = (is_removed - kept_is_removed || games - kept_games) > 0;
    const [stands, goes] = formerStands ? [from, into] : [into, from];
    const gone = await tx
      .deleteFrom('participants')
      .where((eb) => eb.and({ event, player: goes }))
      .returning(['name', 'is_name_locked'])
      .executeTakeFirstOrThrow();
    if (gone.is_name_locked) await rowOf(tx, event, stands).set(gone).execute();
  }
  const moved = await tx
    .updateTable('participants')
    .set({ player: into })
    .where('player', '=', from)
    .executeTakeFirstOrThrow();
  const hosts = await tx.selectFrom('events').select('id').where('host', '=', into).executeTakeFirst();
  if (hosts || moved.numUpdatedRows > 0) await keepGuest(tx, into);
}
