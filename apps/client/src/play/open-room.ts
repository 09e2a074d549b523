import type { Header } from '@hoofbeat/shared/engine/log.ts';
import type { NewRoom, RoomRequest, RoomSummary } from '@hoofbeat/shared/protocol/api.ts';
import type { MatchRequest } from '@hoofbeat/shared/protocol/together.ts';
import { get, post } from '../site/api.ts';
import { ensurePlayer } from '../site/player.ts';

/** Saves asking what game the room that was just opened plays. */
let opened: { id: string; game: string } | undefined;

async function askForRoom(route: string, game: string, body?: object): Promise<string> {
  const { id } = await post<NewRoom>(route, body);
  opened = { id, game };
  return id;
}

export const openRoom = (request: RoomRequest): Promise<string> => askForRoom('rooms', request.game, request);

export const findMatch = (request: MatchRequest): Promise<string> =>
  askForRoom('matches', request.game, request);

export const openRematch = ({ id, game }: Header): Promise<string> => askForRoom(`rooms/${id}/rematch`, game);

/** Gets ready to enter a room, and says which game it plays, and by which rules unless it is brand new. */
export async function approachRoom(id: string): Promise<{ game: string; version?: number }> {
  if (opened?.id === id) return opened;
  const { game, version, status } = await get<RoomSummary>(`rooms/${encodeURIComponent(id)}`);
  // A room that waits may have a free seat, which only a player is given.
  if (status === 'waiting') await ensurePlayer();
  return { game, version };
}
