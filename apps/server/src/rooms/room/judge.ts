import type { Mode } from '@hoofbeat/shared/engine/game.ts';
import type { Result } from '@hoofbeat/shared/engine/log.ts';
import { type CountsAs, isSameKind } from '@hoofbeat/shared/protocol/api.ts';
import { MAX_RANKED_PAUSES } from '@hoofbeat/shared/protocol/timing.ts';
import type { Opening } from '../../store/journal-pages.ts';
import type { CutShort } from '../clock/pacer.ts';

/** All that decides what a run counts for. */
export interface RunFacts {
  mode: Mode;
  opening: Pick<Opening, 'header' | 'occupants' | 'meeting' | 'isTry' | 'event'>;
  pauses: number;
  cutShort: CutShort | undefined;
  /** Set once the run has ended. */
  end?: {
    /** The rules' own. */
    result: Result;
    commitCounts: number[];
    leavers: number[];
    /** The seat whose resignation ended the run. */
    resigner: number | undefined;
  };
}

export interface Judgement {
  countsAs: CountsAs;
  /** Whether the run is stored. */
  isKept: boolean;
  result: Result | null;
}

/** What a run counts for. Of one that goes on, what it will count for if nothing changes. */
export function judge({ mode, opening, pauses, cutShort, end }: RunFacts): Judgement {
  const { header, occupants, meeting, isTry, event } = opening;
  const people = [...occupants.keys()].filter((seat) => occupants[seat]?.bot === null);
  // Between people a game is on from its countdown, or one could leave a match that one did not like.
  const isIdle = end !== undefined && people.length < 2 && !people.some((seat) => end.commitCounts[seat]);
  // A try has shown its deal once its clock has run.
  const isUnplayed = isIdle && !(isTry && end.result.durationMs > 0);
  // A rematch's id must never be used again, so its run stays as a mark.
  const isKept = !isUnplayed || meeting === 'rematch';
  const result = end
    ? { ...officialResult(end, cutShort), scores: officialScores(mode, end, cutShort) }
    : null;

  if (cutShort === 'called-off' || isUnplayed) return { countsAs: 'called-off', isKept, result };
  const hasFairScore = people.some((seat) => result?.scores[seat] !== null) && pauses <= MAX_RANKED_PAUSES;
  if (header.draws) return { countsAs: isTry && hasFairScore ? 'contest' : 'practice', isKept, result };
  if (event) return { countsAs: 'contest', isKept, result };
  if (mode.ranking === 'score' && hasFairScore) return { countsAs: 'scored', isKept, result };
  // A rating counts only against players of the same kind, whom the player did not choose.
  const areAlike = occupants.every((one) => one.bot === null && isSameKind(one, occupants[0] ?? one));
  const isRated = mode.ranking === 'rating' && meeting === 'quick' && areAlike;
  return { countsAs: isRated ? 'rated' : 'unranked', isKept, result };
}

/** Where the lowest score wins, to stop early would pay. And no board takes what a seat did without its player. */
function officialScores(
  { lowestWins, ranking }: Mode,
  { result, leavers, resigner }: NonNullable<RunFacts['end']>,
  cutShort: CutShort | undefined,
): Result['scores'] {
  return result.scores.map((score, seat) => {
    const hasLeft = leavers.includes(seat);
    if (lowestWins && (cutShort || hasLeft || seat === resigner)) return null;
    return hasLeft && ranking === 'score' ? null : score;
  });
}

/** Those who left share the place below all who stayed, whatever their seats did without them. */
function officialResult(
  { result, leavers, resigner }: NonNullable<RunFacts['end']>,
  cutShort: CutShort | undefined,
): Result {
  if (cutShort) return { ...result, ending: cutShort, places: result.places.map(() => 1) };
  const stayers = result.places.filter((_, seat) => !leavers.includes(seat));
  if (stayers.length === 0) return result;
  const placeOf = (place: number, seat: number): number =>
    1 + stayers.filter((other) => other < place || leavers.includes(seat)).length;
  const places = result.places.map(placeOf);
  const wasDecidedSo = leavers.some(
    (seat) => seat === resigner || (result.places[seat] === 1 && places[seat] !== 1),
  );
  return { ...result, places, ending: wasDecidedSo ? 'forfeited' : result.ending };
}
