import { Direction } from 'hoofbeat/rules';

export const LANGUAGES = ['en', 'pt'] as const;
export type Language = (typeof LANGUAGES)[number];

export const MIN_LETTERS = 3;
export const MAX_LETTERS = 20;

/** Room for the longest word with every accent decomposed and spaces around it. */
export const MAX_TYPED_LENGTH = 100;

const STEERING: Record<string, Direction> = {
  u: Direction.up,
  r: Direction.right,
  d: Direction.down,
  l: Direction.left,
};

export function languageOf(options: Record<string, string>): Language {
  return LANGUAGES.find((language) => language === options.language) ?? LANGUAGES[0];
}

const withoutAccents = (text: string): string => text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');

/** The one form of a word, however it was typed. English spells without accents, so there `café` is `cafe`. */
export function cleanWord(typed: string, language: Language): string {
  // The compatibility form also narrows the full-width letters that an IME gives.
  const word = typed.normalize('NFKC').toLowerCase().trim();
  return (language === 'en' ? withoutAccents(word) : word).normalize('NFC');
}

/** As English spells a word. Most have no accent, and the test is far quicker than the cleaning. */
export const plainWord = (word: string): string => (/^[a-z]*$/.test(word) ? word : cleanWord(word, 'en'));

export function lengthRefusal(word: string): 'too-short' | 'too-long' | undefined {
  const { length } = [...word];
  if (length < MIN_LETTERS) return 'too-short';
  return length > MAX_LETTERS ? 'too-long' : undefined;
}

/** Where a letter of a clean word turns the snake, or `null` if it goes straight on. */
export function steeringOf(letter: string): Direction | null {
  return STEERING[letter < '\x80' ? letter : withoutAccents(letter)] ?? null;
}
