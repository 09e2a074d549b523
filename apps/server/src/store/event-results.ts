import type { Score } from '@hoofbeat/shared/engine/measure.ts';
import { type Expression, sql } from 'kysely';
import { findEvent, type StoredEvent } from './events.ts';
import type { Database, RowFilter } from './tables.ts';
import { inSnapshot } from './transactions.ts';

/** What a participant has done so far. */
export interface ParticipantResult {
  player: string;
  name: string;
  isRemoved: boolean;
  isResting: boolean;
  score: Score;
  run: string | null;
  /** When the score was reached. */
  scoredAt: number | null;
  played: number;
  draws: number;
  /** The room that they were last given, and whether it lives. */
  room: string | null;
  isInRoom: boolean;
  calledAt: number;
  freeSince: number;
  lastGame: string | null;
}

export interface EventResults {
  event: StoredEvent;
  /** In the order in which they joined, without the banned and those who are not of the event's kind. */
  participants: ParticipantResult[];
}

export function readEventResults(db: Database, id: string): Promise<EventResults | undefined> {
  return inSnapshot(db, async (tx) => {
    const event = await findEvent(tx, id);
    if (!event) return undefined;
    const rows = await tx
      .selectFrom('participants')
      .innerJoin('players', 'players.id', 'participants.player')
      .leftJoin('live_rooms', (join) => join.onRef('live_rooms.id', '=', 'room').on('fault', 'is', null))
      .selectAll('participants')
      .select('live_rooms.id as live_room')
      .where((eb) => eb.and({ event: id, banned: 0, program: Number(event.programs) }))
      .where((eb) => eb('job', 'is', null).or('job', '=', 'relist'))
      .orderBy('joined_at')
      .orderBy('player')
      .execute();
    const tries = event.kind === 'score' ? await readTries(tx, event) : undefined;
    const participants = rows.map((row) => ({
      player: row.player,
      name: row.name,
      isRemoved: row.is_removed === 1,
      isResting: row.is_resting === 1,
      score: row.games > 0 ? row.wins : null,
      run: row.won_run,
      scoredAt: row.won_at,
      played: row.games,
      draws: row.draws,
      room: row.room,
      isInRoom: row.live_room !== null,
      calledAt: row.called_at,
      freeSince: row.free_since,
      lastGame: row.last_game,
      ...tries?.get(row.player),
    }));
    return { event, participants };
  });
}

/** By player, the best of their tries and the one under way. */
async function readTries(
  db: Database,
  { id, measure }: StoredEvent,
): Promise<Map<string, Partial<ParticipantResult>>> {
  const bestFirst = sql`score is null, score ${sql.raw(measure.lowestWins ? 'asc' : 'desc')}, ended_at`;
  const ranked = db
    .selectFrom('tries')
    .leftJoin('live_rooms', (join) => join.onRef('live_rooms.id', '=', 'live_room').on('fault', 'is', null))
    .select(['player', 'run', 'score', 'ended_at'])
    .select([
      sql<number>`count(*) over (partition by player)`.as('played'),
      sql<string | null>`max(live_rooms.id) over (partition by player)`.as('room'),
      sql<number>`row_number() over (partition by player order by ${bestFirst})`.as('place'),
    ])
    .where('kind', '=', 'event')
    .where('contest', '=', id)
    .where('allowed', '>', 0);
  const bests = await db.selectFrom(ranked.as('ranked')).selectAll().where('place', '=', 1).execute();
  return new Map(
    bests.map(({ player, run, score, ended_at, played, room }) => [
      player,
      { score, run: score === null ? null : run, scoredAt: ended_at, played, room, isInRoom: room !== null },
    ]),
  );
}

/** A try in an event is hidden until the bell. Undefined for any other run. */
export async function isEventTryHidden(
  db: Database,
  run: string,
  date: number,
): Promise<boolean | undefined> {
  const event = await db
    .selectFrom('tries')
    .innerJoin('events', 'events.id', 'tries.contest')
    .select('ends_at')
    .where('run', '=', run)
    .where('tries.kind', '=', 'event')
    .executeTakeFirst();
  return event && date < (event.ends_at ?? Infinity);
}

/** The same as a condition. */
export const isTryBeforeBell = (run: Expression<unknown>, date: number | Expression<number>): RowFilter =>
  sql`exists (select 1 from tries join events on events.id = tries.contest
    where tries.run = ${run} and tries.kind = 'event' and (ends_at is null or ends_at > ${date}))`;
