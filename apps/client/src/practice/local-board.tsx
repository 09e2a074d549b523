import { type Feed, useScene } from '@hoofbeat/kit/board/feed.ts';
import { useFeed } from '@hoofbeat/kit/board/use-feed.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Result } from '@hoofbeat/shared/engine/log.ts';
import { RotateCcw } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Board } from '../board/board.tsx';
import { Ready } from '../board/default-parts.tsx';
import type { GameClient } from '../games/client.ts';
import { ConfirmButton } from '../play/confirm-button.tsx';
import { PauseButton, ResumeButton } from '../play/pause-button.tsx';
import { AfterShow } from '../play/result-card.tsx';
import { Countdown } from '../play/veils.tsx';
import { SettingsButton } from '../settings/button.tsx';
import type { Practice } from './practice.ts';
import '../play/play.css';

interface LocalBoardProps {
  client: GameClient;
  practice: Practice;
  aside: ComponentChildren;
  /** Stands beside the board before play and in a pause, when the game's own notices leave room. */
  notice?: string;
  asksBeforeRetry?: boolean;
  onRetry(): void;
  /** Gives the card for the run's end. */
  children(feed: Feed, result: Result): ComponentChildren;
}

/** A run that is played in this browser alone, with its pause and its restart. */
export function LocalBoard(props: LocalBoardProps): VNode {
  const { client, practice, aside, notice, asksBeforeRetry, onRetry, children } = props;
  const feed = useFeed(practice, client.resultDelayMs);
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
        <PauseButton client={client} isPaused={paused} disabled={!canPause} onPress={togglePause} />
      )}
      <ConfirmButton
        Icon={RotateCcw}
        label={t('room.restart')}
        question={asksBeforeRetry && !isUnplayed && !result ? t('room.reallyRestart') : undefined}
        onConfirm={onRetry}
      />
    </>
  );
  const notices = (
    <>
      {isUnplayed && canPause && countdown === 0 && <Ready client={client} />}
      {notice && (isUnplayed || paused) && (
        <div class="room-notices">
          <p>{notice}</p>
        </div>
      )}
    </>
  );
  return (
    <Board
      client={client}
      feed={feed}
      locked={paused || !!result}
      tools={tools}
      aside={aside}
      notices={notices}
    >
      {countdown > 0 && !paused && <Countdown feed={feed} seconds={countdown} />}
      {paused && (
        <div class="veil room-paused">
          <h2>{t('room.paused')}</h2>
          <ResumeButton client={client} disabled={false} onPress={togglePause} />
          <SettingsButton client={client} />
          {client.Paused && <client.Paused feed={feed} />}
        </div>
      )}
      {result && (
        <AfterShow client={client} feed={feed}>
          {children(feed, result)}
        </AfterShow>
      )}
    </Board>
  );
}
