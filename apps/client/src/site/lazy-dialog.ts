import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

interface State {
  dialog?: VNode;
  error?: Error;
  isBusy?: true;
}

interface LazyDialog extends State {
  /** Does nothing while the last one loads, so that a double tap acts once. */
  open(load: (onClose: () => void) => Promise<VNode>): void;
}

/** A dialog whose code is fetched only when it is opened. */
export function useLazyDialog(): LazyDialog {
  const [state, setState] = useState<State>({});
  return {
    ...state,
    open(load) {
      if (state.isBusy) return;
      setState({ isBusy: true });
      load(() => setState({})).then(
        (dialog) => setState({ dialog }),
        (error) => setState({ error }),
      );
    },
  };
}
