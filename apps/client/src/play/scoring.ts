import type { Source } from '@hoofbeat/kit/board/source.ts';
import type { Joined } from '@hoofbeat/shared/connection/connection.ts';
import type { Score } from '@hoofbeat/shared/engine/measure.ts';
import type { Leaderboard, ScoreAnswer } from '@hoofbeat/shared/protocol/api.ts';
import type { RoomStatus } from '@hoofbeat/shared/protocol/frames.ts';
import { useEffect, useState } from 'preact/hooks';
import { get, post } from '../site/api.ts';
import { leaderboardRoute } from '../site/urls.ts';

/** What the page knows of a score's place on its leaderboard. The server has put it there already. */
type RankReport =
  { step: 'saving' } | { step: 'naming' | 'failed'; error?: Error } | ({ step: 'ranked' } & ScoreAnswer);

export interface Scoring {
  report: RankReport;
  /** A guest's scores show once they have a name. */
  needsName: boolean;
  /** Asks for the rank, and gives the player a name if they need one. */
  submit(name?: string): Promise<void>;
}

/** Nothing for a spectator, or for a run that counts for no score. */
export function useScoring(
  { header, seat }: Omit<Source, 'next'>,
  status: RoomStatus,
  score: Score,
): Scoring | undefined {
  const [answered, setAnswered] = useState<RankReport>();
  const isScored = seat !== null && status.countsAs === 'scored' && score !== null;
  const needsName = isScored && !status.seats[seat]?.name && answered?.step !== 'ranked';
  const isSaved = status.result !== null;

  async function submit(name?: string): Promise<void> {
    try {
      setAnswered({ step: 'ranked', ...(await post<ScoreAnswer>('scores', { run: header.id, name })) });
    } catch (error) {
      setAnswered({ step: name === undefined ? 'failed' : 'naming', error: error as Error });
    }
  }

  useEffect(() => {
    if (isScored && isSaved && !needsName) submit();
  }, [isSaved]);

  const report = answered ?? { step: isSaved && needsName ? 'naming' : 'saving' };
  return isScored ? { report, needsName, submit } : undefined;
}

export async function fetchBest({ header, seat, status }: Joined): Promise<number | undefined> {
  const program = status.seats[seat ?? 0]?.program;
  const { ownBest, lowestWins } = await get<Leaderboard>(
    leaderboardRoute({ ...header, program }, { limit: 1, version: header.version }),
  );
  return ownBest ?? (lowestWins ? undefined : 0);
}
