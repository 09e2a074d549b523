import type { Refusal } from 'hoofbeat/rules';
import { cleanWord, type Language, lengthRefusal } from '../rules/spelling.ts';
import {
  readAmerican,
  readBrazilian,
  readBritish,
  readEuropean,
  readScrabble,
  type WordList,
} from './lists.ts';
import { oncePerLanguage } from './loading.ts';

const MAX_SUGGESTIONS = 3;

const LISTS: Record<Language, (() => Promise<WordList>)[]> = {
  en: [readScrabble, readAmerican, readBritish],
  pt: [readEuropean, readBrazilian],
};

/** Each is read on first use, and then serves every room of its thread. A word of any of its lists is a word. */
export const loadDictionary = oncePerLanguage(async (language) => {
  const lists: WordList[] = [];
  for (const read of LISTS[language]) lists.push(await read());
  return lists;
});

export async function loadWordCheck(language: Language): Promise<(typed: string) => Refusal | undefined> {
  const lists = await loadDictionary(language);
  const has = (word: string): boolean => lists.some((list) => list.spellingsOf(word).includes(word));
  return (typed) => {
    const word = cleanWord(typed, language);
    return lengthRefusal(word) ?? (has(word) ? undefined : 'unknown-word');
  };
}

/** The words that differ from what was typed only in their accents. */
export async function suggestSpellings(typed: string, language: Language): Promise<string[]> {
  const word = cleanWord(typed, language);
  if (lengthRefusal(word)) return [];
  const spellings = new Set((await loadDictionary(language)).flatMap((list) => list.spellingsOf(word)));
  return [...spellings].filter((spelling) => spelling !== word).slice(0, MAX_SUGGESTIONS);
}
