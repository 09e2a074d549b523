import { findMode, type Game, isSolo } from '@hoofbeat/shared/engine/game.ts';
import { handicapsIn } from '@hoofbeat/shared/engine/handicap.ts';
import type { RoomRequest } from '@hoofbeat/shared/protocol/api.ts';
import { optionsFrom } from '../games/modes.ts';
import { send } from '../site/api.ts';
import { hasSeveralPeople } from './after-match.ts';
import type { ContestParts } from './contest.ts';
import { hasDayPassed, openAhead, openRematch, openRoom } from './open-room.ts';
import type { Room } from './room.ts';

interface NextRun {
  id: string;
  /** Its lobby has the last run's bots, and is to start as soon as the player is there. */
  startsOnArrival?: boolean;
}

/** The rooms whose next run has been asked for. */
const left = new WeakSet<Room>();

function requestFor(game: Game, { joined: { header } }: Room): RoomRequest {
  return { game: game.name, mode: header.mode, options: optionsFrom(game, header.options, header.mode) };
}

/** Opens a lone player's next room as their run ends, so that "Play again" waits for nothing. A try is not spent so. */
export async function prepareNextRun(game: Game, room: Room, signal: AbortSignal): Promise<void> {
  const { header, seat, status } = room.joined;
  if (seat === null || !isSolo(game, header.mode) || header.draws || status.result) return;
  await (header.day === null ? room.ended() : room.saved());
  // The new day's room would be a first try, which another tab may be playing.
  if (!signal.aborted && !left.has(room) && !hasDayPassed(header)) openAhead(requestFor(game, room), signal);
}

/** Gives up a room's run if it still goes on, and opens another with the same choices and company. */
export async function openNextRun(game: Game, room: Room, again?: ContestParts['again']): Promise<NextRun> {
  left.add(room);
  room.resign();
  // The server would lead back to a try that it has not stored yet.
  const { day, draws } = room.joined.header;
  if (day !== null || draws || hasSeveralPeople(room.joined.status)) await room.saved();
  const { header, status } = room.joined;
  // A rematch needs a stored run.
  if (header.seats > 1 && !draws && status.result && status.isKept) return { id: await openRematch(header) };
  const levels = status.seats.flatMap(({ bot }) => bot ?? []);
  const id = await openRoom({ ...requestFor(game, room), level: levels[0], ...again });
  if (findMode(game, header.mode)?.againstBots) return { id };
  for (const [seat, value] of handicapsIn(header).entries())
    if (value !== undefined) await send('PUT', `rooms/${id}/seats/${seat}/handicap`, { value });
  for (const level of levels) await send('POST', `rooms/${id}/bots`, { level });
  return { id, startsOnArrival: levels.length > 0 && !hasSeveralPeople(status) };
}
