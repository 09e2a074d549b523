import { signal } from '@preact/signals-core';

type LayoutMap = ReadonlyMap<string, string>;

export const keyboardLayout = signal<LayoutMap>(new Map());

// Only some browsers tell the layout, and none does in a foreign frame. The rest get QWERTY's letters.
(navigator as { keyboard?: { getLayoutMap(): Promise<LayoutMap> } }).keyboard?.getLayoutMap().then(
  (map) => {
    keyboardLayout.value = map;
  },
  () => {},
);

/** The Latin letter that is printed on a key, such as A for `KeyQ` on a French keyboard. */
export function letterOf(code: string): string {
  const printed = keyboardLayout.value.get(code)?.toUpperCase() ?? '';
  return /^[A-Z]$/.test(printed) ? printed : code.slice('Key'.length);
}
