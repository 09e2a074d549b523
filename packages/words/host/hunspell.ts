import { MAX_LETTERS, plainWord } from '../rules/spelling.ts';
import { inSlices } from './loading.ts';

export interface Hunspell {
  /** The words that differ from this one in nothing but accents, with itself if it is one. */
  spellingsOf(word: string): string[];
  /** A stem with each of its suffixes. Nothing, if it is not a stem. */
  formsOf(stem: string): string[];
}

interface Affix {
  flag: string;
  /** What the affix replaces on its stem. */
  strip: string;
  adds: string;
  /** What the stem must look like to take it. */
  condition: RegExp;
}

// Only lower-case letters match, which leaves out names and hyphenated forms.
const STEM_LINE = /^(\p{Ll}+)(?:\/(\S+))?(?=\t| *$)/gmu;
const AFFIX_LINE = /^(PFX|SFX)[ \t]+(\S)[ \t]+(\p{Ll}+|0)[ \t]+(\p{Ll}+|0)[ \t]+(\S+)/gmu;

/**
 * Reads as much of Hunspell's format as our dictionaries use: one-character flags, forbidden words, and
 * at most one prefix and one suffix on a stem. A word is found by taking its affixes off.
 * Libraries either list all the millions of forms, or hold the thread for as long as they load.
 */
export async function readHunspell(aff: string, dic: string): Promise<Hunspell> {
  const forbidden = /^FORBIDDENWORD (\S)/m.exec(aff)?.[1];
  // These three are kept under their letters without accents.
  const prefixes = new Map<string, Affix[]>();
  const suffixes = new Map<string, Affix[]>();
  const accentedStems = new Map<string, string[]>();
  const suffixesByFlag = new Map<string, Affix[]>();
  const flagsByStem = new Map<string, string>();

  await inSlices(aff.matchAll(AFFIX_LINE), ([, kind, flag = '', strip = '', adds = '', pattern]) => {
    const condition = new RegExp(kind === 'PFX' ? `^${pattern}` : `${pattern}$`);
    const affix = { flag, strip: lettersOf(strip), adds: lettersOf(adds), condition };
    addTo(kind === 'PFX' ? prefixes : suffixes, plainWord(affix.adds), affix);
    if (kind === 'SFX') addTo(suffixesByFlag, flag, affix);
  });
  await inSlices(dic.matchAll(STEM_LINE), ([, stem = '', flags = '']) => {
    if (stem.length > MAX_LETTERS) return;
    if (plainWord(stem) !== stem) addTo(accentedStems, plainWord(stem), stem);
    flagsByStem.set(stem, (flagsByStem.get(stem) ?? '') + flags);
  });

  const takes = (stem: string, flag?: string): boolean =>
    flag !== undefined && (flagsByStem.get(stem)?.includes(flag) ?? false);

  const stemsLike = (letters: string): string[] =>
    [letters, ...(accentedStems.get(letters) ?? [])].filter((stem) => flagsByStem.has(stem));

  const withSuffix = (stem: string, { flag, strip, adds, condition }: Affix): string[] =>
    takes(stem, flag) && stem.endsWith(strip) && condition.test(stem)
      ? [stem.slice(0, stem.length - strip.length) + adds]
      : [];

  const withPrefix = (word: string, { strip, adds, condition }: Affix): string[] =>
    word.startsWith(strip) && condition.test(word) ? [adds + word.slice(strip.length)] : [];

  /** With a `prefix`, only the words whose stem takes it. */
  function unprefixedLike(letters: string, prefix?: Affix): string[] {
    const fitting = (start: string): string[] =>
      stemsLike(start).filter((stem) => !prefix || takes(stem, prefix.flag));
    const suffixed = splits(letters).flatMap(([start, end]) =>
      (suffixes.get(end) ?? []).flatMap((suffix) =>
        fitting(start + plainWord(suffix.strip)).flatMap((stem) => withSuffix(stem, suffix)),
      ),
    );
    return [...fitting(letters), ...suffixed];
  }

  function spellingsOf(word: string): string[] {
    const letters = plainWord(word);
    const prefixed = splits(letters).flatMap(([start, end]) =>
      (prefixes.get(start) ?? []).flatMap((prefix) =>
        unprefixedLike(plainWord(prefix.strip) + end, prefix).flatMap((rest) => withPrefix(rest, prefix)),
      ),
    );
    return [...unprefixedLike(letters), ...prefixed].filter((form) => !takes(form, forbidden));
  }

  function formsOf(stem: string): string[] {
    const flags = flagsByStem.get(stem);
    if (flags === undefined) return [];
    const taken = [...flags].flatMap((flag) => suffixesByFlag.get(flag) ?? []);
    return [stem, ...taken.flatMap((suffix) => withSuffix(stem, suffix))];
  }

  return { spellingsOf, formsOf };
}

const lettersOf = (field: string): string => (field === '0' ? '' : field);

function addTo<Item>(groups: Map<string, Item[]>, key: string, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** Every way to cut a word after one of its letters. */
function splits(word: string): [start: string, end: string][] {
  return Array.from(word, (_, index) => [word.slice(0, index + 1), word.slice(index + 1)]);
}
