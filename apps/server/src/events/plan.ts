import { measureOf } from '@hoofbeat/shared/engine/measure.ts';
import { type EventRequest, eventKindOf } from '@hoofbeat/shared/protocol/events.ts';
import { gameNamed, levelNamed, modeNamed, optionsFrom } from '../games/find.ts';
import { Refused } from '../refused.ts';
import type { EventPlan } from '../store/events.ts';
import type { World } from '../world.ts';

/** No vowels, so that a code spells no word, and nothing that a projector could make look like another. */
const CODE_ALPHABET = 'BCDFGHJKMNPQRTVWXZ3467';
const CODE_LENGTH = 6;

export const newEventCode = (world: World): string =>
  Array.from({ length: CODE_LENGTH }, () =>
    CODE_ALPHABET.charAt(world.randomBytes(4).readUInt32BE() % CODE_ALPHABET.length),
  ).join('');

/** What a request for an event comes to, or why it cannot be met. */
export function planOf(request: EventRequest): Omit<EventPlan, 'id' | 'title'> {
  const { game, minutes, tries = null, programs = false } = request;
  const hosted = gameNamed(game);
  const mode = modeNamed(hosted.game, request.mode);
  const kind = eventKindOf(mode);
  if (kind === 'match' && tries !== null)
    throw new Refused(
      400,
      'no-tries-in-matches',
      'A mode for several players makes a match event, which has no tries.',
    );
  if (!mode.againstBots && request.level !== undefined)
    throw new Refused(400, 'no-bots', 'This mode is not played against bots, so it has no level.');
  return {
    game,
    mode: request.mode,
    options: optionsFrom(hosted.game, request.mode, request.options),
    level: mode.againstBots ? levelNamed(hosted, request.level) : null,
    kind,
    measure: measureOf(mode),
    programs,
    minutes,
    tries,
  };
}
