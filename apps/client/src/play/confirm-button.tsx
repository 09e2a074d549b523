import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';

const ASKS_FOR_MS = 5000;

interface ConfirmProps {
  Icon: LucideIcon;
  label: string;
  /** What it says after the first press. Without this, one press is enough. */
  question: string | undefined;
  showsLabel?: boolean;
  disabled?: boolean;
  onConfirm(): void;
}

/** It takes two presses, since a dialog would cover a game that goes on. */
export function ConfirmButton(props: ConfirmProps): VNode {
  const { Icon, label, question, showsLabel, disabled, onConfirm } = props;
  const [wasPressed, setPressed] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setPressed(false), ASKS_FOR_MS);
    return () => clearTimeout(timer);
  }, [wasPressed]);
  const asked = wasPressed ? question : undefined;
  return (
    <button
      type="button"
      class={asked ? 'button primary' : showsLabel ? 'button' : 'button icon'}
      aria-label={asked ?? label}
      title={asked ?? label}
      disabled={disabled}
      onClick={() => {
        const asks = question !== undefined && !wasPressed;
        setPressed(asks);
        if (!asks) onConfirm();
      }}
      onMouseDown={(event) => event.preventDefault()}
    >
      <Icon size={20} aria-hidden />
      {asked ?? (showsLabel && label)}
    </button>
  );
}
