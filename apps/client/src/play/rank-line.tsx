import { formatScore } from '@hoofbeat/kit/texts/figures.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { Measure } from '@hoofbeat/shared/engine/measure.ts';
import type { RefObject, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { NameInput } from '../site/name-input.tsx';
import { describeProblem } from '../site/problem.ts';
import type { Scoring } from './scoring.ts';

interface StandingProps {
  scoring: Scoring;
  measure: Measure;
  field: RefObject<HTMLInputElement | null>;
  wantsFocus: boolean;
}

/** The result panel's line about the leaderboard: the rank, or what stands between the run and it. */
export function RankLine(props: StandingProps): VNode {
  const { report, submit } = props.scoring;
  switch (report.step) {
    case 'saving':
      return <p class="result-rank muted">{t('result.saving')}</p>;
    case 'ranked':
      return (
        <p class="result-rank" role="status">
          <b>{t('result.rank', { rank: report.rank })}</b>
          <span class="muted">
            {report.isBest
              ? t('result.isBest')
              : t('result.withBest', { best: formatScore(props.measure, report.best) })}
          </span>
          <small class="muted">{t('result.ranks', { ...report.ranks })}</small>
        </p>
      );
    case 'failed':
      return (
        <div class="result-rank">
          <p class="muted">{t('result.saved')}</p>
          <ErrorLine error={report.error} />
          <button type="button" class="button" onClick={() => submit()}>
            {t('result.showRank')}
          </button>
        </div>
      );
    case 'naming':
      return <NameForm {...props} error={report.error} />;
  }
}

function NameForm({ scoring, field, error, wantsFocus }: StandingProps & { error?: Error }): VNode {
  const [isSending, setSending] = useState(false);
  useLayoutEffect(() => {
    if (wantsFocus) field.current?.focus({ preventScroll: true });
  }, [wantsFocus]);

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    setSending(true);
    await scoring.submit(field.current?.value);
    setSending(false);
  }

  return (
    <form class="result-name" onSubmit={send}>
      <label for="player-name">{t('result.name')}</label>
      <NameInput
        ref={field}
        id="player-name"
        name="nickname"
        enterkeyhint="send"
        aria-invalid={error !== undefined}
        onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
      />
      <button type="submit" class="button primary" disabled={isSending}>
        {t('result.submit')}
      </button>
      <ErrorLine error={error} />
    </form>
  );
}

export const ErrorLine = ({ error }: { error?: Error }): VNode | undefined =>
  error && (
    <p class="result-error" role="alert">
      {describeProblem(error)}
    </p>
  );
