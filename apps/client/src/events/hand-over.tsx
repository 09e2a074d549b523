import { t } from '@hoofbeat/kit/texts/texts.ts';
import { type EventView, HOST_KEY_MINUTES, type HostKey } from '@hoofbeat/shared/protocol/events.ts';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { post, send } from '../site/api.ts';
import { CopyField } from '../site/copy-field.tsx';
import { ensurePlayer } from '../site/player.ts';
import { eventLink, eventRoute } from './address.ts';
import { useAttempts } from './attempt.tsx';
import { QrCode } from './qr-code.tsx';

// The key goes after the `#`, which reaches no log.

const keyInAddress = (): string | null => new URLSearchParams(location.hash.slice(1)).get('host');

/** The host's rarer tasks: a new title, and a link that makes another device the host's. */
export function HandOver({ event: { id, title } }: { event: EventView }): VNode {
  const [link, setLink] = useState<string>();
  const { attempt, submit, failure } = useAttempts();
  const makeLink = async (): Promise<void> =>
    setLink(`${eventLink(id)}#host=${(await post<HostKey>(eventRoute(id, '/host-key'))).key}`);
  return (
    <details class="card event-more">
      <summary>{t('events:more.title')}</summary>
      <div>
        <form class="field" onSubmit={submit((fields) => send('PATCH', eventRoute(id), fields))}>
          <label for="event-title">{t('events:form.title')}</label>
          <input key={title} id="event-title" name="title" defaultValue={title} required />
          <button type="submit" class="button">
            {t('events:save')}
          </button>
        </form>
        <p class="muted">{t('events:more.about', { count: HOST_KEY_MINUTES })}</p>
        <button type="button" class="button" onClick={() => attempt(makeLink)}>
          {t('events:more.makeLink')}
        </button>
        {link && (
          <>
            <QrCode text={link} label={t('events:more.qr')} />
            <CopyField label={t('events:more.link')} text={link} />
          </>
        )}
        {failure}
      </div>
    </details>
  );
}

/** For one who has come by such a link. It takes a press, so that a link's preview cannot use the key up. */
export function TakeOver({ event, onNewPlayer }: { event: EventView; onNewPlayer(): void }): VNode | null {
  const [key, setKey] = useState(keyInAddress);
  const { attempt, failure } = useAttempts();
  useEffect(() => {
    const read = (): void => setKey(keyInAddress());
    addEventListener('hashchange', read);
    return () => removeEventListener('hashchange', read);
  }, []);
  if (!key || event.isHost) return null;

  async function takeOver(): Promise<void> {
    await ensurePlayer();
    await send('POST', eventRoute(event.id, '/host'), { key });
    history.replaceState(null, '', location.pathname);
    onNewPlayer();
  }

  return (
    <section class="card" aria-label={t('events:more.takeOver')}>
      <p>{t('events:more.offered')}</p>
      <button type="button" class="button primary" onClick={() => attempt(takeOver)}>
        {t('events:more.takeOver')}
      </button>
      {failure}
    </section>
  );
}
