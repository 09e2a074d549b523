import { computed, signal } from '@preact/signals-core';
import { stored } from '../browser/stored.ts';
import { t } from '../texts/texts.ts';

/** What each key types, by its code. */
type Layout = Record<string, string>;

const told = signal<Layout>({});
const learned = stored<Layout>('key-names', {}, (layout) =>
  Object.values(layout as object).every((typed) => typeof typed === 'string'),
);
export const keyboardLayout = computed((): Layout => ({ ...learned.value, ...told.value }));

/** Only some browsers tell the layout, and none does in a foreign frame or over plain HTTP. */
export function askForLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
  keyboard?.getLayoutMap().then(
    (map) => {
      told.value = Object.fromEntries(map);
    },
    () => {},
  );
}

/** Remembers what a key types, for a browser that does not tell. */
export function learnKey({ code, key, shiftKey }: Pick<KeyboardEvent, 'code' | 'key' | 'shiftKey'>): void {
  if (key.length === 1 && !shiftKey) learned.value = { ...learned.value, [code]: key };
}

/** As on a US keyboard. */
const SIGNS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Backquote: '`',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Backslash: '\\',
  IntlBackslash: '<',
  Semicolon: ';',
  Quote: "'",
  Comma: ',',
  Period: '.',
  Slash: '/',
  Add: '+',
  Subtract: '-',
  Multiply: '*',
  Divide: '/',
  Decimal: '.',
  Escape: 'Esc',
  PageUp: 'PgUp',
  PageDown: 'PgDn',
};

/** What is printed on a key, such as A for `KeyQ` on a French keyboard. One for another script has QWERTY's letters too. */
export function keyName(code: string): string {
  if (code === 'Space') return t('keys.space');
  const [, place, rest = code] = /^(Key|Digit|Numpad)(.+)$/.exec(code) ?? [];
  const usual = SIGNS[rest] ?? rest;
  if (place === 'Numpad') return `Num ${usual}`;
  const typed = keyboardLayout.value[code] ?? '';
  if (place === 'Digit' || !/^[\p{sc=Latin}\p{P}\p{S}]$/u.test(typed)) return usual;
  // The capital of ß is two letters.
  return typed.toUpperCase().length === 1 ? typed.toUpperCase() : typed;
}
