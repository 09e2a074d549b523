import { scoredModes } from '../games/modes.ts';
import type { Visit } from '../play/room-board.tsx';
import { fetchBest } from '../play/scoring.ts';
import { fetchProgress } from '../site/progress.ts';

type Entered = Pick<Visit, 'client' | 'room' | 'source'>;
type Query = Record<string, string>;

/** What only some runs show around their board. Each is fetched only for those. */
export async function loadExtras(
  entered: Entered,
  query: Query,
  signal: AbortSignal,
): Promise<Pick<Visit, 'contests' | 'event' | 'race' | 'progressBefore'>> {
  const { client, room, source } = entered;
  const { status, header } = room.joined;
  const plays = source.seat !== null;
  const event = status.event ?? query.event;
  if (!event && plays && scoredModes(client.game).includes(header.mode))
    fetchBest(room.joined).then(
      (best) => Object.assign(source, { best }),
      () => {},
    );
  const mayMeetGoals = client.game.goals && plays && !status.result;
  return {
    progressBefore: mayMeetGoals ? fetchProgress(header.game).catch(() => undefined) : undefined,
    contests: await contestsOf(entered, query),
    event: event
      ? await (await import('../events/in-room.tsx')).loadEventParts(event, room, source, signal)
      : undefined,
    race: query.race ? await loadRace(query.race, entered) : undefined,
  };
}

/** Only a daily or a challenge has any. The run goes on without them, if they cannot be had. */
async function contestsOf(entered: Entered, query: Query): Promise<Visit['contests']> {
  const { header, seat, status } = entered.room.joined;
  if (seat === null || (header.day === null && !header.draws) || status.event) return undefined;
  return import('../contest/load.ts')
    .then(({ loadContests }) => loadContests(entered, query))
    .catch(() => undefined);
}

/** The run goes on without its ghost, if that cannot be had. */
async function loadRace(runId: string, { room, source }: Entered): Promise<Visit['race']> {
  try {
    const { loadGhost } = await import('../replay/ghost.tsx');
    const ghost = await loadGhost(runId, source.header, () => room.connection.phase === 'ended');
    source.ghost = ghost;
    return ghost;
  } catch (error) {
    return { error: error as Error };
  }
}
