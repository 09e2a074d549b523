/** Whether a key press belongs to the browser or to the focused control, and so not to the game. */
export function isTaken(event: KeyboardEvent): boolean {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return true;
  if (!(event.target instanceof Element)) return false;
  if (event.target.matches('input, textarea, select')) return true;
  return ['Enter', ' '].includes(event.key) && event.target.matches('a, button, summary');
}

/** Binds keys by their physical position. A bound key never scrolls the page, and acts once per press. */
export function bindKeys(keys: Record<string, () => void>, signal: AbortSignal): void {
  addEventListener(
    'keydown',
    (event) => {
      const act = keys[event.code];
      if (!act || isTaken(event)) return;
      event.preventDefault();
      if (!event.repeat) act();
    },
    { signal },
  );
}
