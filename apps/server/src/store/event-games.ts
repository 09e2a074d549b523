import { findEvent, isOver } from './events.ts';
import { type Database, lotsOf } from './tables.ts';
import { besideOthers, lockPlayers } from './transactions.ts';

// The games of match events. A participant's row names the one that they are in.

/** The match events that are running, and in which two or more are not on a break. */
export async function listEventsToPair(db: Database, date: number): Promise<string[]> {
  const rows = await db
    .selectFrom('events')
    .innerJoin('participants', 'participants.event', 'events.id')
    .select('id')
    .where('ends_at', '>', date)
    .where((eb) => eb.and({ kind: 'match', hidden: 0, is_resting: 0, is_removed: 0 }))
    .groupBy('id')
    .having((eb) => eb.fn.countAll(), '>', 1)
    .execute();
  return rows.map(({ id }) => id);
}

/** For those who did not come to a game, unless its room opened so late that they have been called to another. */
export function sendToRest(db: Database, noShows: { room: string; players: string[] }[]): Promise<void> {
  return besideOthers(db, async (tx) => {
    await lockPlayers(
      tx,
      noShows.flatMap(({ players }) => players),
    );
    for (const { room, players } of noShows)
      await tx
        .updateTable('participants')
        .set({ is_resting: 1 })
        .where('room', '=', room)
        .where('player', 'in', players)
        .execute();
  });
}

/** A game about to open, with each player's `room` as it was when they were found free. */
export interface Pairing {
  room: string;
  players: { player: string; room: string | null }[];
}

/**
 * Gives the pairings that hold. Since the players were found free, another node may have been quicker,
 * one may have taken a break, or a room that seemed lost may have been stored after all.
 */
export function claimPairings(
  db: Database,
  id: string,
  pairings: Pairing[],
  date: number,
): Promise<string[]> {
  return besideOthers(db, async (tx) => {
    const called = pairings.flatMap(({ players }) => players.map(({ player }) => player));
    await lockPlayers(tx, called);
    const event = await findEvent(tx, id);
    if (!event || isOver(event, date)) return [];
    const rooms = new Map<string, string | null>();
    for (const lot of lotsOf(called)) {
      const ready = await tx
        .selectFrom('participants')
        .leftJoin('live_rooms', (join) => join.onRef('live_rooms.id', '=', 'room').on('fault', 'is', null))
        .select(['player', 'room'])
        .where('live_rooms.id', 'is', null)
        .where((eb) => eb.and({ event: id, is_resting: 0, is_removed: 0 }))
        .where('player', 'in', lot)
        .execute();
      for (const { player, room } of ready) rooms.set(player, room);
    }
    const held = pairings.filter(({ players }) =>
      players.every(({ player, room }) => rooms.get(player) === room),
    );
    for (const { room, players } of held) {
      const ids = players.map(({ player }) => player);
      await tx
        .updateTable('participants')
        .set({ room, called_at: date })
        .where('event', '=', id)
        .where('player', 'in', ids)
        .execute();
    }
    return held.map(({ room }) => room);
  });
}

interface FinishedGame {
  id: string;
  event: string;
  /** By seat. Undefined for one who has deleted their data. */
  players: (string | undefined)[];
  /** Undefined if it was called off. */
  places: number[] | undefined;
  /** Seats whose players went away. They are put on a break, so that they hold up nobody else. */
  leavers: number[];
  endedAt: number;
}

/** In the run's own transaction. To be first alone is a win, and to share first place a draw. */
export async function fileEventGame(
  tx: Database,
  { id, event, players, places, leavers, endedAt }: FinishedGame,
): Promise<void> {
  const firsts = places?.filter((place) => place === 1).length;
  for (const player of new Set(players)) {
    if (player === undefined) continue;
    const isFirst = places?.[players.indexOf(player)] === 1;
    const hasWon = isFirst && firsts === 1;
    await tx
      .updateTable('participants')
      .set((eb) => ({
        room: eb.fn<string | null>('nullif', ['room', eb.val(id)]),
        free_since: endedAt,
        last_game: id,
        games: eb('games', '+', Number(places !== undefined)),
        wins: eb('wins', '+', Number(hasWon)),
        draws: eb('draws', '+', Number(isFirst && !hasWon)),
        ...(leavers.includes(players.indexOf(player)) && { is_resting: 1 }),
        ...(hasWon && { won_run: id, won_at: endedAt }),
      }))
      .where((eb) => eb.and({ event, player }))
      .execute();
  }
}
