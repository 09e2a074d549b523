import { readFile } from 'node:fs/promises';
import scrabblePath from 'word-list';
import { type Hunspell, readHunspell } from './hunspell.ts';
import { inSlices } from './loading.ts';

export type WordList = Pick<Hunspell, 'spellingsOf'>;

type Package = Promise<{ default: { aff: Uint8Array; dic: Uint8Array } }>;

/** Words that came into use after the lists were made, or that they still take for names. */
const NEWER_ENGLISH = `bluetooth covid doomscroll doomscrolling esport esports livestream livestreamed
  livestreaming livestreams respawn respawned respawning respawns speedrun speedrunner speedrunners
  speedrunning speedruns sudoku sudokus wifi youtuber youtubers`;

/** Abbreviations and Roman numerals. The real words that look like them are in the Scrabble list. */
const ENGLISH_NON_WORDS = /^(?:[a-z]{1,4}|[clxvi]+|[^aeiouy\n/]+(?:\/.*)?)$/gm;
const EUROPEAN_NON_WORDS = /^.*(?:ABR=|subcat=rom|CAT=pref).*$/gm;
/** An entry that notes its spelling from before the agreement of 1990, which many in Portugal keep to. */
const OLDER_SPELLING = /^[^/\t\n]+(\/\S+)?\t.*PREAO90=(\p{L}+)[,\]].*$/gmu;

async function read(source: Package, edit = (dic: string): string => dic): Promise<Hunspell> {
  const { aff, dic } = (await source).default;
  const decoder = new TextDecoder();
  return readHunspell(decoder.decode(aff), edit(decoder.decode(dic)));
}

const onlyEnglishWords = (dic: string): string => dic.replace(ENGLISH_NON_WORDS, '');

export const readAmerican = (): Promise<Hunspell> => read(import('dictionary-en'), onlyEnglishWords);

export const readBritish = (): Promise<Hunspell> => read(import('dictionary-en-gb'), onlyEnglishWords);

export const readBrazilian = (): Promise<Hunspell> => read(import('dictionary-pt'));

export const readEuropean = (): Promise<Hunspell> =>
  read(import('dictionary-pt-pt'), (dic) =>
    dic.replace(EUROPEAN_NON_WORDS, '').replace(OLDER_SPELLING, '$&\n$2$1'),
  );

/** It has far more rare words than the spelling dictionaries, and lacks the new and the rude. */
export async function readScrabble(): Promise<WordList> {
  const words = new Set(NEWER_ENGLISH.split(/\s+/));
  await inSlices((await readFile(scrabblePath, 'utf8')).matchAll(/\S+/g), ([word]) => words.add(word));
  return { spellingsOf: (word) => (words.has(word) ? [word] : []) };
}
