import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { describeProblem } from '../site/problem.ts';

interface TaskProps {
  name: string;
  about?: string;
  /** Takes the form's field named `typed` and the value of the button pressed, and gives what to say once it is done. */
  run(typed: string, choice: string): Promise<ComponentChildren>;
  /** Buttons that answer a question. While they show, the usual one rests, and so does Enter. */
  choices?: ComponentChildren;
  children?: ComponentChildren;
}

/** One thing that a player can do with their data, as a card with a form. */
export function Task({ name, about, run, choices, children }: TaskProps): VNode {
  const [state, setState] = useState<{ isBusy?: true; done?: ComponentChildren; error?: Error }>({});

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (state.isBusy) return;
    const typed = new FormData(event.currentTarget as HTMLFormElement).get('typed');
    setState({ isBusy: true });
    try {
      setState({ done: await run(String(typed), event.submitter?.getAttribute('value') ?? '') });
    } catch (error) {
      setState({ error: error as Error });
    }
  }

  return (
    <form class="card" data-task={name} aria-busy={state.isBusy} onSubmit={submit}>
      <h3>{t(`player:${name}.title`)}</h3>
      <p class="muted">{about ?? t(`player:${name}.about`)}</p>
      <div>
        {children}
        <button type="submit" class="button" disabled={state.isBusy || Boolean(choices)}>
          {t(`player:${name}.action`)}
        </button>
      </div>
      {choices}
      <p role="status">{state.done}</p>
      {state.error && <p role="alert">{describeProblem(state.error)}</p>}
    </form>
  );
}
