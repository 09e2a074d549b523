import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';

interface SelectProps {
  label: string;
  value: string | number;
  onPick(select: HTMLSelectElement): void;
  children: ComponentChildren;
}

/** After a pick by pointer it gives up the focus, so that a board's keys work again. */
export function Select({ label, value, onPick, children }: SelectProps): VNode {
  const isPointed = useRef(false);
  return (
    <select
      aria-label={label}
      value={value}
      onPointerDown={() => {
        isPointed.current = true;
      }}
      onChange={({ currentTarget }) => {
        onPick(currentTarget);
        if (isPointed.current) currentTarget.blur();
        isPointed.current = false;
      }}
    >
      {children}
    </select>
  );
}
