import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Result } from '@hoofbeat/shared/engine/log.ts';
import { endingNameOf } from '../games/names.ts';
import { isolate } from '../site/isolate.ts';

/**
 * How a run ended, in words. Where one of several gave up, it says who.
 * `nameOf` gives nothing for the reader's own seat.
 */
export function describeEnding(
  game: string,
  { ending, places }: Pick<Result, 'ending' | 'places'>,
  nameOf: (seat: number) => string | undefined,
): string {
  if (ending === 'timed-out' || ending === 'called-off') return t(`endings.${ending}`);
  const wasGivenUp = ending === 'forfeited' || (ending === 'resigned' && places.length > 1);
  if (!wasGivenUp) return endingNameOf(game, ending);
  // With more seats, the places do not tell who it was.
  const loser = places.length === 2 ? places.indexOf(2) : -1;
  if (loser < 0) return t(`endings.${ending}.someone`);
  const name = nameOf(loser);
  if (name === undefined) return t(`endings.${ending}.you`);
  return t(`endings.${ending}.named`, { name: isolate(name) });
}
