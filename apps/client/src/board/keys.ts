import { useLayoutEffect, useRef } from 'preact/hooks';

/** What each key does, by its physical position (`KeyboardEvent.code`). */
export type Keys = Record<string, () => void>;

export const isShortcut = (event: KeyboardEvent): boolean => event.ctrlKey || event.metaKey || event.altKey;

/** Whether a key press belongs to the focused control, or to a dialog. */
function isForControl({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector('dialog:modal')) return true;
  if (!(target instanceof Element)) return false;
  return (
    target.matches('input, textarea, select') ||
    (['Enter', ' '].includes(key) && target.matches('a, button, summary'))
  );
}

/** A button that kept the focus after a click would take the game's Enter and Space. */
export function releaseFocus({ target, detail }: MouseEvent): void {
  const isByPointer = detail > 0;
  if (isByPointer && target instanceof Element)
    target.closest<HTMLElement>(':is(button, summary):not(dialog *)')?.blur();
}

/** A bound key never scrolls the page, and acts once per press. */
export function pressBound(keys: Keys, event: KeyboardEvent): void {
  const act = keys[event.code];
  if (!act || isShortcut(event)) return;
  event.preventDefault();
  if (!event.repeat) act();
}

/** Hears every key that is not meant for a focused control, until the returned function is called. */
export function onKey(listener: (event: KeyboardEvent) => void): () => void {
  const hear = (event: KeyboardEvent): void => void (isForControl(event) || listener(event));
  addEventListener('keydown', hear);
  return () => removeEventListener('keydown', hear);
}

/** Binds the newest `keys` for as long as the component lives. */
export function useKeys(keys: Keys): void {
  const newest = useRef(keys);
  newest.current = keys;
  useLayoutEffect(() => onKey((event) => pressBound(newest.current, event)), []);
}

/** These would scroll the page while the game takes no keys. */
export const SCROLL_KEYS = Object.fromEntries(
  ['ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Space'].map((code) => [code, () => {}]),
);

/** Keys that move the focus, begin a shortcut, or belong to the browser or the system. */
const RESERVED =
  /^(Tab|Shift|AltGraph|CapsLock|ContextMenu|PrintScreen|F\d+|(Audio|Media|Browser|Brightness)\w+)$/;

export const isReserved = (event: KeyboardEvent): boolean => isShortcut(event) || RESERVED.test(event.key);

/** Hears each fresh press that is meant for the game, until the returned function is called. */
export const onAnyKey = (act: (event: KeyboardEvent) => void): (() => void) =>
  onKey((event) => {
    if (!event.repeat && !isReserved(event)) act(event);
  });
