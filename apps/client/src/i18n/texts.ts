import english from 'virtual:arcade/english';
import { stored } from '@hoofbeat/kit/browser/stored.ts';
import { language, siteNamespace } from '@hoofbeat/kit/texts/texts.ts';
import i18next from 'i18next';
import { firstSpoken } from './languages.ts';

const chosen = stored<string | null>('language', null);

const groupsInUse = new Set(['site']);

async function fetchTexts(code: string, groups: string[]): Promise<void> {
  // In a module of its own, so that an English visitor does not even download the list.
  const translations = code === 'en' ? undefined : (await import('virtual:arcade/translations')).default;
  await Promise.all(
    [...english].map(async ([key, loadEnglish]) => {
      const [group = '', name = '', owner] = key.split('/');
      if (!groups.includes(group)) return;
      // A game that nobody has translated yet is still playable.
      const load = translations?.get(key.replace(/en$/, code)) ?? loadEnglish;
      const namespace = owner === 'site' ? siteNamespace(name) : name;
      // Merged deeply, since a game may have the name of another game's part, such as `knight-cards`.
      i18next.addResourceBundle(code, namespace, (await load()).default, true);
    }),
  );
}

/** Fetches the texts of a group, such as `replay`, `knight` or `knight-progress`. */
export async function loadTexts(group: string): Promise<void> {
  groupsInUse.add(group);
  await Promise.all([language.peek(), wanted].map((code) => fetchTexts(code, [group])));
}

/** Differs from `language` while a change is on its way. */
let wanted = 'en';

async function show(code: string): Promise<void> {
  wanted = code;
  try {
    await fetchTexts(code, [...groupsInUse]);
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
    defaultNS: siteNamespace('site'),
    // Preact puts every text into the page as text, so escaping it here would show the entities.
    interpolation: { escapeValue: false },
  });
  await show(firstSpoken([chosen.value, ...navigator.languages]));
}
