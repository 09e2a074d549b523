/** What comes along unseen with pasted text: marks of direction, and hints of where a line may break. */
const PASTED = /[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;

/** A typed text on one line, with single spaces and composed accents. */
export const tidy = (typed: string): string =>
  typed.replace(PASTED, '').normalize('NFC').replace(/\s+/gu, ' ').trim();
