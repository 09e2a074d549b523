import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { describeProblem } from '../site/problem.ts';

interface Attempts {
  /** Does nothing while the last is under way, so that a double tap acts once. */
  attempt(work: () => Promise<unknown>): Promise<void>;
  /** Makes a form's `onSubmit`. The work gets the form's fields by name. */
  submit(work: (fields: Record<string, string>) => Promise<unknown>): (event: SubmitEvent) => void;
  /** Why the last one failed. */
  failure: VNode | undefined;
}

export function useAttempts(): Attempts {
  const [error, setError] = useState<Error>();
  const isBusy = useRef(false);

  async function attempt(work: () => Promise<unknown>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setError(undefined);
    await work().catch(setError);
    isBusy.current = false;
  }

  return {
    attempt,
    submit: (work) => (event) => {
      event.preventDefault();
      const fields = [...new FormData(event.currentTarget as HTMLFormElement)];
      void attempt(() => work(Object.fromEntries(fields.map(([name, value]) => [name, String(value)]))));
    },
    failure: error && (
      <p class="event-error" role="alert">
        {describeProblem(error, 'events')}
      </p>
    ),
  };
}
