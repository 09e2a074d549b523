import { findMode, type Game } from '@hoofbeat/shared/engine/game.ts';
import { handicapsIn } from '@hoofbeat/shared/engine/handicap.ts';
import { optionsFrom } from '../games/modes.ts';
import { send } from '../site/api.ts';
import { hasSeveralPeople } from './aftermath.ts';
import { openRematch, openRoom } from './open-room.ts';
import type { Room } from './room.ts';

interface NextRun {
  id: string;
  /** Its lobby has the last run's bots, and is to start as soon as the player is there. */
  startsOnArrival?: boolean;
}

/** Gives up a room's run if it still goes on, and opens another with the same choices and company. */
export async function openNextRun(game: Game, room: Room): Promise<NextRun> {
  room.resign();
  // The server would lead back to a try that it has not stored yet.
  const { day, draws } = room.joined.header;
  if (day !== null || draws || hasSeveralPeople(room.joined.status)) await room.saved();
  const { header, status } = room.joined;
  // A rematch needs a stored run.
  if (header.seats > 1 && status.result && status.isKept) return { id: await openRematch(header) };
  const levels = status.seats.flatMap(({ bot }) => bot ?? []);
  const { mode } = header;
  const options = optionsFrom(game, header.options, mode);
  const id = await openRoom({ game: game.name, mode, options, level: levels[0] });
  if (findMode(game, mode)?.againstBots) return { id };
  for (const [seat, value] of handicapsIn(header).entries())
    if (value !== undefined) await send('PUT', `rooms/${id}/seats/${seat}/handicap`, { value });
  for (const level of levels) await send('POST', `rooms/${id}/bots`, { level });
  return { id, startsOnArrival: levels.length > 0 && !hasSeveralPeople(status) };
}
