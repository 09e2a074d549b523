import { useLayoutEffect, useRef } from 'preact/hooks';

const CONTROL_KEYS = /^(Arrow|Home|End|Page|Enter)/;

/**
 * A link, slider or menu keeps the focus after a click, and with it every key. This hands `press` those that it
 * has no use for. A control that was reached with Tab keeps them all.
 */
export function useKeysAfterClick(press: (event: KeyboardEvent) => void): void {
  const wasClicked = useRef(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    function notePointer(): void {
      wasClicked.current = true;
    }
    function hear(event: KeyboardEvent): void {
      wasClicked.current &&= event.key !== 'Tab';
      const isOnControl = event.target instanceof Element && event.target.matches('a, input, select');
      if (!wasClicked.current || !isOnControl || CONTROL_KEYS.test(event.key)) return;
      press(event);
      if (event.defaultPrevented) event.stopPropagation();
    }
    addEventListener('pointerdown', notePointer, options);
    addEventListener('keydown', hear, options);
    return () => listening.abort();
  });
}
