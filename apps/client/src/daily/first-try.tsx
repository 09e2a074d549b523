import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Leaderboard } from '@hoofbeat/shared/protocol/api.ts';
import type { Today } from '@hoofbeat/shared/protocol/today.ts';
import { useEffect, useState } from 'preact/hooks';
import { loadTexts } from '../i18n/texts.ts';
import type { ContestLoader } from '../play/contest.ts';
import { get } from '../site/api.ts';
import { fetchToday } from '../site/today.ts';
import { leaderboardRoute } from '../site/urls.ts';
import { Streak } from './streak.tsx';

export const loadFirstTry: ContestLoader = async ({ own, source: { header }, room }) => {
  await loadTexts('daily');
  const kind = { ...header, program: room.joined.status.seats[0]?.program };
  const route = leaderboardRoute(kind, { tries: 'first', version: header.version, limit: 1 });

  function describe(board: Leaderboard | undefined): string {
    if (own)
      return board?.own
        ? t('daily:firstRank', { rank: board.own.rank, total: board.total })
        : t('daily:first');
    const score = board?.ownBest ?? null;
    return board && score !== null
      ? t('daily:firstStands', { score: formatScore(board, score) })
      : t('daily:later');
  }

  return {
    label: t(own ? 'daily:firstLabel' : 'daily:laterLabel'),
    Result({ isSaved, isRanked }) {
      const [[board, today], setFetched] = useState<[Leaderboard?, Today?]>([]);
      useEffect(() => {
        // The result stands without them.
        if (isSaved) Promise.all([get<Leaderboard>(route), fetchToday()]).then(setFetched, () => {});
      }, [isSaved, isRanked]);
      return (
        <p class="result-contest">
          <b>{describe(board)}</b>
          {own && today?.streak && today.streak.days > 1 && <Streak {...today.streak} />}
        </p>
      );
    },
  };
};
