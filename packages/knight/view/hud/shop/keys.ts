import { boundKeys, neighbourOf } from 'hoofbeat/view';
import knight from '../../../game.ts';
import { ACTIONS, AIMS } from '../../actions.ts';

/** A digit presses the button that shows it. An arrow, or a key that aims, takes the focus to the nearest button that way. */
export function pressKey(event: KeyboardEvent, card: HTMLElement): void {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const buttons = [...card.querySelectorAll<HTMLElement>('.button, .slot')].filter(
    (button) => !button.closest('[inert]'),
  );
  const keys = boundKeys(knight.name, ACTIONS);
  const [, way] =
    Object.entries(AIMS).find(([aim]) => [keys[aim], ACTIONS[aim]?.keys].flat().includes(event.code)) ?? [];
  const digit = /^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1];
  if (way) {
    event.preventDefault();
    neighbourOf(event.target as Element, buttons, way)?.focus();
  } else if (digit && !event.repeat) buttons.find((button) => button.ariaKeyShortcuts === digit)?.click();
}
