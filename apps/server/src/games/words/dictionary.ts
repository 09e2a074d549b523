import { readFile } from 'node:fs/promises';
import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import { cleanWord, type Language, lengthRefusal } from '@hoofbeat/shared/games/words/spelling.ts';
import englishPath from 'word-list';
import { readHunspell } from './hunspell.ts';
import { inSlices, oncePerLanguage } from './loading.ts';

export interface Dictionary {
  has(word: string): boolean;
  /** The words that it lists. It may accept more forms of them. */
  headwords(): Iterable<string>;
}

const READERS: Record<Language, () => Promise<Dictionary>> = {
  async en() {
    const words = new Set<string>();
    await inSlices((await readFile(englishPath, 'utf8')).matchAll(/\S+/g), ([word]) => words.add(word));
    return { has: (word) => words.has(word), headwords: () => words };
  },
  async pt() {
    const { aff, dic } = (await import('dictionary-pt')).default;
    const decoder = new TextDecoder();
    return readHunspell(decoder.decode(aff), decoder.decode(dic));
  },
};

/** Each is read on first use, and then serves every room of its thread. */
export const loadDictionary = oncePerLanguage((language) => READERS[language]());

export async function loadWordCheck(language: Language): Promise<(typed: string) => Refusal | undefined> {
  const dictionary = await loadDictionary(language);
  return (typed) => {
    const word = cleanWord(typed, language);
    return lengthRefusal(word) ?? (dictionary.has(word) ? undefined : 'unknown-word');
  };
}
