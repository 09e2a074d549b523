import { useScene } from '@hoofbeat/kit/board/feed.ts';
import { seatName } from '@hoofbeat/kit/board/seats.ts';
import type { Source } from '@hoofbeat/kit/board/source.ts';
import { useFeed } from '@hoofbeat/kit/board/use-feed.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { findMode } from '@hoofbeat/shared/engine/game.ts';
import type { Score } from '@hoofbeat/shared/engine/measure.ts';
import type { Progress } from '@hoofbeat/shared/engine/progress.ts';
import type { RoomStatus } from '@hoofbeat/shared/protocol/frames.ts';
import { Flag, RotateCcw } from 'lucide-preact';
import type { ComponentType, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Board } from '../board/board.tsx';
import { Ready } from '../board/default-parts.tsx';
import { SCROLL_KEYS, useKeys } from '../board/keys.ts';
import type { GameClient } from '../games/client.ts';
import { scoredModes } from '../games/modes.ts';
import { modeNameOf, titleOf } from '../games/names.ts';
import { describeProblem } from '../site/problem.ts';
import { useTitle } from '../site/states.tsx';
import { hasSeveralPeople } from './after-match.ts';
import { ConfirmButton } from './confirm-button.tsx';
import type { Contests } from './contest.ts';
import type { EventParts } from './event-parts.ts';
import { PauseButton } from './pause-button.tsx';
import { AfterShow } from './result-card.tsx';
import { useSteeringKeys } from './result-keys.ts';
import { ResultPanel } from './result-panel.tsx';
import type { Room } from './room.ts';
import { RoomAbout } from './room-about.tsx';
import { Closed, Countdown, Paused } from './veils.tsx';
import './play.css';
import './room-board.css';

export interface Visit {
  client: GameClient;
  room: Room;
  source: Source;
  /** In a race, how a score compares with the ghost's, or why there is no ghost. */
  race?: { Verdict?: ComponentType<{ score: Score }>; error?: Error };
  contests?: Contests;
  event?: EventParts;
  progressBefore?: Promise<Progress | undefined>;
  firstKey?: string;
  /** Gives up this run if it still goes on, and goes to a new one. */
  playAgain(firstKey?: string): Promise<void>;
}

export function RoomBoard(visit: Visit): VNode {
  const { client, room, source, race, contests, event, progressBefore, firstKey, playAgain } = visit;
  const { connection } = room;
  const { header } = source;
  const feed = useFeed(source, client.resultDelayMs);
  // The mark tells a player who waits in another tab that the match is on.
  const mark = header.seats > 1 && connection.phase !== 'ended' ? '▶ ' : '';
  useTitle(mark + titleOf(header.game), modeNameOf(header));
  const { phase, pauseCause, status, countdown, isUnplayed, hasScore } = useScene(feed, (_, timeMs) => ({
    phase: connection.phase,
    pauseCause: connection.pauseCause,
    status: room.joined.status,
    countdown: Math.ceil(connection.countdownMs / 1000),
    isUnplayed: timeMs === 0,
    hasScore: room.score > 0,
  }));
  const [online, failure] = [room.online.value, room.failure.value];
  const [restartError, setRestartError] = useState<Error>();
  const isRestarting = useRef(false);
  const plays = source.seat !== null;
  const isAlone = header.seats === 1;
  const hasEnded = phase === 'ended';
  const hasClock = isAlone && findMode(client.game, header.mode)?.realTime === true;
  const isPaused = phase === 'paused' && hasClock;
  // With others, an end that is only predicted can still be undone, and the server has the last word on places.
  const result = hasEnded ? (status.result ?? (isAlone ? connection.result : undefined)) : undefined;
  const steering = useSteeringKeys(client, hasEnded);

  function restart(key?: string): void {
    if (isRestarting.current) return;
    isRestarting.current = true;
    playAgain(key).catch((error: Error) => {
      isRestarting.current = false;
      setRestartError(error);
    });
  }

  const togglePause = (): void => (connection.phase === 'paused' ? connection.resume() : connection.pause());
  const resign = (): void => room.resign();
  useKeys(plays ? SCROLL_KEYS : {});

  // Between two stages there is no clock to pause, and so no pause from which to end the run.
  const isBetweenStages = phase === 'waiting' && !isUnplayed;
  const losesTry = contests?.isTry && !isUnplayed;
  const restartQuestion = losesTry ? t('room.reallyEndTry') : hasScore ? t('room.reallyRestart') : undefined;
  const tools = plays && (
    <>
      {hasClock && !isBetweenStages ? (
        <PauseButton
          client={client}
          isPaused={isPaused}
          disabled={phase !== 'playing' && !isPaused}
          onPress={togglePause}
        />
      ) : (
        <ConfirmButton
          Icon={Flag}
          label={t('room.resign')}
          question={t('room.reallyResign')}
          disabled={hasEnded}
          onConfirm={resign}
        />
      )}
      {!hasSeveralPeople(status) && !event && (
        <ConfirmButton
          Icon={RotateCcw}
          label={t('room.restart')}
          question={hasEnded ? undefined : restartQuestion}
          onConfirm={restart}
        />
      )}
    </>
  );

  const wasToCount = header.draws
    ? (contests?.isTry ?? event)
    : scoredModes(client.game).includes(header.mode);
  const isNowUnranked =
    plays && !hasEnded && wasToCount && ['unranked', 'practice'].includes(status.countsAs);
  // The server waits a while for an absent player who would win.
  const awaitsResult = hasEnded && !result;
  const missed = awaitsResult || (phase === 'playing' && header.seats === 2) ? absentSeats(status) : [];
  const label = contests?.parts[0]?.label;
  const notices = (
    <>
      {phase === 'waiting' && isUnplayed && plays && hasClock && <Ready client={client} />}
      {phase === 'waiting' && isUnplayed && !plays && isAlone && (
        <p class="room-ready">{t('room.notStarted')}</p>
      )}
      {event && plays && !hasEnded && <event.Notice />}
      <div class="room-notices" role="status">
        {!online && !failure && !status.result && <p class="room-lost">{room.offlineText}</p>}
        {online &&
          missed.map((seat) => (
            <p key={seat} class="room-offline">
              {t('room.away', { name: seatName(source, seat) })}
            </p>
          ))}
        {online && awaitsResult && <p class="room-offline">{t('room.awaitingResult')}</p>}
        {isNowUnranked && <p>{t('room.unranked')}</p>}
        {isUnplayed && !hasEnded && label && <p class="room-contest">{label}</p>}
        {race?.error && isUnplayed && <p>{t('room.noGhost')}</p>}
        {restartError && <p>{describeProblem(restartError)}</p>}
      </div>
    </>
  );

  return (
    <Board
      client={client}
      feed={feed}
      locked={isPaused || !!result || !!failure}
      firstKey={firstKey}
      tools={tools}
      notices={notices}
      aside={
        event ? (
          <event.About />
        ) : (
          <RoomAbout client={client} source={source} status={status} label={label} raceError={race?.error} />
        )
      }
    >
      {(phase === 'waiting' || phase === 'paused') && !isAlone && (
        <p class="veil">{t('room.waitingForPlayers')}</p>
      )}
      {phase === 'countdown' && <Countdown feed={feed} seconds={countdown} />}
      {isPaused && !failure && (
        <Paused
          client={client}
          feed={feed}
          status={status}
          cause={pauseCause}
          player={plays ? { online, onResume: togglePause, onEnd: resign } : undefined}
        />
      )}
      {result && (
        <AfterShow client={client} feed={feed}>
          {event ? (
            <event.Result client={client} feed={feed} result={result} status={status} />
          ) : (
            <ResultPanel
              client={client}
              feed={feed}
              result={result}
              status={status}
              steering={steering}
              progressBefore={progressBefore}
              contests={contests}
              onRestart={restart}
            >
              {race?.Verdict && <race.Verdict score={result.scores[0] ?? null} />}
            </ResultPanel>
          )}
        </AfterShow>
      )}
      {failure && <Closed reason={failure} />}
    </Board>
  );
}

const absentSeats = ({ seats }: RoomStatus): number[] =>
  seats.flatMap(({ present, bot }, seat) => (present || bot ? [] : [seat]));
