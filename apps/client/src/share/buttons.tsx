import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Share2, Swords } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLazyDialog } from '../site/lazy-dialog.ts';
import { describeProblem } from '../site/problem.ts';
import type { Purpose } from './dialog.tsx';

/** On a lone run's result. The challenge is made, and its dialog fetched, when one is pressed. */
export function ShareButtons({ run, isSaved }: { run: string; isSaved: boolean }): VNode {
  const { dialog, error, isBusy, open } = useLazyDialog();
  const share = (purpose: Purpose) => (): void =>
    open(async (onClose) => (await import('./dialog.tsx')).loadDialog(run, purpose, onClose));
  return (
    <div class="result-share" aria-busy={isBusy}>
      <button type="button" class="button" disabled={!isSaved} onClick={share('challenge')}>
        <Swords size={18} aria-hidden />
        {t('result.challenge')}
      </button>
      <button
        type="button"
        class="button icon"
        disabled={!isSaved}
        aria-label={t('result.share')}
        title={t('result.share')}
        onClick={share('result')}
      >
        <Share2 size={20} aria-hidden />
      </button>
      {error && (
        <p class="result-error" role="alert">
          {describeProblem(error)}
        </p>
      )}
      {dialog}
    </div>
  );
}
