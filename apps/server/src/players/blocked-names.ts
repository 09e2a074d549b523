import lookAlikes from 'unhomoglyph/data.json' with { type: 'json' };
import { Refused } from '../refused.ts';
import { tidy } from './tidy.ts';

// A blocked name and a typed one are both reduced to plain letters, the typed one with a space wherever a word may end.

const MAX_BLOCKED_LENGTH = 48;

const pairsOf = (from: string, to: string): Record<string, string> =>
  Object.fromEntries([...from].map((letter, index) => [letter, to.charAt(index)]));

const LOOK_ALIKES: Record<string, string> = lookAlikes;
/** Unicode's table leaves out small capitals, and what only stands in for a letter. It writes an m as rn. */
const STAND_INS: Record<string, string> = {
  ...pairsOf('ᴀʙᴅᴇꜰɢʜᴊᴋĸʟɴᴘʀᴛ3457@$', 'abdefghjkklnprteastas'),
  ʍ: 'rn',
};

/** Accents, and the vowel points of Hebrew and Arabic. The marks of other scripts change the word. */
const OPTIONAL =
  /\p{Default_Ignorable_Code_Point}|ـ|(?=\p{M})(?!\p{scx=Hiragana})[\p{sc=Inherited}\p{sc=Hebrew}\p{sc=Arabic}]/gu;
/** May be a word by itself: a digit, an emoji, or a letter of a script without spaces. */
const SIGN = String.raw`[\p{N}\p{So}@$\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
/** A sign, or a word in a script that has no cases, or one that ends where the next capital begins. */
const PIECE = new RegExp(
  String.raw`${SIGN}\p{M}*|(?:(?!${SIGN})[\p{Lo}\p{Lm}]\p{M}*)+|\p{Lu}?\p{Ll}+|\p{Lu}+(?!\p{Ll})`,
  'gu',
);

const asHiragana = (text: string): string =>
  text.replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));

/** Letters look alike in one case only, as Н and H or ν and v do, so a name is compared in each. */
const CASES = [(text: string) => asHiragana(text.toLowerCase()), (text: string) => text.toUpperCase()];

const bare = (text: string): string => text.normalize('NFKD').replace(OPTIONAL, '');

const plainLetters = (text: string): string =>
  bare(text.replace(/./gu, (letter) => LOOK_ALIKES[letter] ?? letter))
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}\p{So}@$]/gu, '')
    .replace(/./gu, (letter) => STAND_INS[letter] ?? letter);

/** Between letters, these are an i. */
const piecesOf = (text: string): string[] =>
  bare(text)
    .replace(/(?<=[\p{L}\p{N}])[!|](?=[\p{L}\p{N}])/gu, '1')
    .normalize('NFC')
    .match(PIECE) ?? [];

const wordsOf = (text: string, inCase: (text: string) => string): string[] =>
  piecesOf(text).map((piece) => plainLetters(bare(inCase(piece))));

/** A doubled letter makes another name, as in Ana and Anna, but three or more only stretch it. */
function patternOf(blocked: string, inCase: (text: string) => string): string {
  const runs =
    wordsOf(blocked, inCase)
      .join('')
      .match(/(.)\1*/gu) ?? [];
  const letters = runs.map((run) => {
    const [letter, ...others] = run;
    return `(?:(?:${letter} *){${others.length + 1}}|(?:${letter} *){3,})`;
  });
  const edge = (isOpen: boolean): string => (isOpen ? '' : '(?<= )');
  return edge(blocked.startsWith('*')) + letters.join('') + edge(blocked.endsWith('*'));
}

/** Gives the test of whether a text holds one of these names as whole words, or with a `*` as part of one. */
export function matcherOf(blocked: string[]): (text: string) => boolean {
  const tests = CASES.map((inCase) => {
    const patterns = blocked.map((name) => new RegExp(patternOf(name, inCase), 'u'));
    return (text: string): boolean => {
      const words = ` ${wordsOf(text, inCase).join(' ')} `;
      return patterns.some((pattern) => pattern.test(words));
    };
  });
  return (text) => tests.some((test) => test(text));
}

/** A blocked name as it is stored and shown. */
export function cleanBlockedName(typed: string): string {
  const name = tidy(typed).toLowerCase();
  const isEmpty = CASES.some((inCase) => wordsOf(name, inCase).join('') === '');
  if (
    name.length > MAX_BLOCKED_LENGTH ||
    isEmpty ||
    /\p{C}/u.test(name.replace(OPTIONAL, '')) ||
    /.\*./u.test(name)
  )
    throw new Refused(
      400,
      'blocked-name-invalid',
      `A blocked name has 1 to ${MAX_BLOCKED_LENGTH} characters, with a letter, digit or emoji among them, and a * only at its start or end.`,
    );
  return name;
}
