import type { Result } from '@hoofbeat/shared/engine/log.ts';
import type { RoomStatus } from '@hoofbeat/shared/protocol/frames.ts';
import { Clapperboard, RotateCcw, Swords, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import type { Feed } from '../board/feed.ts';
import { onAnyKey } from '../board/keys.ts';
import { verdictOf } from '../board/seats.ts';
import type { GameClient } from '../games/client.ts';
import { t } from '../i18n/texts.ts';
import { leaderboardPath, matchPath, replayPath, roomPath } from '../site/urls.ts';
import { hasSeveralPeople, useRatings, useRematchOffer } from './aftermath.ts';
import { Places, RatingLine } from './places.tsx';
import { ResultCard } from './result-card.tsx';
import type { Scoring } from './scoring.ts';
import { StandingLine } from './standing.tsx';

interface ResultProps {
  client: GameClient;
  feed: Feed;
  result: Result;
  status: RoomStatus;
  scoring?: Scoring;
  onRestart(key?: string): void;
}

export function ResultPanel({ client, feed, result, status, scoring, onRestart }: ResultProps): VNode {
  const { source } = feed;
  const { header, seat } = source;
  const [score = 0] = result.scores;
  const isNewBest =
    source.best !== undefined && score > source.best && scoring?.standing.value.step !== 'unranked';
  const outcome = seat === null || header.seats === 1 ? 'over' : verdictOf(result.places, seat);
  const verdict = isNewBest ? 'best' : outcome;
  const restartsOnAnyKey = client.restartsOnAnyKey && seat !== null && header.seats === 1;
  const isRated = status.ranked && hasSeveralPeople(status);
  const ratings = useRatings(header.id, status);
  const offer = useRematchOffer(header.id, status);
  const again = hasSeveralPeople(status) ? (offer ? 'acceptRematch' : 'rematch') : 'again';
  useEffect(() => feed.sound({ kind: verdict }), [feed, verdict]);
  useLayoutEffect(() => (restartsOnAnyKey ? onAnyKey(onRestart) : undefined), [restartsOnAnyKey, onRestart]);

  return (
    <ResultCard verdict={verdict}>
      <div class="result-summary" role="alert">
        <h2>{t(`result.${verdict}`)}</h2>
        <p class="muted">{t(`${header.game}:endings.${result.ending}`)}</p>
        {header.seats === 1 ? (
          <p class="result-score">{t('number', { value: score })}</p>
        ) : (
          <Places feed={feed} result={result} />
        )}
      </div>
      {client.Badges && result.badges.length > 0 && <client.Badges badges={result.badges} />}
      {scoring && <StandingLine scoring={scoring} wantsFocus={isNewBest || !restartsOnAnyKey} />}
      {isRated && seat !== null && <RatingLine change={ratings?.[seat] ?? undefined} />}
      <p class="result-offer" role="status">
        {offer && seat !== null && t('result.rematchOffered')}
      </p>
      <div class="actions">
        {seat === null && offer && (
          <a class="button primary" href={roomPath(offer.id)}>
            {t('result.watchRematch')}
          </a>
        )}
        {seat !== null && (
          <button
            type="button"
            class={scoring?.standing.value.step === 'naming' ? 'button' : 'button primary'}
            onClick={() => onRestart()}
          >
            <RotateCcw size={18} aria-hidden />
            {t(`result.${again}`)}
          </button>
        )}
        <a
          class="button icon"
          href={replayPath(header.id)}
          inert={!status.result}
          aria-label={t('result.replay')}
          title={t('result.replay')}
        >
          <Clapperboard size={20} aria-hidden />
        </a>
        {isRated && seat !== null && (
          <a
            class="button icon"
            href={matchPath(header)}
            aria-label={t('result.newMatch')}
            title={t('result.newMatch')}
          >
            <Swords size={20} aria-hidden />
          </a>
        )}
        {(scoring || isRated) && (
          <a
            class="button icon"
            href={leaderboardPath(header)}
            aria-label={t('leaderboard.title')}
            title={t('leaderboard.title')}
          >
            <Trophy size={20} aria-hidden />
          </a>
        )}
      </div>
      {restartsOnAnyKey && <p class="muted with-keys result-hint">{t('result.anyKey')}</p>}
    </ResultCard>
  );
}
