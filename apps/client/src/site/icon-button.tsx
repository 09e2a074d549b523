import type { LucideIcon } from 'lucide-preact';
import type { VNode } from 'preact';

interface IconButtonProps {
  Icon: LucideIcon;
  label: string;
  onPress(): void;
  disabled?: boolean;
}

export function IconButton({ Icon, label, onPress, disabled }: IconButtonProps): VNode {
  return (
    <button
      type="button"
      class="button icon"
      aria-label={label}
      title={label}
      disabled={disabled}
      onClick={onPress}
      // A button that kept the focus after a click would take the game's Enter and Space.
      onMouseDown={(event) => event.preventDefault()}
    >
      <Icon size={20} aria-hidden />
    </button>
  );
}
