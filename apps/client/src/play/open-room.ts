import type { Header } from '@hoofbeat/shared/engine/log.ts';
import type { NewRoom, RoomRequest, RoomSummary } from '@hoofbeat/shared/protocol/api.ts';
import type { MatchRequest } from '@hoofbeat/shared/protocol/together.ts';
import { get, post } from '../site/api.ts';
import { Problem } from '../site/problem.ts';

const MOVE_TRIES = 15;
const MOVE_RETRY_MS = 1000;

/** The room that this page last got a seat in. Its game saves asking, where it is certain. */
let opened: { id: string; game?: string } | undefined;

async function askForRoom(route: string, game: string | undefined, body?: object): Promise<string> {
  const { id } = await post<NewRoom>(route, body);
  opened = { id, game };
  return id;
}

export const openRoom = (request: RoomRequest): Promise<string> => askForRoom('rooms', request.game, request);

/** One who is in a game already gets that game back. */
export const findMatch = (request: MatchRequest): Promise<string> =>
  askForRoom('matches', undefined, request);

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

interface Approach {
  game: string;
  /** Unknown for a brand new room. */
  version?: number;
  /** The room waits, and this page has not got a seat in it. */
  mayOfferSeat?: boolean;
}

/** What must be known of a room before it is dialled. */
export async function approachRoom(id: string): Promise<Approach> {
  const known = opened?.id === id ? opened : undefined;
  // On a later visit the seat may be gone.
  opened = undefined;
  if (known?.game) return { game: known.game };
  const { game, version, status, scores } = await fetchSummary(id);
  return { game, version, mayOfferSeat: !known && status === 'waiting' && scores.length > 1 };
}
