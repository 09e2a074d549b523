import type { Room } from '../play/room.ts';
import { isAnswering, onCall } from '../site/on-call.ts';
import { lobbyActions } from './actions.ts';

/** Ends the searches for a quick match that coming to this room ends, or leaving it when `signal` aborts. */
export function endSearches(room: Room, signal: AbortSignal): void {
  const { header, seat, status } = room.joined;
  isAnswering.value = false;
  // A game with several seats cannot be paused for a call.
  if (seat !== null && header.seats > 1 && !status.result) onCall.value = undefined;
  signal.addEventListener('abort', () => freeSeat(room));
}

/** If this fails, the server frees it after a few seconds. An invited room keeps it for a return, and so does one who is on call. */
function freeSeat({ joined: { header, seat, status } }: Room): void {
  if (seat === null || status.lobby?.meeting !== 'quick' || onCall.value) return;
  lobbyActions(header.id)
    .leave()
    .catch(() => {});
}
