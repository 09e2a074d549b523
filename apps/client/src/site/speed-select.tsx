import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { t } from '../i18n/texts.ts';

interface SpeedProps {
  speeds: readonly number[];
  speed: number;
  onPick(speed: number): void;
}

/** After a pick by pointer it gives up the focus, so that the board's keys work again. */
export function SpeedSelect({ speeds, speed, onPick }: SpeedProps): VNode {
  const isPointed = useRef(false);
  return (
    <select
      aria-label={t('replay.speed')}
      value={speed}
      onPointerDown={() => {
        isPointed.current = true;
      }}
      onChange={({ currentTarget }) => {
        onPick(Number(currentTarget.value));
        if (isPointed.current) currentTarget.blur();
        isPointed.current = false;
      }}
    >
      {speeds.map((value) => (
        <option key={value} value={value}>
          {t('replay.times', { value })}
        </option>
      ))}
    </select>
  );
}
