import type { NewRoom, RoomRequest, RoomSummary } from '@hoofbeat/shared/protocol/api.ts';
import { get, post } from '../site/api.ts';
import { ensurePlayer } from '../site/player.ts';

/** Saves asking what game the room that was just opened plays. */
let opened: { id: string; game: string } | undefined;

export async function openRoom(request: RoomRequest): Promise<string> {
  const { id } = await post<NewRoom>('rooms', request);
  opened = { id, game: request.game };
  return id;
}

/** Gets ready to enter a room, and says which game it plays. */
export async function approachRoom(id: string): Promise<string> {
  if (opened?.id === id) return opened.game;
  const { game, status } = await get<RoomSummary>(`rooms/${encodeURIComponent(id)}`);
  // A room that waits may have a free seat, which only a player is given.
  if (status === 'waiting') await ensurePlayer();
  return game;
}
