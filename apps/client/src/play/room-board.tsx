import { findMode } from '@hoofbeat/shared/engine/game.ts';
import { RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Board } from '../board/board.tsx';
import { useFeed, useScene } from '../board/feed.ts';
import { useKeys } from '../board/keys.ts';
import { seatName } from '../board/seats.ts';
import type { Source } from '../board/source.ts';
import type { GameClient } from '../games/client.ts';
import { modeNameOf, titleOf } from '../games/names.ts';
import { t } from '../i18n/texts.ts';
import { IconButton } from '../site/icon-button.tsx';
import { describeProblem } from '../site/problem.ts';
import { useTitle } from '../site/states.tsx';
import { hasSeveralPeople } from './aftermath.ts';
import { PauseButton } from './pause-button.tsx';
import { ResignButton } from './resign-button.tsx';
import { AfterShow } from './result-card.tsx';
import { ResultPanel } from './result-panel.tsx';
import type { Room } from './room.ts';
import { RoomAbout } from './room-about.tsx';
import type { Scoring } from './scoring.ts';
import { Closed, Countdown, Paused } from './veils.tsx';
import './play.css';

export interface Visit {
  client: GameClient;
  room: Room;
  source: Source;
  /** Only for a player in a mode with a leaderboard of scores. */
  scoring?: Scoring;
  firstKey?: string;
  /** Gives up this run if it still goes on, and goes to a new one. */
  playAgain(firstKey?: string): Promise<void>;
}

/** These would scroll the page while the game takes no keys. */
const SCROLL_KEYS = Object.fromEntries(
  ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Space'].map((code) => [code, () => {}]),
);

export function RoomBoard({ client, room, source, scoring, firstKey, playAgain }: Visit): VNode {
  const { connection } = room;
  const { header } = source;
  const feed = useFeed(source);
  // The mark tells a player who waits in another tab that the match is on.
  const mark = header.seats > 1 && connection.phase !== 'ended' ? '▶ ' : '';
  useTitle(mark + titleOf(header.game), modeNameOf(header));
  const { phase, online, failure, status, countdown, isUnplayed } = useScene(feed, (_, timeMs) => ({
    phase: connection.phase,
    online: connection.online,
    failure: connection.failure,
    status: room.joined.status,
    countdown: Math.ceil(connection.countdownMs / 1000),
    isUnplayed: timeMs === 0,
  }));
  const [restartError, setRestartError] = useState<Error>();
  const isRestarting = useRef(false);
  const plays = source.seat !== null;
  const isAlone = header.seats === 1;
  const hasClock = isAlone && findMode(client.game, header.mode)?.realTime === true;
  const isPaused = phase === 'paused' && hasClock;
  // An end that is only predicted can still be undone by another seat's commit.
  const result = phase === 'ended' && (isAlone || status.result) ? connection.result : undefined;

  function restart(key?: string): void {
    if (isRestarting.current) return;
    isRestarting.current = true;
    playAgain(key).catch((error: Error) => {
      isRestarting.current = false;
      setRestartError(error);
    });
  }

  const togglePause = (): void => (connection.phase === 'paused' ? connection.resume() : connection.pause());
  useKeys(plays ? SCROLL_KEYS : {});

  const tools = plays && (
    <>
      {hasClock ? (
        <PauseButton isPaused={isPaused} disabled={phase !== 'playing' && !isPaused} onPress={togglePause} />
      ) : (
        <ResignButton disabled={phase === 'ended'} onResign={() => connection.resign()} />
      )}
      {!hasSeveralPeople(status) && (
        <IconButton Icon={RotateCcw} label={t('room.restart')} onPress={() => restart()} />
      )}
    </>
  );

  return (
    <Board
      client={client}
      feed={feed}
      locked={isPaused || !!result || !!failure}
      firstKey={firstKey}
      tools={tools}
      aside={<RoomAbout client={client} source={source} status={status} />}
    >
      {phase === 'waiting' && isUnplayed && plays && hasClock && (
        <p class="room-ready">{t(`${header.game}:ready`)}</p>
      )}
      {phase === 'waiting' && isUnplayed && !plays && isAlone && (
        <p class="room-ready">{t('room.notStarted')}</p>
      )}
      {(phase === 'waiting' || phase === 'paused') && !isAlone && (
        <p class="veil">{t('room.waitingForPlayers')}</p>
      )}
      {phase === 'countdown' && <Countdown feed={feed} seconds={countdown} />}
      {isPaused && !failure && (
        <Paused client={client} feed={feed} status={status} onResume={plays ? togglePause : undefined} />
      )}
      {result && (
        <AfterShow client={client} feed={feed}>
          <ResultPanel
            client={client}
            feed={feed}
            result={result}
            status={status}
            scoring={scoring}
            onRestart={restart}
          />
        </AfterShow>
      )}
      {failure && <Closed reason={failure} />}
      <div class="room-notices" role="status">
        {!online && !failure && !status.result && <p class="room-offline">{t('room.reconnecting')}</p>}
        {phase === 'playing' &&
          status.seats.map(
            ({ present, bot }, seat) =>
              header.seats === 2 &&
              !present &&
              !bot && (
                <p key={seat} class="room-offline">
                  {t('room.away', { name: seatName(source, seat) })}
                </p>
              ),
          )}
        {phase === 'ended' && online && !result && <p class="room-offline">{t('result.saving')}</p>}
        {scoring && !status.ranked && !result && <p>{t('room.unranked')}</p>}
        {restartError && <p>{describeProblem(restartError)}</p>}
      </div>
    </Board>
  );
}
