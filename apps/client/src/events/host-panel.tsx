import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { EventView } from '@hoofbeat/shared/protocol/events.ts';
import { Lock, LockOpen, OctagonX, Play, Plus, Presentation } from 'lucide-preact';
import type { VNode } from 'preact';
import { ConfirmButton } from '../play/confirm-button.tsx';
import { send } from '../site/api.ts';
import { CopyField } from '../site/copy-field.tsx';
import { eventLink, eventPath, eventRoute, isLoopback } from './address.ts';
import { useAttempts } from './attempt.tsx';
import { formatMinutes, MINUTES_IN } from './clock.tsx';
import { QrCode } from './qr-code.tsx';

const { hour, day } = MINUTES_IN;

/** Two amounts that suit an event of this length. */
const extensionsFor = (minutes: number): number[] =>
  minutes >= day ? [hour, day] : minutes > 2 * hour ? [15, hour] : [1, 5];

export function HostPanel({ event }: { event: EventView }): VNode {
  const { id, status, isLocked, minutes } = event;
  const { attempt, failure } = useAttempts();
  const act = (method: string, part: string, body?: object) => () =>
    attempt(() => send(method, eventRoute(id, part), body));
  const isOpen = status === 'waiting' || status === 'running';
  const LockIcon = isLocked ? LockOpen : Lock;
  const ending = status === 'finishing' ? 'stop' : 'end';
  return (
    <section class="card event-host" aria-labelledby="event-host">
      <h2 id="event-host">{t('events:host.title')}</h2>
      {status === 'waiting' && (
        <button type="button" class="button primary event-go" onClick={act('POST', '/start')}>
          <Play size={18} fill="currentColor" aria-hidden />
          {t('events:host.start')}
        </button>
      )}
      <div class="event-buttons">
        <a class="button" href={eventPath(id, '/screen')} target="_blank" rel="noreferrer">
          <Presentation size={18} aria-hidden />
          {t('events:host.screen')}
        </a>
        {isOpen && (
          <button type="button" class="button" onClick={act('PATCH', '', { isLocked: !isLocked })}>
            <LockIcon size={18} aria-hidden />
            {t(isLocked ? 'events:host.unlock' : 'events:host.lock')}
          </button>
        )}
        {status === 'running' &&
          extensionsFor(minutes).map((more) => (
            <button
              key={more}
              type="button"
              class="button"
              aria-label={t('events:host.extend', { length: formatMinutes(more) })}
              onClick={act('POST', '/extend', { minutes: more })}
            >
              <Plus size={18} aria-hidden />
              {formatMinutes(more)}
            </button>
          ))}
      </div>
      {(isOpen || (status === 'finishing' && event.kind === 'match')) && (
        <ConfirmButton
          key={ending}
          Icon={OctagonX}
          label={t(`events:host.${status === 'waiting' ? 'cancel' : ending}`)}
          question={t('events:host.sure')}
          showsLabel
          onConfirm={act('POST', '/end')}
        />
      )}
      {failure}
    </section>
  );
}

/** The three ways in, for as long as they lead in. */
export function Invitation({ event: { id, status, isLocked } }: { event: EventView }): VNode | null {
  if (isLocked || status === 'finishing' || status === 'ended') return null;
  return (
    <section class="card event-invitation" aria-label={t('events:invite.title')}>
      <QrCode text={eventLink(id)} label={t('events:invite.qr')} />
      <p class="stat">
        <span>{t('events:code')}</span>
        <b class="event-code" translate={false}>
          {id}
        </b>
      </p>
      <CopyField label={t('events:invite.link')} text={eventLink(id)} />
      {isLoopback && <p class="event-warning">{t('events:invite.loopback')}</p>}
    </section>
  );
}
