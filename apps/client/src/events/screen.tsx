import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { EventStanding, EventView } from '@hoofbeat/shared/protocol/events.ts';
import { Maximize } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import { toggleFullScreen } from '../board/board.tsx';
import type { GameClient } from '../games/client.ts';
import { IconButton } from '../site/icon-button.tsx';
import { Await } from '../site/states.tsx';
import { sitePath } from '../site/urls.ts';
import { eventLink, isLoopback } from './address.ts';
import { FeaturedGame, WinningRun } from './featured.tsx';
import { FollowedEvent } from './followed-event.tsx';
import { Header } from './header.tsx';
import { PODIUM_PLACES, Podium } from './podium.tsx';
import { QrCode } from './qr-code.tsx';
import { Activity } from './standings.tsx';
import { loadEventTexts, rulesOf } from './words.ts';
import './screen.css';

/** As many as can be read from the back of a room. */
const NAMES = 40;
const ROWS_PER_COLUMN = 10;
const RUNNERS_UP = 4;

/** An event for a projector. It needs no player, and has nothing to press. */
export default function ScreenPage(): VNode {
  const { id = '' } = useRoute().params;
  useAwakeScreen();
  return (
    <Await of="texts" load={() => loadEventTexts()}>
      {() => (
        <FollowedEvent key={id} id={id} limit={NAMES}>
          {({ event, serverDate, client }) => (
            <div class="event-screen" data-status={event.status} data-kind={event.kind}>
              <Header event={event} serverDate={serverDate} />
              {event.status === 'waiting' && <Gathering event={event} />}
              {event.status === 'ended' && <Ceremony event={event} />}
              {(event.status === 'running' || event.status === 'finishing') && (
                <Contest event={event} client={client} />
              )}
              {document.fullscreenEnabled && (
                <IconButton Icon={Maximize} label={t('board.fullScreen')} onPress={toggleFullScreen} />
              )}
            </div>
          )}
        </FollowedEvent>
      )}
    </Await>
  );
}

/** A browser grants this only to a secure page that is in sight. */
function useAwakeScreen(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const ask = (): void => {
      if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => undefined);
    };
    ask();
    document.addEventListener('visibilitychange', ask);
    return () => {
      document.removeEventListener('visibilitychange', ask);
      void lock?.then((held) => held?.release());
    };
  }, []);
}

function WayIn({ event: { id, isLocked, status } }: { event: EventView }): VNode | null {
  if (isLocked || status === 'finishing') return null;
  return (
    <aside class="screen-way-in">
      <QrCode text={eventLink(id)} label={t('events:invite.qr')} />
      <p translate={false}>
        <span class="screen-address">
          {location.host}
          <wbr />
          {sitePath('events')}
        </span>
        <b class="event-code">{id}</b>
      </p>
      {isLoopback && status === 'waiting' && <p class="event-warning">{t('events:invite.loopback')}</p>}
    </aside>
  );
}

function Gathering({ event }: { event: EventView }): VNode {
  const { standings, total } = event;
  return (
    <div class="screen-body">
      <WayIn event={event} />
      <section class="screen-gathering">
        <p>{rulesOf(event).join(' ')}</p>
        <h2>{total === 0 ? t('events:nobodyYet') : t('events:participants', { count: total })}</h2>
        <ul data-is-crowded={total > NAMES / 2}>
          {standings.map(({ player, name }) => (
            <li key={player}>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
      </section>
    </div>
  );
}

/** A try would show its deal to those who have tries left, so only a match event has a board. */
function Contest({ event, client }: { event: EventView; client: GameClient }): VNode {
  const isMatch = event.kind === 'match';
  const columns = !isMatch && event.total > ROWS_PER_COLUMN ? 2 : 1;
  return (
    <div class="screen-body">
      <section class="screen-standings">
        <Ranking event={event} rows={event.standings.slice(0, columns * ROWS_PER_COLUMN)} columns={columns} />
        <p>
          {t('events:participants', { count: event.total })} ·{' '}
          {t('events:playingCount', { count: event.playing })}
        </p>
      </section>
      {isMatch && <FeaturedGame event={event} client={client} />}
      <WayIn event={event} />
    </div>
  );
}

function Ceremony({ event }: { event: EventView }): VNode {
  const next = event.standings.slice(PODIUM_PLACES, PODIUM_PLACES + RUNNERS_UP);
  return (
    <div class="screen-body">
      <section class="screen-ceremony">
        <Podium event={event} />
        <Ranking event={event} rows={next.filter(({ rank }) => rank !== null)} columns={2} />
      </section>
      <WinningRun event={event} />
    </div>
  );
}

/** Each row is placed by its number, so that it glides to a new one. They stay in one order, or the glide would restart. */
function Ranking({
  event,
  rows,
  columns,
}: {
  event: EventView;
  rows: EventStanding[];
  columns: number;
}): VNode {
  const perColumn = event.status === 'ended' ? RUNNERS_UP / columns : ROWS_PER_COLUMN;
  const placed = rows
    .map((row, index) => ({ row, index }))
    .sort((a, b) => (a.row.player < b.row.player ? -1 : 1));
  return (
    <ul class="screen-ranking" style={{ '--columns': columns, '--rows': perColumn }}>
      {placed.map(({ row, index }) => (
        <li
          key={row.player}
          data-rank={row.rank}
          style={{ '--column': Math.floor(index / perColumn), '--row': index % perColumn }}
        >
          <span>{row.rank}</span>
          <bdi>{row.name}</bdi>
          <Activity event={event} row={row} />
          <b>{formatScore(event, row.score)}</b>
        </li>
      ))}
    </ul>
  );
}
