import { leadOf, type Score } from '@hoofbeat/shared/engine/measure.ts';
import type { EventStanding, EventStatus } from '@hoofbeat/shared/protocol/events.ts';
import type { EventResults, ParticipantResult } from '../store/event-results.ts';
import { isOver } from '../store/events.ts';

/** Later than any stored result, so that a try under way must pass a score to overtake it. */
const NOT_YET = Number.MAX_SAFE_INTEGER;

/** Best first: by score, then by draws, then whoever got there first. Those who are level stay as they joined. */
export function bestFirst({ event, participants }: EventResults): ParticipantResult[] {
  const measure = event.kind === 'score' ? event.measure : {};
  return participants
    .filter(({ isRemoved }) => !isRemoved)
    .sort(
      (a, b) =>
        leadOf(measure, b.score, a.score) ||
        b.draws - a.draws ||
        (a.score === null ? 0 : (a.scoredAt ?? NOT_YET) - (b.scoredAt ?? NOT_YET)),
    );
}

/** A second Ada is `Ada (2)`, unless somebody has typed just that. */
function numberNamesakes(names: string[]): string[] {
  const typed = new Set(names);
  const counts = new Map<string, number>();
  return names.map((name) => {
    let nth = (counts.get(name) ?? 0) + 1;
    while (nth > 1 && typed.has(`${name} (${nth})`)) nth++;
    counts.set(name, nth);
    return nth > 1 ? `${name} (${nth})` : name;
  });
}

/** `liveScores` has the score so far of each try under way, by its room. */
export function standingsOf(
  { event, participants }: EventResults,
  liveScores = new Map<string, Score>(),
): EventStanding[] {
  const names = numberNamesakes(participants.map(({ name }) => name));
  const current = participants.map((participant, index) => {
    const live = liveScores.get(participant.room ?? '') ?? null;
    return {
      ...participant,
      name: names[index] as string,
      ...(leadOf(event.measure, live, participant.score) > 0 && { score: live, scoredAt: NOT_YET }),
    };
  });
  return bestFirst({ event, participants: current }).map(
    ({ player, name, score, run, played, draws, room, isInRoom, isResting }, index) => ({
      rank: score === null ? null : index + 1,
      player,
      name,
      score,
      run,
      played,
      draws,
      room: isInRoom ? room : null,
      isResting,
    }),
  );
}

export function statusOf({ event, participants }: EventResults, date: number): EventStatus {
  if (!isOver(event, date)) return event.startedAt === null ? 'waiting' : 'running';
  return participants.some(({ isInRoom }) => isInRoom) ? 'finishing' : 'ended';
}
