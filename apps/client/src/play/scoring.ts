import type { Header } from '@hoofbeat/shared/engine/log.ts';
import type { Leaderboard, ScoreAnswer } from '@hoofbeat/shared/protocol/api.ts';
import { type Signal, signal } from '@preact/signals';
import type { Source } from '../board/source.ts';
import { get, post } from '../site/api.ts';
import { Problem } from '../site/problem.ts';
import { leaderboardRoute } from '../site/urls.ts';
import type { Room } from './room.ts';
import { forgetOpen, keepOpen, keepUnnamed, submitUnsentRuns, unnamedBestFor } from './unsent-runs.ts';

/** How far a run has got on its way to the leaderboard. */
type Standing =
  | { step: 'saving' | 'unranked' }
  | { step: 'naming' | 'failed'; error?: Error }
  | ({ step: 'ranked' } & Placing);

/** The other windows' ranks are known only from a submit's own answer. */
type Placing = Omit<ScoreAnswer, 'ranks'> & Partial<ScoreAnswer>;

export interface Scoring {
  standing: Signal<Standing>;
  /** The name is for a player who has none yet. */
  submit(name?: string): Promise<void>;
}

/** Looks up the player's best, and takes the run to its leaderboard once it is saved, also if the page is left. */
export function startScoring(room: Room, source: Source): Scoring {
  const { header } = source;
  const standing = signal<Standing>({ step: 'saving' });
  const unnamedBest = unnamedBestFor(header);
  fetchOwnRow(header).then(
    (own) => {
      source.best = Math.max(own?.score ?? 0, unnamedBest);
    },
    // The run is worth playing without a best to show.
    () => {},
  );

  async function submit(name?: string): Promise<void> {
    try {
      standing.value = { step: 'ranked', ...(await enter(header, name)) };
    } catch (error) {
      standing.value = { step: name === undefined ? 'failed' : 'naming', error: error as Error };
    }
  }

  room.begun().then(() => keepOpen(header.id));
  room.saved().then(async () => {
    const { result, seats } = room.joined.status;
    // A run that was given up before its first move is no score.
    const ranked = room.joined.status.ranked && result?.durationMs !== 0;
    if (ranked && seats[0]?.name) return submit();
    forgetOpen(header.id);
    if (ranked) keepUnnamed(header, result?.scores[0] ?? 0);
    standing.value = { step: ranked ? 'naming' : 'unranked' };
  });
  return { standing, submit };
}

const fetchOwnRow = async (header: Header): Promise<Leaderboard['own']> =>
  (await get<Leaderboard>(leaderboardRoute(header, { limit: 1 }))).own;

async function enter(header: Header, name?: string): Promise<Placing> {
  const answer = await post<ScoreAnswer>('scores', { run: header.id, name }).catch((error) => {
    if (!(error instanceof Problem && error.code === 'already-submitted')) throw error;
  });
  const hadEarlier = await submitUnsentRuns(header.id);
  if (answer && !hadEarlier) return answer;
  const own = await fetchOwnRow(header);
  if (!own) throw new Problem('score-hidden');
  return { rank: own.rank, best: own.score, isBest: own.run === header.id };
}
