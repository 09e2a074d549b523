import { type Feed, useFeed, useScene } from '@hoofbeat/kit/board/feed.ts';
import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Result } from '@hoofbeat/shared/engine/log.ts';
import { Clapperboard, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Board } from '../board/board.tsx';
import { Ready } from '../board/default-parts.tsx';
import { useKeys } from '../board/keys.ts';
import { measureFor } from '../games/modes.ts';
import { endingNameOf, titleOf } from '../games/names.ts';
import { PauseButton, ResumeButton } from '../play/pause-button.tsx';
import { AfterShow, ResultCard } from '../play/result-card.tsx';
import { Countdown } from '../play/veils.tsx';
import { IconButton } from '../site/icon-button.tsx';
import { useTitle } from '../site/states.tsx';
import { compareWith } from './comparison.ts';
import { ghostOf } from './ghost.tsx';
import type { Practice } from './practice.ts';
import type { Recording } from './recording.ts';
import '../play/play.css';
import './replay.css';

interface PracticeProps {
  /** The run to beat. */
  recording: Recording;
  start(): Practice;
  about: string;
  onLeave(): void;
}

/** Unranked play against a recorded run, as often as the player likes. */
export function PracticeBoard(props: PracticeProps): VNode {
  const [attempt, setAttempt] = useState(0);
  return <Attempt key={attempt} {...props} onRetry={() => setAttempt(attempt + 1)} />;
}

type AttemptProps = PracticeProps & { onRetry(): void };

function Attempt(props: AttemptProps): VNode {
  const { recording, start, about, onLeave, onRetry } = props;
  const practice = useMemo(() => {
    const run = start();
    return Object.assign(run, { ghost: ghostOf(recording, () => run.result() !== undefined) });
  }, []);
  const { game } = practice.header;
  const feed = useFeed(practice);
  useTitle(titleOf(game), t('replay:practice.unranked'));
  const { paused, countdown, result, isUnplayed } = useScene(feed, (_, timeMs) => ({
    paused: practice.paused,
    countdown: Math.ceil(practice.countdownMs / 1000),
    result: practice.result(),
    isUnplayed: timeMs === 0,
  }));
  useLayoutEffect(() => scrollTo(0, 0), []);
  const canPause = practice.hasClock && !result;
  const togglePause = (): void => {
    practice.paused = canPause && !practice.paused;
  };
  useLayoutEffect(() => {
    const pauseIfHidden = (): void => {
      practice.paused ||= canPause && document.hidden;
    };
    document.addEventListener('visibilitychange', pauseIfHidden);
    return () => document.removeEventListener('visibilitychange', pauseIfHidden);
  }, [canPause]);

  const tools = (
    <>
      {practice.hasClock && (
        <PauseButton client={recording.client} isPaused={paused} disabled={!canPause} onPress={togglePause} />
      )}
      <IconButton Icon={RotateCcw} label={t('room.restart')} onPress={onRetry} />
    </>
  );
  const aside = (
    <div class="replay-about">
      <h1>{titleOf(game)}</h1>
      <p class="muted">
        <b class="replay-tag">{t('replay:practice.unranked')}</b> {about}
      </p>
      <button type="button" class="button" onClick={onLeave}>
        <Clapperboard size={18} aria-hidden />
        {t('replay:practice.leave')}
      </button>
    </div>
  );
  return (
    <Board
      client={recording.client}
      feed={feed}
      locked={paused || !!result}
      tools={tools}
      aside={aside}
      notices={isUnplayed && canPause && <Ready client={recording.client} />}
    >
      {countdown > 0 && !paused && <Countdown feed={feed} seconds={countdown} />}
      {paused && (
        <div class="veil">
          <h2>{t('room.paused')}</h2>
          <ResumeButton client={recording.client} disabled={false} onPress={togglePause} />
        </div>
      )}
      {result && (
        <AfterShow client={recording.client} feed={feed}>
          <Verdict {...props} feed={feed} result={result} />
        </AfterShow>
      )}
    </Board>
  );
}

function Verdict({ recording, feed, result, onRetry }: AttemptProps & { feed: Feed; result: Result }): VNode {
  useKeys({ Enter: onRetry, Space: onRetry });
  const [score = null] = result.scores;
  const measure = measureFor(recording.client.game, feed.source.header);
  const { verdict, headline, toBeat } = compareWith(recording, score);
  return (
    <ResultCard verdict={verdict}>
      <div role="alert">
        <h2>{headline}</h2>
        <p class="muted">{endingNameOf(feed.source.header.game, result.ending)}</p>
        {score !== null && <p class="result-score">{formatScore(measure, score)}</p>}
      </div>
      <p class="muted">{toBeat}</p>
      <button type="button" class="button primary" onClick={onRetry}>
        <RotateCcw size={18} aria-hidden />
        {t('tryAgain')}
      </button>
    </ResultCard>
  );
}
