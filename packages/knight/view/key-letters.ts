import { signal } from '@preact/signals';

type LayoutMap = ReadonlyMap<string, string>;

const layout = signal<LayoutMap>(new Map());

// Only some browsers tell the layout, and none does in a foreign frame. The rest get QWERTY's letters.
(navigator as { keyboard?: { getLayoutMap(): Promise<LayoutMap> } }).keyboard?.getLayoutMap().then(
  (map) => {
    layout.value = map;
  },
  () => {},
);

/** The Latin letter that is printed on a key, such as A for `KeyQ` on a French keyboard. */
export function letterOf(code: string): string {
  const printed = layout.value.get(code)?.toUpperCase() ?? '';
  return /^[A-Z]$/.test(printed) ? printed : code.slice('Key'.length);
}
