import type { NewRoom, RoomRequest, RoomSummary } from '@hoofbeat/shared/protocol/api.ts';
import { get, post } from '../site/api.ts';

/** Saves asking what game the room that was just opened plays. */
let opened: { id: string; game: string } | undefined;

export async function openRoom(request: RoomRequest): Promise<string> {
  const { id } = await post<NewRoom>('rooms', request);
  opened = { id, game: request.game };
  return id;
}

export async function gameOfRoom(id: string): Promise<string> {
  return (opened?.id === id ? opened : await get<RoomSummary>(`rooms/${encodeURIComponent(id)}`)).game;
}
