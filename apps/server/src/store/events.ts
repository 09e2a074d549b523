import type { Measure } from '@hoofbeat/shared/engine/measure.ts';
import { type EventKind, MAX_EVENT_MINUTES, OVERTIME_MS } from '@hoofbeat/shared/protocol/events.ts';
import type { Selectable, Updateable } from 'kysely';
import { DAY_MS } from '../world.ts';
import { keepGuest } from './guests.ts';
import { changeAs } from './players.ts';
import { type Database, lotsOf, ROWS_PER_STEP, type Tables } from './tables.ts';
import { changeStandings } from './transactions.ts';

export const MAX_OPEN_EVENTS = 20;
const UNSTARTED_KEPT_MS = 30 * DAY_MS;
const OWN_EVENTS_LISTED = 20;
const MINUTE_MS = 60_000;

/** What a host chooses as they make an event. */
export interface EventPlan {
  id: string;
  title: string;
  game: string;
  mode: string;
  options: Record<string, string>;
  level: string | null;
  kind: EventKind;
  measure: Measure;
  programs: boolean;
  minutes: number;
  tries: number | null;
}

export interface StoredEvent extends EventPlan {
  host: string | null;
  isLocked: boolean;
  startedAt: number | null;
  endsAt: number | null;
  closesAt: number | null;
}

const eventOf = (row: Selectable<Tables['events']>): StoredEvent => ({
  id: row.id,
  title: row.title,
  game: row.game,
  mode: row.mode,
  options: JSON.parse(row.options),
  level: row.level,
  kind: row.kind,
  measure: JSON.parse(row.measure),
  programs: row.programs === 1,
  minutes: row.minutes,
  tries: row.tries,
  host: row.host,
  isLocked: row.is_locked === 1,
  startedAt: row.started_at,
  endsAt: row.ends_at,
  closesAt: row.closes_at,
});

/** To all but a moderator, a hidden event does not exist. */
const shownEvents = (db: Database) => db.selectFrom('events').selectAll('events').where('hidden', '=', 0);

export const isOver = ({ endsAt }: StoredEvent, date: number): boolean => endsAt !== null && date >= endsAt;

export async function findEvents(db: Database, ids: string[]): Promise<StoredEvent[]> {
  const rows = [];
  for (const lot of lotsOf(ids)) rows.push(...(await shownEvents(db).where('id', 'in', lot).execute()));
  return rows.map(eventOf);
}

export const findEvent = async (db: Database, id: string): Promise<StoredEvent | undefined> =>
  (await findEvents(db, [id]))[0];

/** The latest that a player hosts or has joined. */
export async function listOwnEvents(db: Database, player: string): Promise<StoredEvent[]> {
  const joined = db
    .selectFrom('participants')
    .select('event')
    .where('player', '=', player)
    .where('is_removed', '=', 0)
    .orderBy('joined_at', 'desc')
    .limit(OWN_EVENTS_LISTED);
  const rows = await shownEvents(db)
    .where((eb) => eb('host', '=', player).or('id', 'in', joined))
    .orderBy('created_at', 'desc')
    .limit(OWN_EVENTS_LISTED + MAX_OPEN_EVENTS)
    .execute();
  return rows.map(eventOf);
}

export function createEvent(
  db: Database,
  { options, measure, programs, ...plan }: EventPlan,
  host: string,
  date: number,
): Promise<'created' | 'code-taken' | 'too-many-events' | 'no-player'> {
  return changeAs(db, host, async (tx) => {
    const open = await shownEvents(tx)
      .where('host', '=', host)
      .where((eb) => eb('ends_at', 'is', null).or('ends_at', '>', date))
      .limit(MAX_OPEN_EVENTS)
      .execute();
    if (open.length >= MAX_OPEN_EVENTS) return 'too-many-events';
    await keepGuest(tx, host);
    const created = await tx
      .insertInto('events')
      .values({
        ...plan,
        options: JSON.stringify(options),
        measure: JSON.stringify(measure),
        programs: Number(programs),
        host,
        created_at: date,
      })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    return created ? 'created' : 'code-taken';
  });
}

export type HostAction =
  | { do: 'change'; title?: string; isLocked?: boolean }
  | { do: 'start' }
  | { do: 'extend'; minutes: number }
  | { do: 'end' }
  | { do: 'offer-role'; keyHash: string; expiresAt: number };

type HostRefusal = 'event-over' | 'event-too-long';

/** Gives the event as it is afterwards. */
export function actAsHost(
  db: Database,
  id: string,
  action: HostAction,
  date: number,
): Promise<StoredEvent | HostRefusal | 'unknown-event'> {
  return changeStandings(db, async (tx) => {
    const event = await findEvent(tx, id);
    if (!event) return 'unknown-event';
    const change = changeBy(action, event, date);
    if (typeof change === 'string') return change;
    const row = await tx
      .updateTable('events')
      .set({ id, ...change })
      .where('id', '=', id)
      .returningAll()
      .executeTakeFirstOrThrow();
    return eventOf(row);
  });
}

function changeBy(
  action: HostAction,
  event: StoredEvent,
  date: number,
): Updateable<Tables['events']> | HostRefusal {
  const { endsAt, closesAt } = event;
  const endingAt = (ends_at: number) => ({
    ends_at,
    closes_at: ends_at + (event.kind === 'match' ? OVERTIME_MS : 0),
  });
  switch (action.do) {
    case 'change':
      return { title: action.title, is_locked: Number(action.isLocked ?? event.isLocked) };
    case 'start':
      if (isOver(event, date)) return 'event-over';
      return endsAt === null ? { started_at: date, ...endingAt(date + event.minutes * MINUTE_MS) } : {};
    case 'extend': {
      const minutes = event.minutes + action.minutes;
      if (isOver(event, date)) return 'event-over';
      if (minutes > MAX_EVENT_MINUTES) return 'event-too-long';
      return { minutes, ...(endsAt !== null && endingAt(endsAt + action.minutes * MINUTE_MS)) };
    }
    case 'end':
      // After the bell, it stops the games that are being played out.
      return isOver(event, date) ? { closes_at: Math.min(date, closesAt ?? date) } : endingAt(date);
    case 'offer-role':
      return { host_key_hash: action.keyHash, host_key_expires_at: action.expiresAt };
  }
}

/** A key is spent if it is not the event's latest, or is used or too old. */
export function takeHostRole(
  db: Database,
  id: string,
  keyHash: string,
  player: string,
  date: number,
): Promise<'taken' | 'host-key-spent' | 'no-player'> {
  return changeAs(db, player, async (tx) => {
    const { numUpdatedRows } = await tx
      .updateTable('events')
      .set({ host: player, host_key_hash: null, host_key_expires_at: null })
      .where((eb) => eb.and({ id, host_key_hash: keyHash }))
      .where('host_key_expires_at', '>', date)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return 'host-key-spent';
    await keepGuest(tx, player);
    return 'taken';
  });
}

export async function cleanAwayEvents(db: Database, date: number): Promise<void> {
  const forgotten = await db
    .selectFrom('events')
    .select('id')
    .where('ends_at', 'is', null)
    .where('created_at', '<', date - UNSTARTED_KEPT_MS)
    .limit(ROWS_PER_STEP)
    .execute();
  for (const { id } of forgotten)
    await changeStandings(db, (tx) =>
      tx.deleteFrom('events').where('id', '=', id).where('ends_at', 'is', null).execute(),
    );
}
