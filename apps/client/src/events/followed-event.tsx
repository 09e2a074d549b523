import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { EventView } from '@hoofbeat/shared/protocol/events.ts';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { GameClient } from '../games/client.ts';
import { loadGame } from '../games/registry.ts';
import { useFollowed } from '../site/follow.ts';
import { describeProblem } from '../site/problem.ts';
import { Await, Loading } from '../site/states.tsx';
import { sitePath } from '../site/urls.ts';
import { eventRoute } from './address.ts';
import type { Timed } from './clock.tsx';
import { loadEventTexts } from './words.ts';
import './events.css';

interface FollowedEventProps {
  id: string;
  /** How many rows of the standings. */
  limit: number;
  children(shown: Timed & { client: GameClient }): ComponentChildren;
}

const loadWithTexts = (game: string) => Promise.all([loadGame(game), loadEventTexts(game)]);

/** Follows an event, and fetches its game meanwhile, so that a room full of phones need not at the start. */
export function FollowedEvent({ id, limit, children }: FollowedEventProps): VNode {
  const { value, problem, isOnline, serverDate } = useFollowed<EventView>(eventRoute(id, `?limit=${limit}`));
  // It stays while a longer list is on its way.
  const last = useRef<Timed>(undefined);
  if (value) last.current = { event: value, serverDate };
  const timed = last.current;
  if (problem)
    return (
      <div class="notice">
        <h1>{t('failed')}</h1>
        <p role="alert">{describeProblem(problem, 'events')}</p>
        <a class="button primary" href={sitePath('events')}>
          {t('events:enterCode')}
        </a>
      </div>
    );
  return (
    <>
      {timed ? (
        <Await of={timed.event.game} load={() => loadWithTexts(timed.event.game)}>
          {([client]) => children({ ...timed, client })}
        </Await>
      ) : (
        <Loading />
      )}
      <p class="event-offline" role="status">
        {!isOnline && t('events:offline')}
      </p>
    </>
  );
}
