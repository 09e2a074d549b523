import { cheapest, type Offset } from '../../../rules/squares.ts';
import { ARROWS } from '../../aim.ts';

/** A digit presses the button that shows it, and an arrow takes the focus to the nearest button that way. */
export function pressKey(event: KeyboardEvent, card: HTMLElement): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const buttons = [...card.querySelectorAll<HTMLElement>('.button, .slot')].filter(
    (button) => !button.closest('[inert]'),
  );
  const arrow = ARROWS[event.code];
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  if (arrow) {
    event.preventDefault();
    neighbour(buttons, event.target as Element, arrow)?.focus();
  } else if (digit && !event.repeat) buttons.find((button) => button.ariaKeyShortcuts === digit)?.click();
}

function neighbour(buttons: HTMLElement[], from: Element, [right, down]: Offset): HTMLElement | undefined {
  const here = from.getBoundingClientRect();
  /** The room between the two boxes on each axis: negative to the left and above, and 0 where they overlap. */
  const gapsTo = (button: Element): [x: number, y: number] => {
    const there = button.getBoundingClientRect();
    return [
      Math.max(0, there.left - here.right) + Math.min(0, there.right - here.left),
      Math.max(0, there.top - here.bottom) + Math.min(0, there.bottom - here.top),
    ];
  };
  const along = (button: Element): number => gapsTo(button)[0] * right + gapsTo(button)[1] * down;
  const across = (button: Element): number => Math.abs(gapsTo(button)[0] * down + gapsTo(button)[1] * right);
  // Up and down go to the next row, wherever its buttons are. Left and right keep to the row.
  const ahead = buttons.filter((button) => along(button) > 0 && (down !== 0 || across(button) === 0));
  return cheapest(ahead, (button) => along(button) + across(button) / 100);
}
