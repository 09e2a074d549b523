import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Challenge } from '@hoofbeat/shared/protocol/challenges.ts';
import type { VNode } from 'preact';
import { loadTexts } from '../i18n/texts.ts';
import { get, post } from '../site/api.ts';
import { CopyField } from '../site/copy-field.tsx';
import { FormDialog } from '../site/form-dialog.tsx';
import { describeProblem } from '../site/problem.ts';
import { fetchToday } from '../site/today.ts';
import { challengePath } from '../site/urls.ts';
import { resultText } from './text.ts';

/** A challenge is its bare link. A result is a few lines that end with that link. */
export type Purpose = 'challenge' | 'result';

export async function loadDialog(run: string, purpose: Purpose, onClose: () => void): Promise<VNode> {
  const [{ id }] = await Promise.all([post<{ id: string }>('challenges', { run }), loadTexts('share')]);
  const lines =
    purpose === 'result'
      ? [resultText(...(await Promise.all([get<Challenge>(`challenges/${id}`), fetchToday()])))]
      : [];
  const text = [...lines, location.origin + challengePath(id)].join('\n');
  return (
    <FormDialog
      title={t(purpose === 'result' ? 'result.share' : 'result.challenge')}
      submitLabel={'share' in navigator ? t('share:send') : undefined}
      closeLabel={t('share:close')}
      describe={describeProblem}
      // It fails when the player closes the device's own sheet, and Enter submits where there is none.
      onSubmit={async () => navigator.share?.({ text }).catch(() => {})}
      onClose={onClose}
    >
      <p>
        {t(`share:about.${purpose}`)} <a href={challengePath(id)}>{t('share:answers')}</a>
      </p>
      <CopyField label={t(`share:field.${purpose}`)} text={text} />
    </FormDialog>
  );
}
