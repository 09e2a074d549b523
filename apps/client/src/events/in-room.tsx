import { verdictOf } from '@hoofbeat/kit/board/seats.ts';
import type { Source } from '@hoofbeat/kit/board/source.ts';
import { useValue } from '@hoofbeat/kit/browser/use-value.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { EventView } from '@hoofbeat/shared/protocol/events.ts';
import { signal } from '@preact/signals-core';
import { ListOrdered } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useLocation } from 'preact-iso';
import type { EventParts, EventResultProps } from '../play/event-parts.ts';
import { ResultCard } from '../play/result-card.tsx';
import { ResultSummary } from '../play/result-summary.tsx';
import type { Room } from '../play/room.ts';
import { type Followed, follow } from '../site/follow.ts';
import { eventPath, eventRoute } from './address.ts';
import { Clock, formatSeconds, LAST_MINUTE, type Timed, useSecondsLeft } from './clock.tsx';
import { NextStep, OwnStanding, useCall } from './next-step.tsx';
import { loadEventTexts } from './words.ts';
import './events.css';

/** The server calls a player soon after their last game, whose result they should still get to read. */
const LINGER_MS = 2000;

/** What a room's page shows of its event, which it follows until `wanted` aborts. */
export async function loadEventParts(
  id: string,
  room: Room,
  source: Source,
  wanted: AbortSignal,
): Promise<EventParts> {
  const news = signal<Followed<EventView> | undefined>(undefined);
  const hear = (latest: Followed<EventView>): void => {
    const { kind, you } = latest.value ?? {};
    if (!news.value?.value && kind === 'score' && source.seat !== null) source.best = you?.score ?? undefined;
    news.value = latest;
  };
  follow(eventRoute(id, '?limit=0'), hear, wanted);
  await loadEventTexts();

  function useTimed(): Timed | undefined {
    const { value, serverDate = Date.now } = useValue(news) ?? {};
    return value && { event: value, serverDate };
  }

  function About(): VNode {
    const { route } = useLocation();
    const timed = useTimed();
    const failure = useValue(room.failure);
    useCall(timed?.event, room.connection.result && source.seat !== null ? LINGER_MS : 0);
    // The other player has not come, and the next game is found on the event's page.
    useEffect(() => {
      if (failure === 'abandoned') route(eventPath(id), true);
    }, [failure]);
    return (
      <div class="room-about event-about">
        <h1 dir="auto">{timed?.event.title}</h1>
        {timed && <Clock {...timed} />}
        {timed && <OwnStanding event={timed.event} />}
        <StandingsLink id={id} />
      </div>
    );
  }

  return {
    About,
    Notice() {
      const timed = useTimed();
      return timed?.event.status === 'running' ? <LastMinute {...timed} /> : null;
    },
    Result: (props) => <Result {...props} id={id} event={useTimed()?.event} />,
  };
}

const StandingsLink = ({ id }: { id: string }): VNode => (
  <a class="button" href={eventPath(id)}>
    <ListOrdered size={18} aria-hidden />
    {t('events:standings')}
  </a>
);

/** On a phone the clock is below the board, out of sight. */
function LastMinute(timed: Timed): VNode | null {
  const seconds = useSecondsLeft(timed);
  if (seconds > LAST_MINUTE || timed.event.kind === 'match') return null;
  return (
    <p class="event-last-minute" role="timer">
      {t('events:toBell', { time: formatSeconds(seconds) })}
    </p>
  );
}

function Result({
  id,
  event,
  ...props
}: EventResultProps & { id: string; event: EventView | undefined }): VNode {
  const { client, feed, result, status } = props;
  const { header, seat } = feed.source;
  const isAlone = header.seats === 1;
  const isCalledOff = status.countsAs === 'called-off';
  const verdict = isAlone || isCalledOff || seat === null ? 'over' : verdictOf(result.places, seat);
  const rang = result.ending === 'timed-out' && event !== undefined && event.status !== 'running';
  useEffect(() => feed.sound({ kind: verdict }), [feed, verdict]);
  return (
    <ResultCard verdict={verdict}>
      <ResultSummary
        client={client}
        feed={feed}
        result={result}
        headline={t(rang ? 'events:rang' : `result.${verdict}`)}
        withoutEnding={rang}
        isCalledOff={isCalledOff}
      />
      {(isCalledOff || status.countsAs === 'practice') && <p class="muted">{t('events:notCounted')}</p>}
      {!status.result && <p class="muted">{t('result.saving')}</p>}
      {status.result && event && <OwnStanding event={event} />}
      {status.result && event && <NextStep event={event} room={header.id} />}
      <StandingsLink id={id} />
    </ResultCard>
  );
}
