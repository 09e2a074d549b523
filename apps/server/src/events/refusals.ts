import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import { MAX_EVENT_MINUTES, MAX_PARTICIPANTS } from '@hoofbeat/shared/protocol/events.ts';
import { Refused } from '../refused.ts';
import { MAX_OPEN_EVENTS, type StoredEvent } from '../store/events.ts';

/** By code, since the store's thread can only name a refusal. */
const REFUSALS = {
  'unknown-event': () => new Refused(404, 'unknown-event', 'There is no event with this code.'),
  'event-over': () => new Refused(409, 'event-over', 'This event is over.'),
  'event-locked': () => new Refused(403, 'event-locked', 'The host has closed this event to newcomers.'),
  'event-full': () => new Refused(409, 'event-full', `An event takes ${MAX_PARTICIPANTS} participants.`),
  'event-too-long': () =>
    new Refused(400, 'event-too-long', `An event lasts at most ${MAX_EVENT_MINUTES} minutes.`),
  'too-many-events': () =>
    new Refused(
      429,
      'too-many-events',
      `You host ${MAX_OPEN_EVENTS} events that are not over. End one first.`,
    ),
  'not-joined': () => new Refused(403, 'not-joined', 'Join this event first.'),
  removed: () => new Refused(403, 'removed-from-event', 'The host has removed you from this event.'),
};

export const refusal = (code: keyof typeof REFUSALS): Refused => REFUSALS[code]();

export function requireOwnKind({ programs }: StoredEvent, { program }: Player): void {
  if (program && !programs) throw new Refused(403, 'event-for-people', 'This event is for people.');
  if (!program && programs) throw new Refused(403, 'event-for-programs', 'This event is for programs.');
}
