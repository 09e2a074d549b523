import { t } from '@hoofbeat/kit/texts/texts.ts';
import { MAX_NOTE_LENGTH, REPORT_REASONS } from '@hoofbeat/shared/protocol/moderation-limits.ts';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { send } from '../site/api.ts';
import { FormDialog } from '../site/form-dialog.tsx';
import { subjectOf, type Target } from '../site/moderation.tsx';
import { ensurePlayer } from '../site/player.ts';
import { describeProblem } from '../site/problem.ts';

const nameOf = ({ name }: Target): string => name ?? t('guest');

export function ReportDialog({ targets, onClose }: { targets: Target[]; onClose(): void }): VNode {
  const [isSent, setSent] = useState(false);

  async function report(fields: FormData): Promise<void> {
    const { run, ...subject } = subjectOf(targets[Number(fields.get('target'))] as Target);
    const [reason, note] = [fields.get('reason'), fields.get('note')];
    await ensurePlayer();
    // A name is the same matter wherever it was seen.
    await send('POST', 'reports', { ...subject, ...(reason !== 'name' && { run }), reason, note });
    setSent(true);
  }

  return (
    <FormDialog
      title={t('report:title')}
      submitLabel={isSent ? undefined : t('report:send')}
      closeLabel={t(isSent ? 'report:close' : 'report:cancel')}
      describe={(error) => describeProblem(error, 'report')}
      onSubmit={report}
      onClose={onClose}
    >
      {isSent ? <p role="status">{t('report:sent')}</p> : <Fields targets={targets} />}
    </FormDialog>
  );
}

function Fields({ targets }: { targets: Target[] }): VNode {
  return (
    <>
      {targets.length === 1 ? (
        <b>
          <bdi>{targets.map(nameOf)}</bdi>
        </b>
      ) : (
        <label>
          <span class="muted">{t('report:target')}</span>
          <select name="target" required>
            <option />
            {targets.map((target, index) => (
              <option key={index} value={index}>
                {nameOf(target)}
              </option>
            ))}
          </select>
        </label>
      )}
      <fieldset aria-label={t('report:reason')}>
        {REPORT_REASONS.map((reason) => (
          <label key={reason}>
            <input type="radio" name="reason" value={reason} required />
            {t(`report:reasons.${reason}`)}
          </label>
        ))}
      </fieldset>
      <label>
        <span class="muted">{t('report:note')}</span>
        <input name="note" maxLength={MAX_NOTE_LENGTH} autocomplete="off" />
      </label>
      <p class="muted">{t('report:private')}</p>
    </>
  );
}
