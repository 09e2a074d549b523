import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { t } from '../i18n/texts.ts';
import { describeProblem } from '../site/problem.ts';
import type { Scoring } from './scoring.ts';

interface StandingProps {
  scoring: Scoring;
  wantsFocus: boolean;
}

/** The result panel's line about the leaderboard: the rank, or what stands between the run and it. */
export function StandingLine({ scoring, wantsFocus }: StandingProps): VNode {
  const standing = scoring.standing.value;
  switch (standing.step) {
    case 'saving':
    case 'unranked':
      return <p class="result-standing muted">{t(`result.${standing.step}`)}</p>;
    case 'ranked':
      return (
        <p class="result-standing" role="status">
          <b>{t('result.rank', { rank: standing.rank })}</b>
          <span class="muted">
            {standing.isBest ? t('result.isBest') : t('result.withBest', { best: standing.best })}
          </span>
          {standing.ranks && <small class="muted">{t('result.ranks', { ...standing.ranks })}</small>}
        </p>
      );
    case 'failed':
      return (
        <div class="result-standing">
          <ErrorLine error={standing.error} />
          <button type="button" class="button" onClick={() => scoring.submit()}>
            {t('result.sendAgain')}
          </button>
        </div>
      );
    case 'naming':
      return <NameForm scoring={scoring} error={standing.error} wantsFocus={wantsFocus} />;
  }
}

function NameForm({ scoring, error, wantsFocus }: StandingProps & { error?: Error }): VNode {
  const field = useRef<HTMLInputElement>(null);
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
      <input
        ref={field}
        id="player-name"
        name="nickname"
        autocomplete="nickname"
        enterkeyhint="send"
        spellcheck={false}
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

const ErrorLine = ({ error }: { error?: Error }): VNode | undefined =>
  error && (
    <p class="result-error" role="alert">
      {describeProblem(error)}
    </p>
  );
