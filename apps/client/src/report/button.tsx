import { t } from '@hoofbeat/kit/texts/texts.ts';
import { MessageSquareWarning } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { loadTexts } from '../i18n/texts.ts';
import type { Target } from '../site/moderation.tsx';
import { describeProblem } from '../site/problem.ts';
import type { ReportDialog } from './dialog.tsx';
import './button.css';

/** Lets a visitor report one of these, and is nothing if there are none. Its form is fetched when it is pressed. */
export function ReportButton({ targets }: { targets: Target[] }): VNode | null {
  const [{ Dialog, error }, setOpened] = useState<{ Dialog?: typeof ReportDialog; error?: Error }>({});
  const open = (): Promise<void> =>
    Promise.all([import('./dialog.tsx'), loadTexts('report')]).then(
      ([{ ReportDialog }]) => setOpened({ Dialog: ReportDialog }),
      (error) => setOpened({ error }),
    );
  if (targets.length === 0) return null;
  return (
    <>
      <button type="button" class="report-button" onClick={open}>
        <MessageSquareWarning size={16} aria-hidden />
        {t('report')}
      </button>
      {error && <span role="alert">{describeProblem(error)}</span>}
      {Dialog && <Dialog targets={targets} onClose={() => setOpened({})} />}
    </>
  );
}
