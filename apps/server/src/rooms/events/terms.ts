import type { Player, RoomRequest } from '@hoofbeat/shared/protocol/api.ts';
import { eventCodeOf, MAX_EVENT_TRIES } from '@hoofbeat/shared/protocol/events.ts';
import { refusal, requireOwnKind } from '../../events/refusals.ts';
import { gameNamed, modeNamed, optionsFrom } from '../../games/find.ts';
import { Refused } from '../../refused.ts';
import { isOver } from '../../store/events.ts';
import type { Store } from '../../store/store.ts';
import { dayOf } from '../../world.ts';
import type { Terms } from '../terms.ts';

/** A try in a score event. The event's options and level hold, whatever was asked for. */
export async function eventTerms(
  request: RoomRequest & { event: string },
  player: Player,
  { store, date, seedFor }: { store: Store; date: number; seedFor(name: string): number },
): Promise<Terms> {
  const { event, participant } = (await store.read.findEventFor(eventCodeOf(request.event), player.id)) ?? {};
  // One answer for both, or this would be a way to try codes without limit.
  if (!event || !participant) throw refusal('not-joined');
  if (participant.isRemoved) throw refusal('removed');
  requireOwnKind(event, player);
  const { id, game, mode, startedAt } = event;
  if (request.game !== game || request.mode !== mode)
    throw new Refused(400, 'not-the-events-mode', `This event is played in ${game}, mode ${mode}.`);
  if (event.kind === 'match')
    throw new Refused(409, 'match-event', 'The server opens the games of a match event. Follow `you.room`.');
  if (isOver(event, date)) throw refusal('event-over');
  if (startedAt === null) throw new Refused(409, 'event-not-started', 'The host has not started this event.');
  const hosted = gameNamed(game);
  return {
    event: id,
    name: participant.name,
    options: optionsFrom(hosted.game, mode, event.options),
    level: event.level ?? undefined,
    deal: {
      seed: seedFor(`event ${id} ${startedAt}`),
      day: modeNamed(hosted.game, mode).daily ? dayOf(startedAt) : null,
      draws: {},
    },
    contests: [{ kind: 'event', id, tries: event.tries ?? MAX_EVENT_TRIES, isRequired: true }],
  };
}
