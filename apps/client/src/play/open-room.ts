import type { Header } from '@hoofbeat/shared/engine/log.ts';
import type { NewRoom, RoomRequest, RoomSummary } from '@hoofbeat/shared/protocol/api.ts';
import { DAY_MS } from '@hoofbeat/shared/protocol/timing.ts';
import type { MatchRequest } from '@hoofbeat/shared/protocol/together.ts';
import { get, login, post } from '../site/api.ts';
import { ensurePlayer } from '../site/player.ts';
import { Problem } from '../site/problem.ts';
import { type OpeningSocket, openOnSocket } from './opening-socket.ts';

const MOVE_TRIES = 15;
const MOVE_RETRY_MS = 1000;

/** The room that this page last got a seat in. Its game saves asking, where it is certain. */
let opened: { id: string; game?: string } | undefined;

async function askForRoom(route: string, game: string | undefined, body?: object): Promise<string> {
  const { id } = await post<NewRoom>(route, body);
  opened = { id, game };
  return id;
}

/** That room's, if it was opened on one. */
let openingSocket: OpeningSocket | undefined;
/** A room that was opened before it was asked for. */
let ahead: { request: string; socket: Promise<OpeningSocket | undefined> } | undefined;

export async function openRoom(request: RoomRequest): Promise<string> {
  const ready = await takeAhead(request);
  // A frame may get no cookie, and so must be given its token.
  if (!ready && login.keep) await ensurePlayer();
  const socket = ready ?? (await openOnSocket(request));
  openingSocket?.giveUp();
  openingSocket = socket;
  opened = { id: socket.header.id, game: request.game };
  return opened.id;
}

/** Has a lone room ready for the next `openRoom` of the same request, until `signal` aborts. */
export function openAhead(request: RoomRequest, signal: AbortSignal): void {
  const own = { request: JSON.stringify(request), socket: openOnSocket(request).catch(() => undefined) };
  ahead = own;
  signal.addEventListener('abort', async () => {
    if (ahead !== own) return;
    ahead = undefined;
    (await own.socket)?.giveUp();
  });
}

/** Whether a daily's deal is no longer today's. */
export const hasDayPassed = ({ day }: Header): boolean =>
  day !== null && Date.now() >= Date.parse(day) + DAY_MS;

async function takeAhead(request: RoomRequest): Promise<OpeningSocket | undefined> {
  if (ahead?.request !== JSON.stringify(request)) return undefined;
  const opening = ahead.socket;
  ahead = undefined;
  const socket = await opening;
  if (socket?.isFresh && !hasDayPassed(socket.header)) return socket;
  socket?.giveUp();
  return undefined;
}

export function takeOpeningSocket(id: string): OpeningSocket | undefined {
  const socket = openingSocket?.header.id === id ? openingSocket : undefined;
  if (socket) openingSocket = undefined;
  return socket?.isOpen ? socket : undefined;
}

/** One who is in a game already gets that game back. */
export async function findMatch(request: MatchRequest): Promise<string> {
  await ensurePlayer();
  return askForRoom('matches', undefined, request);
}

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
