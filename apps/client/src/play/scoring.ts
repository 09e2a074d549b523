import type { Header } from '@hoofbeat/shared/engine/log.ts';
import type { Leaderboard, ScoreAnswer } from '@hoofbeat/shared/protocol/api.ts';
import { type Signal, signal } from '@preact/signals';
import type { Source } from '../board/source.ts';
import { get, post } from '../site/api.ts';
import { Problem } from '../site/problem.ts';
import { stored } from '../site/stored.ts';
import { leaderboardRoute } from '../site/urls.ts';
import type { Room } from './room.ts';

/** How far a run has got on its way to the leaderboard. */
type Standing =
  | { step: 'saving' | 'unranked' }
  | { step: 'naming' | 'failed'; error?: Error }
  | { step: 'ranked'; rank: number; best: number };

export interface Scoring {
  standing: Signal<Standing>;
  /** The name is for a player who has none yet. */
  submit(name?: string): Promise<void>;
}

const MAX_UNNAMED_RUNS = 20;

/** The best run on each leaderboard of a player with no name yet. They go in once there is one. */
const unnamedRuns = stored<{ board: string; run: string; score: number }[]>('unnamed-runs', []);

/** Looks up the player's best, and takes the run to its leaderboard once it is saved, also if the page is left. */
export function startScoring(room: Room, source: Source): Scoring {
  const { header } = source;
  const standing = signal<Standing>({ step: 'saving' });
  const unnamedBest = unnamedRuns.value.find(({ board }) => board === leaderboardRoute(header))?.score ?? 0;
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

  room.saved().then(async () => {
    const { ranked, result, seats } = room.joined.status;
    if (!ranked) standing.value = { step: 'unranked' };
    else if (seats[0]?.name) await submit();
    else {
      keepUnnamed(header, result?.scores[0] ?? 0);
      standing.value = { step: 'naming' };
    }
  });
  return { standing, submit };
}

const fetchOwnRow = async (header: Header): Promise<Leaderboard['own']> =>
  (await get<Leaderboard>(leaderboardRoute(header, { limit: 1 }))).own;

function keepUnnamed(header: Header, score: number): void {
  const board = leaderboardRoute(header);
  if (unnamedRuns.value.some((kept) => kept.board === board && kept.score >= score)) return;
  const others = unnamedRuns.value.filter((kept) => kept.board !== board);
  unnamedRuns.value = [...others, { board, run: header.id, score }].slice(-MAX_UNNAMED_RUNS);
}

async function enter(header: Header, name?: string): Promise<{ rank: number; best: number }> {
  const answer = await post<ScoreAnswer>('scores', { run: header.id, name }).catch((error) => {
    if (!(error instanceof Problem && error.code === 'already-submitted')) throw error;
  });
  const earlier = unnamedRuns.value.filter(({ run }) => run !== header.id);
  unnamedRuns.value = [];
  await Promise.allSettled(earlier.map(({ run }) => post('scores', { run })));
  if (answer && earlier.length === 0) return answer;
  const own = await fetchOwnRow(header);
  if (!own) throw new Problem('score-hidden');
  return { rank: own.rank, best: own.score };
}
