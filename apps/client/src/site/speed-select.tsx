import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { VNode } from 'preact';
import { Select } from './select.tsx';

interface SpeedProps {
  speeds: readonly number[];
  speed: number;
  onPick(speed: number): void;
}

export function SpeedSelect({ speeds, speed, onPick }: SpeedProps): VNode {
  return (
    <Select label={t('replay.speed')} value={speed} onPick={({ value }) => onPick(Number(value))}>
      {speeds.map((value) => (
        <option key={value} value={value}>
          {t('replay.times', { value })}
        </option>
      ))}
    </Select>
  );
}
