import { useLayoutEffect } from 'preact/hooks';
import './reveal.css';

/** Scrolls to a part of the page, and lets the keyboard go on from there. */
export function reveal(element: HTMLElement): void {
  element.tabIndex = -1;
  element.classList.add('revealed');
  element.focus({ preventScroll: true });
  element.scrollIntoView();
  element.addEventListener('blur', () => element.removeAttribute('tabindex'), { once: true });
}

/** Once `content` is on the page, goes to the part that a followed link names after its `#`. */
export function useLinkTarget(content: object): void {
  useLayoutEffect(() => {
    const target = location.hash && document.getElementById(location.hash.slice(1));
    if (!target) return;
    reveal(target);
    // Back and a reload are to keep the place that the browser remembers.
    history.replaceState(null, '', location.pathname + location.search);
  }, [content]);
}
