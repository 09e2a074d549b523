import type { Header } from '@hoofbeat/shared/engine/log.ts';
import type { NewRoom, RoomRequest, RoomSummary } from '@hoofbeat/shared/protocol/api.ts';
import type { MatchRequest } from '@hoofbeat/shared/protocol/together.ts';
import { get, post } from '../site/api.ts';
import { ensurePlayer } from '../site/player.ts';
import { Problem } from '../site/problem.ts';

const MOVE_TRIES = 15;
const MOVE_RETRY_MS = 1000;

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

/** While one node takes over from another, a room cannot be reached for some seconds. */
async function fetchSummary(id: string, triesLeft = MOVE_TRIES): Promise<RoomSummary> {
  try {
    return await get<RoomSummary>(`rooms/${encodeURIComponent(id)}`);
  } catch (error) {
    if (!(error instanceof Problem && error.code === 'room-moving') || triesLeft === 0) throw error;
    await new Promise((resolve) => setTimeout(resolve, MOVE_RETRY_MS));
    return fetchSummary(id, triesLeft - 1);
  }
}

/** Gets ready to enter a room, and says which game it plays, and by which rules unless it is brand new. */
export async function approachRoom(id: string): Promise<{ game: string; version?: number }> {
  if (opened?.id === id) return opened;
  const { game, version, status } = await fetchSummary(id);
  // A room that waits may have a free seat, which only a player is given.
  if (status === 'waiting') await ensurePlayer();
  return { game, version };
}
