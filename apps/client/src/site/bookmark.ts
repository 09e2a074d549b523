import { useLayoutEffect } from 'preact/hooks';

let current: (() => string) | undefined;

/** The address that leads back to where the visitor is on this page, if the page's own does not. */
export const bookmark = (): string | undefined => current?.();

/** Gives `bookmark` its answer for as long as the component lives. */
export function useBookmark(address: () => string): void {
  useLayoutEffect(() => {
    current = address;
    return () => {
      if (current === address) current = undefined;
    };
  });
}
