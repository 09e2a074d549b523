import type { ComponentChildren, VNode } from 'preact';
import { Icon } from '../icon.tsx';

interface DealProps {
  /** All that it does, for one who does not see what stands beside it. */
  name: string;
  price: number | undefined;
  /** The key that presses it. */
  digit?: number;
  /** Without this it is out of use, but keeps the focus, so that a second Enter does not land on another button. */
  onPress: (() => void) | undefined;
  children?: ComponentChildren;
}

/** A button with a price. */
export function Deal({ name, price, digit, onPress, children }: DealProps): VNode {
  return (
    <button
      type="button"
      class="button deal"
      aria-label={name}
      aria-disabled={!onPress}
      aria-keyshortcuts={digit?.toString()}
      onClick={onPress}
    >
      {digit && <kbd>{digit}</kbd>}
      {children && <span>{children}</span>}
      {price !== undefined && (
        <b>
          <Icon name="coin" />
          {price}
        </b>
      )}
    </button>
  );
}
