import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { SWEAR_WORDS } from './swear-words.ts';

// Short swear words lie inside many real names (Cummings, Fukuda, Шибанов), so most count only as whole words.
// Refusing someone's own name is worse than missing a disguised insult, which a moderator can rename.

const english = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** These count in any part of a word. */
const UNMISTAKABLE =
  /fuck|nigg(?:er|az)|faggot|bitch|asshole|bullshit|shithead|whore|cocksuck|dickhead|blowjob|caralho|buceta|пизд|бляд|долбоеб|пид[оа]рас|死ね/;

/** Given names and surnames that the lists hold, or take for a misspelling. */
const REAL_NAMES =
  /^(?:abb?o|annal|bich|cocke|dick|dyke|fack|feck|felch|fock|fode|fu|fuks|hooker|negro|panal|porras|rappe|schink|semm?en|sporn|wank)s?$/i;

const WORD_BREAK = /[^\p{L}\p{M}\p{N}@$!*]+|(?<=\p{Ll})(?=\p{Lu})/u;

/** Japanese has no spaces, but a change of script often parts its words. */
const PIECE = /[\p{sc=Hiragana}ー]+|[\p{sc=Katakana}ー]+|\p{sc=Han}+|[\p{sc=Latin}\p{sc=Cyrillic}]+/gu;
/** A plural, or an honorific. */
const ENDING = /(?<=...)s$|(?:さん|くん|ちゃん|さま)$/;

/** Latin letters that pass for Cyrillic ones. */
const LOOKALIKES: Record<string, string> = { a: 'а', c: 'с', e: 'е', k: 'к', o: 'о', p: 'р', x: 'х', y: 'у' };

const withoutAccents = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+/gu, '')
    .normalize('NFC');

/** One form for the ways to write a word: either case, either kana, е for ё, and Latin letters among Cyrillic. */
function fold(word: string): string {
  const lower = word
    .toLowerCase()
    .replaceAll('ё', 'е')
    .replace(/[ァ-ヶ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) - 0x60));
  return /\p{sc=Cyrillic}/u.test(lower)
    ? lower.replace(/[a-z]/g, (letter) => LOOKALIKES[letter] ?? letter)
    : lower;
}

/** A word counts without its accents, but not with others: those make a name, such as Cù. */
const listed = new Set(
  SWEAR_WORDS.map((word) => fold(word.replace(/[^\p{L}\p{N}]/gu, ''))).flatMap((word) => [
    word,
    withoutAccents(word),
  ]),
);

function holdsListed(word: string): boolean {
  const pieces = word.match(PIECE) ?? [];
  return pieces
    .flatMap((_, first) => [1, 2, 3].map((count) => fold(pieces.slice(first, first + count).join(''))))
    .some((part) => listed.has(part) || listed.has(part.replace(ENDING, '')));
}

const isEnglishSwearWord = (word: string): boolean =>
  // Digits can stand for letters in a word, but a plain number is only a number.
  /\D/.test(word) &&
  // The matcher would read an accented name, such as Bích, as a disguise.
  /^\p{ASCII}*$/u.test(word) &&
  english
    .getAllMatches(word)
    .some(({ startIndex, endIndex }) =>
      /^\P{L}*s?\P{L}*$/iu.test(word.slice(0, startIndex) + word.slice(endIndex + 1)),
    );

export function isObscene(name: string): boolean {
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  const words = plain.split(WORD_BREAK).filter((word) => !REAL_NAMES.test(word));
  return (
    [plain.toLowerCase(), ...words.map(fold)].some((text) => UNMISTAKABLE.test(withoutAccents(text))) ||
    words.some((word) => isEnglishSwearWord(word) || holdsListed(word)) ||
    // A phrase. Short words that only happen to spell one, as in Pu Ta, do not count.
    (plain.length > 6 && listed.has(fold(words.join(''))))
  );
}
