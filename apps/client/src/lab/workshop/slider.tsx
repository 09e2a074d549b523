import { RANGES, type Ranged } from '@hoofbeat/kit/sound/bank.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import type { VNode } from 'preact';

interface SliderProps {
  field: Ranged;
  label?: string;
  /** The label in full, where several sliders share the short one. */
  name?: string;
  value: number;
  set(value: number): void;
  /** Plays the result, once the slider is let go. */
  hear(): void;
}

export function Slider({
  field,
  label = t(`workshop:fields.${field}`),
  name = label,
  value,
  set,
  hear,
}: SliderProps): VNode {
  const [min, max, step] = RANGES[field];
  return (
    <label class="workshop-slider">
      <span>{label}</span>
      <input
        type="range"
        {...{ min, max, step, value }}
        aria-label={name}
        onInput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
        onChange={hear}
      />
      <span>{value}</span>
    </label>
  );
}
