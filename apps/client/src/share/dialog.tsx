import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Challenge } from '@hoofbeat/shared/protocol/challenges.ts';
import { Share2, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { loadTexts } from '../i18n/texts.ts';
import { get, post } from '../site/api.ts';
import { CopyField } from '../site/copy-field.tsx';
import { fetchToday } from '../site/today.ts';
import { challengePath } from '../site/urls.ts';
import { resultText } from './text.ts';
import './dialog.css';

/** A challenge is its bare link. A result is a few lines that end with that link. */
export type Purpose = 'challenge' | 'result';

export async function loadDialog(run: string, purpose: Purpose, onClose: () => void): Promise<VNode> {
  const [{ id }] = await Promise.all([post<{ id: string }>('challenges', { run }), loadTexts('share')]);
  const lines =
    purpose === 'result'
      ? [resultText(...(await Promise.all([get<Challenge>(`challenges/${id}`), fetchToday()])))]
      : [];
  const text = [...lines, location.origin + challengePath(id)].join('\n');
  return <Dialog id={id} purpose={purpose} text={text} onClose={onClose} />;
}

function Dialog(props: { id: string; purpose: Purpose; text: string; onClose(): void }): VNode {
  const { id, purpose, text, onClose } = props;
  const dialog = useRef<HTMLDialogElement>(null);
  const title = t(purpose === 'result' ? 'result.share' : 'result.challenge');
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} class="share" aria-label={title} onClose={onClose}>
      <form method="dialog">
        <h2>{title}</h2>
        <button type="submit" class="button icon" aria-label={t('share:close')} title={t('share:close')}>
          <X size={20} aria-hidden />
        </button>
      </form>
      <p>{t(`share:about.${purpose}`)}</p>
      <CopyField label={t(`share:field.${purpose}`)} text={text} />
      {'share' in navigator && (
        // It fails when the player closes the device's own sheet.
        <button
          type="button"
          class="button primary"
          onClick={() => navigator.share({ text }).catch(() => {})}
        >
          <Share2 size={18} aria-hidden />
          {t('share:send')}
        </button>
      )}
      <a href={challengePath(id)}>{t('share:answers')}</a>
    </dialog>
  );
}
