import type { Result } from '@hoofbeat/shared/engine/log.ts';
import { Clapperboard, RotateCcw, Trophy } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import type { Feed } from '../board/feed.ts';
import { onAnyKey } from '../board/keys.ts';
import { seatName } from '../board/seats.ts';
import type { GameClient } from '../games/client.ts';
import { t } from '../i18n/texts.ts';
import { leaderboardPath, replayPath } from '../site/urls.ts';
import type { Scoring } from './scoring.ts';
import { StandingLine } from './standing.tsx';

interface ResultProps {
  client: GameClient;
  feed: Feed;
  result: Result;
  isSaved: boolean;
  scoring?: Scoring;
  onRestart(key?: string): void;
}

/** Comes up once the last scene's show is over. Until then, keys do nothing. */
export function ResultPanel(props: ResultProps): VNode | null {
  const { client, feed } = props;
  const [isDue, setDue] = useState(false);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setDue(true), client.resultDelayMs(feed.frame.scene));
    return () => clearTimeout(timer);
  }, [client, feed]);
  return isDue ? <Panel {...props} /> : null;
}

function Panel({ client, feed, result, isSaved, scoring, onRestart }: ResultProps): VNode {
  const { source } = feed;
  const { header, seat } = source;
  const [score = 0] = result.scores;
  const isNewBest =
    source.best !== undefined && score > source.best && scoring?.standing.value.step !== 'unranked';
  const verdict = isNewBest ? 'best' : verdictOf(result, seat);
  const restartsOnAnyKey = client.restartsOnAnyKey && seat !== null && header.seats === 1;
  useEffect(() => feed.sound({ kind: verdict }), [feed, verdict]);
  useLayoutEffect(() => (restartsOnAnyKey ? onAnyKey(onRestart) : undefined), [restartsOnAnyKey, onRestart]);

  return (
    <div class="veil result-veil">
      <section class="result" data-verdict={verdict} aria-label={t('result.label')}>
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
        {scoring && (
          <StandingLine scoring={scoring} score={score} wantsFocus={isNewBest || !restartsOnAnyKey} />
        )}
        <div class="actions">
          {seat !== null && (
            <button
              type="button"
              class={scoring?.standing.value.step === 'naming' ? 'button' : 'button primary'}
              onClick={() => onRestart()}
            >
              <RotateCcw size={18} aria-hidden />
              {t('result.again')}
            </button>
          )}
          <a
            class="button icon"
            href={replayPath(header.id)}
            inert={!isSaved}
            aria-label={t('result.replay')}
            title={t('result.replay')}
          >
            <Clapperboard size={20} aria-hidden />
          </a>
          {scoring && (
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
      </section>
    </div>
  );
}

function verdictOf({ places }: Result, seat: number | null): 'over' | 'won' | 'lost' | 'drawn' {
  if (seat === null || places.length === 1) return 'over';
  if (places[seat] !== 1) return 'lost';
  return places.filter((place) => place === 1).length === 1 ? 'won' : 'drawn';
}

function Places({ feed, result }: { feed: Feed; result: Result }): VNode {
  const rows = result.places.map((place, seat) => ({ place, seat })).sort((a, b) => a.place - b.place);
  return (
    <ol class="result-places">
      {rows.map(({ place, seat }) => (
        <li key={seat}>
          <span class="muted">{place}</span>
          <bdi>{seatName(feed.source, seat)}</bdi>
          <b>{t('number', { value: result.scores[seat] })}</b>
        </li>
      ))}
    </ol>
  );
}
