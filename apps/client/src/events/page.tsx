import { t } from '@hoofbeat/kit/texts/texts.ts';
import { type EventView, MAX_PARTICIPANTS } from '@hoofbeat/shared/protocol/events.ts';
import { Download } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useRoute } from 'preact-iso';
import { ReportButton } from '../report/button.tsx';
import { ModeratorPick, type Target } from '../site/moderation.tsx';
import { Await } from '../site/states.tsx';
import { sitePath } from '../site/urls.ts';
import { eventRoute } from './address.ts';
import { FollowedEvent } from './followed-event.tsx';
import { HandOver, TakeOver } from './hand-over.tsx';
import { Header } from './header.tsx';
import { HostPanel, Invitation } from './host-panel.tsx';
import { OwnPart } from './own-part.tsx';
import { Podium } from './podium.tsx';
import { Standings } from './standings.tsx';
import { loadEventTexts } from './words.ts';
import './page.css';

const FIRST_ROWS = 20;

/** The title, and the others' names. */
const targetsIn = ({ id, title, standings, you }: EventView): Target[] => [
  { event: id, name: title },
  ...standings.flatMap(({ player, name }) => (player === you?.player ? [] : { player, event: id, name })),
];

export default function EventPage(): VNode {
  const { id = '' } = useRoute().params;
  const [limit, setLimit] = useState(FIRST_ROWS);
  // A socket knows its visitor as they were when it opened, so one who has become a player dials again.
  const [visit, setVisit] = useState(0);
  const onNewPlayer = (): void => setVisit(visit + 1);
  return (
    <Await of="texts" load={() => loadEventTexts()}>
      {() => (
        <FollowedEvent key={`${id} ${visit}`} id={id} limit={limit}>
          {({ event, serverDate, client }) => (
            <div class="event">
              <Header event={event} serverDate={serverDate}>
                <ModeratorPick event={event.id} name={event.title} />
              </Header>
              <div class="event-side">
                <TakeOver event={event} onNewPlayer={onNewPlayer} />
                {event.isHost && <HostPanel event={event} />}
                {event.isHost && <Invitation event={event} />}
                <OwnPart event={event} client={client} onNewPlayer={onNewPlayer} />
              </div>
              <section class="event-main" aria-label={t('events:standings')}>
                {event.status === 'ended' && <Podium event={event} />}
                <Standings event={event} />
                <div class="actions">
                  {event.total > event.standings.length && (
                    <button type="button" class="button" onClick={() => setLimit(MAX_PARTICIPANTS)}>
                      {t('events:showAll', { count: event.total })}
                    </button>
                  )}
                  {event.startedAt && (event.isHost || event.status === 'ended') && (
                    <a class="button" href={sitePath(`api/${eventRoute(event.id, '/results.csv')}`)} download>
                      <Download size={18} aria-hidden />
                      {t('events:csv')}
                    </a>
                  )}
                </div>
                {event.isHost ? <HandOver event={event} /> : <ReportButton targets={targetsIn(event)} />}
              </section>
            </div>
          )}
        </FollowedEvent>
      )}
    </Await>
  );
}
