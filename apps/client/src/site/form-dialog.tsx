import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import './form-dialog.css';

interface FormDialogProps {
  title: ComponentChildren;
  /** Without it, the dialog can only be closed. */
  submitLabel?: string;
  closeLabel: string;
  describe(error: Error): string;
  onSubmit(fields: FormData): Promise<void>;
  onClose(): void;
  children: ComponentChildren;
}

/** A short form over the page. It stays open, with the cause, if sending fails. */
export function FormDialog(props: FormDialogProps): VNode {
  const { title, submitLabel, closeLabel, describe, onSubmit, onClose, children } = props;
  const [dialog, titleId] = [useRef<HTMLDialogElement>(null), useId()];
  const [state, setState] = useState<{ isBusy?: true; error?: Error }>({});
  useLayoutEffect(() => dialog.current?.showModal(), []);

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (state.isBusy) return;
    setState({ isBusy: true });
    onSubmit(new FormData(event.currentTarget as HTMLFormElement)).then(
      () => setState({}),
      (error) => setState({ error }),
    );
  }

  return (
    <dialog ref={dialog} class="form-dialog" aria-labelledby={titleId} onClose={onClose}>
      <form onSubmit={submit} aria-busy={state.isBusy}>
        <h2 id={titleId}>{title}</h2>
        {children}
        {state.error && <p role="alert">{describe(state.error)}</p>}
        <footer>
          <button type="button" class="button" onClick={() => dialog.current?.close()}>
            {closeLabel}
          </button>
          {submitLabel && (
            <button type="submit" class="button primary">
              {submitLabel}
            </button>
          )}
        </footer>
      </form>
    </dialog>
  );
}
