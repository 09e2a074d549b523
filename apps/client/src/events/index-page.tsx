import { t } from '@hoofbeat/kit/texts/texts.ts';
import {
  type EventSummary,
  type EventView,
  eventCodeOf,
  type OwnEvents,
} from '@hoofbeat/shared/protocol/events.ts';
import type { VNode } from 'preact';
import { useLocation } from 'preact-iso';
import { kindNameOf } from '../games/names.ts';
import { gameNames } from '../games/registry.ts';
import { get } from '../site/api.ts';
import { Problem } from '../site/problem.ts';
import { Await, useTitle } from '../site/states.tsx';
import { eventPath, eventRoute } from './address.ts';
import { useAttempts } from './attempt.tsx';
import { EventForm } from './form.tsx';
import { loadEventTexts } from './words.ts';
import '../site/field.css';
import './events.css';
import './page.css';

/** The way into an event by its code, the visitor's own events, and the form for a new one. */
export default function EventsPage(): VNode {
  return (
    <Await of="events" load={() => Promise.all([get<OwnEvents>('me/events'), loadEventTexts(...gameNames)])}>
      {([{ events }]) => <Events events={events} />}
    </Await>
  );
}

function Events({ events }: OwnEvents): VNode {
  useTitle(t('events:title'));
  return (
    <div class="event">
      <header class="event-header">
        <div>
          <h1>{t('events:title')}</h1>
          <p class="event-kind">{t('events:about')}</p>
        </div>
      </header>
      <div class="event-side">
        <CodeForm />
        {events.length > 0 && (
          <section class="card event-list" aria-labelledby="own-events">
            <h2 id="own-events">{t('events:yours')}</h2>
            {events.map((event) => (
              <OwnEvent key={event.id} event={event} />
            ))}
          </section>
        )}
      </div>
      <EventForm />
    </div>
  );
}

function CodeForm(): VNode {
  const { route } = useLocation();
  const { submit, failure } = useAttempts();

  async function find({ code = '' }: Record<string, string>): Promise<void> {
    // A whole link may have been pasted.
    const id = eventCodeOf(code.match(/events\/(\w+)/)?.[1] ?? code);
    if (!/^\w{1,20}$/.test(id)) throw new Problem('unknown-event');
    route(eventPath((await get<EventView>(eventRoute(id, '?limit=0'))).id));
  }

  return (
    <form class="card" onSubmit={submit(find)}>
      <h2>{t('events:join.title')}</h2>
      <div class="field">
        <label for="event-code">{t('events:code')}</label>
        <input
          id="event-code"
          name="code"
          class="event-code"
          autocapitalize="characters"
          autocomplete="off"
          enterkeyhint="go"
          spellcheck={false}
          required
        />
        <button type="submit" class="button primary">
          {t('events:join.find')}
        </button>
      </div>
      {failure}
    </form>
  );
}

function OwnEvent({ event }: { event: EventSummary }): VNode {
  const isOver = event.endsAt !== null && Date.parse(event.endsAt) <= Date.now();
  const marks = [event.isHost && t('events:hosted'), isOver && t('events:status.ended')];
  return (
    <a href={eventPath(event.id)}>
      <b dir="auto">{event.title}</b>
      <span class="muted">{[kindNameOf(event), ...marks].filter(Boolean).join(' · ')}</span>
    </a>
  );
}
