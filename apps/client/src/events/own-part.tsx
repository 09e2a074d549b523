import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { EventView } from '@hoofbeat/shared/protocol/events.ts';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Help } from '../board/default-parts.tsx';
import type { GameClient } from '../games/client.ts';
import { post } from '../site/api.ts';
import { CopyField } from '../site/copy-field.tsx';
import { NameInput } from '../site/name-input.tsx';
import { ensurePlayer, fetchPlayer } from '../site/player.ts';
import { Await } from '../site/states.tsx';
import { sitePath } from '../site/urls.ts';
import { eventRoute } from './address.ts';
import { useAttempts } from './attempt.tsx';
import { NextStep, OwnStanding, useCall } from './next-step.tsx';
import { rulesOf } from './words.ts';

interface OwnPartProps {
  event: EventView;
  client: GameClient;
  onNewPlayer(): void;
}

/** What the visitor can do as a participant, or to become one. */
export function OwnPart({ event, client, onNewPlayer }: OwnPartProps): VNode | null {
  const { you, status } = event;
  const isOver = status === 'finishing' || status === 'ended';
  useCall(event);
  // Fetched ahead, so that the start costs the network next to nothing.
  useEffect(() => {
    if (!you || isOver) return;
    void Promise.allSettled([import('../play/room-board.tsx'), import('./in-room.tsx')]);
    client.surface.prepare?.();
  }, [Boolean(you)]);
  if (isOver && !you) return null;
  return (
    <section class="card event-own" aria-label={t('events:yourPart')}>
      {you ? (
        <>
          <h2 dir="auto">{you.name}</h2>
          <OwnStanding event={event} />
          <NextStep event={event} />
        </>
      ) : (
        <Entry event={event} onNewPlayer={onNewPlayer} />
      )}
      {!isOver && (
        <>
          <p class="muted">{rulesOf(event).join(' ')}</p>
          {!event.programs && (
            <details>
              <summary>{t('events:howToPlay')}</summary>
              <Help client={client} mode={event.mode} />
            </details>
          )}
        </>
      )}
    </section>
  );
}

function Entry({ event, onNewPlayer }: Omit<OwnPartProps, 'client'>): VNode {
  const { submit, failure } = useAttempts();
  if (event.removed.length > 0 && !event.isHost)
    return <p role="status">{t('events:problems.removed-from-event')}</p>;
  if (event.isLocked) return <p role="status">{t('events:problems.event-locked')}</p>;
  if (event.programs) {
    const url = location.origin + sitePath();
    // Without its identity, a command that is run again would join as one more participant.
    const command = `hoofbeat bot --url ${url} --event ${event.id} --name NAME --exec COMMAND --identity bot.json`;
    return <CopyField label={t('events:join.command')} text={command} />;
  }

  async function join({ name }: Record<string, string>): Promise<void> {
    await ensurePlayer();
    await post(eventRoute(event.id, '/players'), { name });
    onNewPlayer();
  }

  return (
    <Await of={event.id} load={() => fetchPlayer().catch(() => null)}>
      {(player) => (
        <form class="field" onSubmit={submit(join)}>
          <label for="event-name">{t(event.isHost ? 'events:join.hostName' : 'events:join.name')}</label>
          <NameInput
            id="event-name"
            name="name"
            defaultValue={player?.name ?? ''}
            enterkeyhint="go"
            required
          />
          <button type="submit" class={event.isHost ? 'button' : 'button primary'}>
            {t('events:join.action')}
          </button>
          {failure}
        </form>
      )}
    </Await>
  );
}
