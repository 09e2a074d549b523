import { signal } from '@preact/signals';
import i18next, { type ResourceKey, type TOptions } from 'i18next';
import { Component } from 'preact';
import { stored } from '../site/stored.ts';
import { firstSpoken } from './languages.ts';

const english = import.meta.glob<ResourceKey>(
  ['../**/locales/en.json', '../../../../packages/shared/src/games/*/cards.en.json'],
  { import: 'default' },
);

const chosen = stored<string | null>('language', null);

/** The language on show. It changes only once its texts have arrived. */
export const language = signal('en');

/** `<folder>/locales/*.json` is the namespace `<folder>`, and `<game>/cards.*.json` is `<game>-cards`. */
const namespaceOf = (path: string): string =>
  path.replace(/.*\/(.+)\/(?:locales\/|(cards)\.).*/, (_, folder, cards) =>
    cards ? `${folder}-cards` : folder,
  );

const foldersInUse = new Set(['site']);

async function fetchTexts(code: string, folders: string[]): Promise<void> {
  const translations = code === 'en' ? {} : (await import('./translations.ts')).translations;
  const files = Object.entries(english).filter(([path]) =>
    folders.includes(namespaceOf(path).replace(/-cards$/, '')),
  );
  await Promise.all(
    files.map(async ([path, loadEnglish]) => {
      // A game that nobody has translated yet is still playable.
      const load = translations[path.replace(/en\.json$/, `${code}.json`)] ?? loadEnglish;
      i18next.addResourceBundle(code, namespaceOf(path), await load());
    }),
  );
}

// Signals make each of their readers skip a render unless its props are new objects. With `t` that would be
// nearly every component, and rooms and scenes change in place.
delete Component.prototype.shouldComponentUpdate;

/** Since it reads the language's signal, a component that shows a text follows a change by itself. */
export const t = (key: string | string[], values: TOptions = {}): string =>
  i18next.t(key, { ...values, lng: language.value });

/** Fetches the texts of a folder, such as `replay` or a game's name. */
export async function loadTexts(folder: string): Promise<void> {
  foldersInUse.add(folder);
  await Promise.all([language.peek(), wanted].map((code) => fetchTexts(code, [folder])));
}

/** Differs from `language` while a change is on its way. */
let wanted = 'en';

async function show(code: string): Promise<void> {
  wanted = code;
  try {
    await fetchTexts(code, [...foldersInUse]);
    if (wanted !== code) return;
    document.documentElement.lang = code;
    language.value = code;
  } finally {
    if (wanted === code) wanted = language.peek();
  }
}

export async function chooseLanguage(code: string): Promise<void> {
  await show(code);
  chosen.value = language.peek();
}

export async function startTexts(): Promise<void> {
  await i18next.init({
    resources: {},
    defaultNS: 'site',
    // Preact puts every text into the page as text, so escaping it here would show the entities.
    interpolation: { escapeValue: false },
  });
  await show(firstSpoken([chosen.value, ...navigator.languages]));
}
