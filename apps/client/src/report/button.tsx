import { t } from '@hoofbeat/kit/texts/texts.ts';
import { MessageSquareWarning } from 'lucide-preact';
import type { VNode } from 'preact';
import { loadTexts } from '../i18n/texts.ts';
import { useLazyDialog } from '../site/lazy-dialog.ts';
import type { Target } from '../site/moderation.tsx';
import { describeProblem } from '../site/problem.ts';
import './button.css';

/** Lets a visitor report one of these, and is nothing if there are none. Its form is fetched when it is pressed. */
export function ReportButton({ targets }: { targets: Target[] }): VNode | null {
  const { dialog, error, open } = useLazyDialog();
  async function load(onClose: () => void): Promise<VNode> {
    const [{ ReportDialog }] = await Promise.all([import('./dialog.tsx'), loadTexts('report')]);
    return <ReportDialog targets={targets} onClose={onClose} />;
  }
  if (targets.length === 0) return null;
  return (
    <>
      <button type="button" class="report-button" onClick={() => open(load)}>
        <MessageSquareWarning size={16} aria-hidden />
        {t('report')}
      </button>
      {error && <span role="alert">{describeProblem(error)}</span>}
      {dialog}
    </>
  );
}
