import { MAX_LETTERS } from '@hoofbeat/shared/games/words/spelling.ts';
import type { Dictionary } from './dictionary.ts';
import { inSlices } from './loading.ts';

interface Affix {
  flag: string;
  /** What the affix replaces on its stem. */
  strip: string;
  /** What the stem must look like to take it. */
  condition: RegExp;
}

/** By the letters that they add. */
type Affixes = Map<string, Affix[]>;

// Only lower-case letters match, which leaves out names, abbreviations and hyphenated forms.
const STEM_LINE = /^(\p{Ll}+)(?:\/(\S+))?\s*$/gmu;
const AFFIX_LINE = /^(PFX|SFX) +(\S) +(\p{Ll}+|0) +(\p{Ll}+|0)[ \t]+(\S+)/gmu;

/**
 * Reads as much of Hunspell's format as the Portuguese dictionary uses: one-character flags, forbidden
 * words, and at most one prefix and one suffix on a stem. A word is checked by taking its affixes off.
 * Libraries either list all the millions of forms, or hold the thread for as long as they load.
 */
export async function readHunspell(aff: string, dic: string): Promise<Dictionary> {
  const forbidden = /^FORBIDDENWORD (\S)/m.exec(aff)?.[1];
  const prefixes: Affixes = new Map();
  const suffixes: Affixes = new Map();
  await inSlices(aff.matchAll(AFFIX_LINE), ([, kind, flag = '', strip = '', adds = '', condition]) => {
    const [affixes, pattern] = kind === 'PFX' ? [prefixes, `^${condition}`] : [suffixes, `${condition}$`];
    const alike = affixes.get(lettersOf(adds)) ?? [];
    alike.push({ flag, strip: lettersOf(strip), condition: new RegExp(pattern) });
    affixes.set(lettersOf(adds), alike);
  });
  const flagsByStem = new Map<string, string>();
  await inSlices(dic.matchAll(STEM_LINE), ([, stem = '', flags = '']) => {
    if (stem.length <= MAX_LETTERS) flagsByStem.set(stem, (flagsByStem.get(stem) ?? '') + flags);
  });

  const takes = (stem: string, flag: string): boolean => flagsByStem.get(stem)?.includes(flag) ?? false;

  const hasSuffix = (word: string, prefix?: Affix): boolean =>
    splits(word).some(([start, end]) =>
      suffixes.get(end)?.some(({ flag, strip, condition }) => {
        const stem = start + strip;
        return takes(stem, flag) && condition.test(stem) && (!prefix || takes(stem, prefix.flag));
      }),
    );

  const hasPrefix = (word: string): boolean =>
    splits(word).some(([start, end]) =>
      prefixes.get(start)?.some((prefix) => {
        const rest = prefix.strip + end;
        return prefix.condition.test(rest) && (takes(rest, prefix.flag) || hasSuffix(rest, prefix));
      }),
    );

  return {
    headwords: () => flagsByStem.keys(),
    has: (word) =>
      !(forbidden && takes(word, forbidden)) && (flagsByStem.has(word) || hasSuffix(word) || hasPrefix(word)),
  };
}

const lettersOf = (field: string): string => (field === '0' ? '' : field);

/** Every way to cut a word after one of its letters. */
function splits(word: string): [start: string, end: string][] {
  return Array.from(word, (_, index) => [word.slice(0, index + 1), word.slice(index + 1)]);
}
