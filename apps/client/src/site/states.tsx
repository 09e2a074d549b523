import { name } from 'virtual:arcade';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { ComponentChildren, VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useState } from 'preact/hooks';
import { codeOf, describeProblem } from './problem.ts';
import { playerPath, sitePath } from './urls.ts';

interface AwaitProps<Value> {
  /** Runs again when `of` changes. `signal` aborts then, and when the page is left. */
  load(signal: AbortSignal): Promise<Value>;
  of: string;
  children(value: Value): ComponentChildren;
}

/** The loading and error states of anything fetched, and of what it shows. An old value stays until the next one is there. */
export function Await<Value>({ load, of, children }: AwaitProps<Value>): ComponentChildren {
  const [settled, setSettled] = useState<{ value: Value } | { error: Error }>();
  // The console gets the stack, for whoever must mend the fault.
  const [fault, clearFault] = useErrorBoundary(console.warn);
  useLayoutEffect(() => {
    if (fault) {
      setSettled(undefined);
      clearFault();
    }
    const wanted = new AbortController();
    load(wanted.signal)
      .then(
        (value) => ({ value }),
        (error: Error) => ({ error }),
      )
      .then((latest) => wanted.signal.aborted || setSettled(latest));
    return () => wanted.abort();
  }, [of]);
  if (fault) return <Failure error={fault} />;
  if (!settled) return <Loading />;
  return 'value' in settled ? children(settled.value) : <Failure error={settled.error} />;
}

export function Loading(): VNode {
  return (
    <div class="notice loading" role="status">
      <span class="spinner" />
      {t('loading')}
    </div>
  );
}

/** `children` are further remedies. */
export function Failure({ error, children }: { error: Error; children?: ComponentChildren }): VNode {
  return (
    <div class="notice">
      <h1>{t('failed')}</h1>
      <p role="alert">{describeProblem(error)}</p>
      <Remedy code={codeOf(error)}>{children}</Remedy>
    </div>
  );
}

/** What can be done about a problem that has stopped the page. */
export function Remedy({ code, children }: { code: string; children?: ComponentChildren }): VNode {
  return (
    <div class="actions">
      {code === 'banned' ? (
        <a class="button" href={playerPath()}>
          {t('nav.you')}
        </a>
      ) : (
        <button type="button" class="button" onClick={() => location.reload()}>
          {t(code === 'seat-taken' ? 'room.playHere' : 'tryAgain')}
        </button>
      )}
      {children}
      <HomeLink />
    </div>
  );
}

export function NotFound(): VNode {
  useTitle(t('notFound.title'));
  return (
    <div class="notice">
      <h1>{t('notFound.title')}</h1>
      <p>{t('notFound.text')}</p>
      <HomeLink />
    </div>
  );
}

const HomeLink = (): VNode => (
  <a class="button primary" href={sitePath()}>
    {t('toGames')}
  </a>
);

export function useTitle(...parts: string[]): void {
  const title = [...parts, name].join(' · ');
  useLayoutEffect(() => {
    document.title = title;
  }, [title]);
}
