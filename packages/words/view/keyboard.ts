/** The key code of a press that an input method has taken. */
const IME_KEY_CODE = 229;

/** Whether this is the Enter that ends a composition. Safari ends it first, so there only the key code tells. */
export const confirmsComposition = (event: KeyboardEvent): boolean =>
  event.key === 'Enter' && (event.isComposing || event.keyCode === IME_KEY_CODE);

function isStrayLetter({ key, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return (
    /^(\p{L}|Dead|Backspace)$/u.test(key) &&
    !ctrlKey &&
    !metaKey &&
    !document.querySelector('input:read-write:focus')
  );
}

/** Keeps the field ready for typing, until the returned function is called. */
export function attendKeyboard(field: HTMLInputElement, onSelection: () => void): () => void {
  const attending = new AbortController();
  const { signal } = attending;
  const focus = (): void => field.focus({ preventScroll: true });

  // A letter typed anywhere on the page belongs to the word.
  addEventListener('keydown', (event) => isStrayLetter(event) && focus(), { signal });
  // The field's own text is unseen, so a press cannot aim at a place in it.
  field.addEventListener('click', () => field.setSelectionRange(field.value.length, field.value.length), {
    signal,
  });
  document.addEventListener('selectionchange', onSelection, { signal });

  // An on-screen keyboard covers the page, and on iOS only the visual viewport says by how much.
  function fitBoard(): void {
    const board = field.closest<HTMLElement>('.board');
    const hasKeyboard = document.activeElement === field && matchMedia('(pointer: coarse)').matches;
    board?.style.setProperty('--visible-height', `${visualViewport?.height ?? innerHeight}px`);
    if (hasKeyboard) board?.querySelector('.board-hud')?.scrollIntoView();
  }
  visualViewport?.addEventListener('resize', fitBoard, { signal });
  fitBoard();
  focus();
  return () => attending.abort();
}
