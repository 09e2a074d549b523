import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';

// Short swear words lie inside many real names (Cummings, Fukuda, McManus), so most count only as whole words.
// Refusing someone's own name is worse than missing a disguised insult, which a moderator can rename.

const matcher = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });

/** These count in any part of a word. */
const UNMISTAKABLE =
  /fuck|nigg(?:er|az)|faggot|bitch|asshole|bullshit|shithead|whore|cocksuck|dickhead|blowjob/i;

/** Given names and surnames that the word list holds, or takes for a misspelling. */
const REAL_NAMES = /^(?:abo|annal|cocke|dick|dyke|fack|feck|felch|fock|fu|hooker|negro|rappe|semen|wank)s?$/i;

const WORD_BREAK = /[^\p{L}\p{M}\p{N}@$!*]+|(?<=\p{Ll})(?=\p{Lu})/u;

const isSwearWord = (word: string): boolean =>
  // Digits can stand for letters in a word, but a plain number is only a number.
  /\D/.test(word) &&
  !REAL_NAMES.test(word) &&
  matcher
    .getAllMatches(word)
    .some(({ startIndex, endIndex }) =>
      /^\P{L}*s?\P{L}*$/iu.test(word.slice(0, startIndex) + word.slice(endIndex + 1)),
    );

export function isObscene(name: string): boolean {
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return UNMISTAKABLE.test(plain) || plain.split(WORD_BREAK).some(isSwearWord);
}
