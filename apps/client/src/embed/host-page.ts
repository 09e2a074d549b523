import { pagePath } from '../site/urls.ts';

/**
 * In a frame, `focus` takes the keys from the page around it and `scrollIntoView` scrolls that page.
 * Any game's view may call them, so they are confined here and not where they are called.
 */
export function confineFocusAndScroll(): void {
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, { ...options, preventScroll: true });
  };
  Element.prototype.scrollIntoView = function () {
    scrollBy(0, this.getBoundingClientRect().top);
  };
}

/** The rest of the arcade refuses to be framed. */
export function openOtherLinksInNewTab(): void {
  addEventListener(
    'click',
    ({ target }) => {
      const link = target instanceof Element && target.closest('a');
      if (link && !link.download && !link.href.startsWith(location.origin + pagePath()))
        link.target = '_blank';
    },
    { capture: true },
  );
}
