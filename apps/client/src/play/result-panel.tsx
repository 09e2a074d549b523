import type { Feed } from '@hoofbeat/kit/board/feed.ts';
import { verdictOf } from '@hoofbeat/kit/board/seats.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Result } from '@hoofbeat/shared/engine/log.ts';
import { leadOf } from '@hoofbeat/shared/engine/measure.ts';
import type { Progress } from '@hoofbeat/shared/engine/progress.ts';
import type { RoomStatus } from '@hoofbeat/shared/protocol/frames.ts';
import { Clapperboard, type LucideIcon, RotateCcw, SlidersHorizontal, Swords, Trophy } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { GameClient } from '../games/client.ts';
import { measureFor, scoredModes } from '../games/modes.ts';
import { ShareButtons } from '../share/buttons.tsx';
import { chooserPath, leaderboardPath, matchPath, replayPath, roomPath } from '../site/urls.ts';
import { hasSeveralPeople, useRatings, useRematchOffer } from './after-match.ts';
import type { Contests } from './contest.ts';
import { RatingLine } from './places.tsx';
import { RankLine } from './rank-line.tsx';
import { ResultCard } from './result-card.tsx';
import { useResultKeys } from './result-keys.ts';
import { ResultSummary } from './result-summary.tsx';
import { useRunDetails } from './run-details.ts';
import { useScoring } from './scoring.ts';

interface ResultProps {
  client: GameClient;
  feed: Feed;
  result: Result;
  status: RoomStatus;
  /** The keys that the run was steered with. */
  steering: Set<string>;
  progressBefore?: Promise<Progress | undefined>;
  contests?: Contests;
  onRestart(key?: string): void;
  /** Goes under the score. */
  children?: ComponentChildren;
}

export function ResultPanel(props: ResultProps): VNode {
  const { client, feed, result, status, steering, progressBefore, contests, onRestart, children } = props;
  const { source } = feed;
  const { header, seat } = source;
  const { countsAs } = status;
  const plays = seat !== null;
  const program = status.seats[seat ?? 0]?.program;
  const isAlone = header.seats === 1;
  const measure = measureFor(client.game, header);
  const score = result.scores[seat ?? 0] ?? null;
  const scoring = useScoring(source, status, score);
  const ratings = useRatings(header.id, status);
  const offer = useRematchOffer(header.id, status);
  const isNewBest =
    scoring !== undefined && source.best !== undefined && leadOf(measure, score, source.best) > 0;
  const isRated = plays && countsAs === 'rated';
  const isCalledOff = countsAs === 'called-off';
  const ownVerdict = result.ending === 'victory' ? 'won' : 'over';
  const outcome = !plays || isCalledOff ? 'over' : isAlone ? ownVerdict : verdictOf(result.places, seat);
  const verdict = isNewBest ? 'best' : outcome;
  // Where the lowest wins, a score means that the goal was reached.
  const headline =
    verdict === 'over' && isAlone && measure.lowestWins && score !== null ? 'finished' : verdict;
  const again = hasSeveralPeople(status) ? (offer ? 'acceptRematch' : 'rematch') : 'again';
  const restartsOnAnyKey = client.restartsOnAnyKey && plays && isAlone;
  const isSaved = status.result !== null;
  const isRanked = scoring?.report.step === 'ranked';
  const mayShare = plays && isAlone && score !== null && status.isKept && !isCalledOff;
  const details = useRunDetails(
    {
      game: client.game,
      feed,
      result,
      progressBefore,
      isSaved,
      isOnBoard: !!scoring,
      program,
    },
    isRanked,
  );
  const nameField = useRef<HTMLInputElement>(null);
  useEffect(() => feed.sound({ kind: verdict }), [feed, verdict]);
  useResultKeys({
    steering,
    nameField: scoring?.needsName ? nameField : undefined,
    onRestart: restartsOnAnyKey ? onRestart : undefined,
  });

  return (
    <ResultCard verdict={verdict} details={details}>
      <ResultSummary
        client={client}
        feed={feed}
        result={result}
        headline={t(`result.${headline}`)}
        isCalledOff={isCalledOff}
      >
        {children}
        {!isCalledOff &&
          contests?.parts.map(({ label, Result }) => (
            <Result key={label} score={score} isSaved={isSaved} isRanked={isRanked} />
          ))}
      </ResultSummary>
      {client.Badges && result.badges.length > 0 && <client.Badges badges={result.badges} />}
      {scoring && (
        <RankLine
          scoring={scoring}
          measure={measure}
          field={nameField}
          wantsFocus={steering.size === 0 && (isNewBest || !restartsOnAnyKey)}
        />
      )}
      {isCalledOff && <p class="result-rank muted">{t('result.calledOff')}</p>}
      {plays &&
        !scoring &&
        !isCalledOff &&
        !header.draws &&
        scoredModes(client.game).includes(header.mode) && (
          <p class="result-rank muted">{t(score === null ? 'problems.no-score' : 'result.unranked')}</p>
        )}
      {isRated && <RatingLine change={ratings?.[seat] ?? undefined} />}
      <p class="result-offer" role="status">
        {offer && plays && t('result.rematchOffered')}
      </p>
      <div class="actions">
        {!plays && offer && (
          <a class="button primary" href={roomPath(offer.id)}>
            {t('result.watchRematch')}
          </a>
        )}
        {plays && (
          <button
            type="button"
            class={scoring?.report.step === 'naming' ? 'button' : 'button primary'}
            onClick={() => onRestart()}
          >
            <RotateCcw size={18} aria-hidden />
            {t(`result.${again}`)}
          </button>
        )}
        {plays && client.game.modes[header.mode]?.options && (
          <IconLink Icon={SlidersHorizontal} label={t('result.choose')} href={chooserPath(header)} />
        )}
        {status.isKept && (
          <IconLink
            Icon={Clapperboard}
            label={t('result.replay')}
            href={replayPath(header.id)}
            inert={!status.result}
          />
        )}
        {isRated && <IconLink Icon={Swords} label={t('result.newMatch')} href={matchPath(header)} />}
        {(scoring || countsAs === 'rated') && (
          <IconLink
            Icon={Trophy}
            label={t('leaderboard.title')}
            href={leaderboardPath({ ...header, program })}
          />
        )}
      </div>
      {mayShare && <ShareButtons run={header.id} isSaved={isSaved} />}
      {restartsOnAnyKey && (
        <p class="muted with-keys result-hint">
          {t(scoring?.needsName ? 'result.nameOrKey' : 'result.anyKey')}
        </p>
      )}
    </ResultCard>
  );
}

function IconLink(props: { Icon: LucideIcon; label: string; href: string; inert?: boolean }): VNode {
  const { Icon, label, href, inert } = props;
  return (
    <a class="button icon" href={href} inert={inert} aria-label={label} title={label}>
      <Icon size={20} aria-hidden />
    </a>
  );
}
