import { Flag } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../i18n/texts.ts';

const ASKS_FOR_MS = 5000;

/** It takes two presses, since a dialog would cover a game that goes on. */
export function ResignButton({ disabled, onResign }: { disabled: boolean; onResign(): void }): VNode {
  const [isAsking, setAsking] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setAsking(false), ASKS_FOR_MS);
    return () => clearTimeout(timer);
  }, [isAsking]);
  const label = t(isAsking ? 'room.reallyResign' : 'room.resign');
  return (
    <button
      type="button"
      class={isAsking ? 'button primary' : 'button icon'}
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={() => {
        if (isAsking) onResign();
        setAsking(!isAsking);
      }}
      onMouseDown={(event) => event.preventDefault()}
    >
      <Flag size={20} aria-hidden />
      {isAsking && label}
    </button>
  );
}
