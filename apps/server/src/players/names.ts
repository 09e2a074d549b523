import { Refused } from '../refused.ts';
import { isObscene } from './obscene.ts';

const MAX_NAME_LETTERS = 24;
/** Emoji families and Indic syllables take many code points for one letter. */
const MAX_NAME_UNITS = 8 * MAX_NAME_LETTERS;

// The joiners are the only invisible characters that real names need.
const HIDDEN =
  /(?![\u200c\u200d]|\p{Variation_Selector})[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}]/u;
const VISIBLE = /(?!\u2800)[\p{L}\p{N}\p{S}\p{P}]/u;
const STACKED = /(?:\p{M}[\u200c\u200d]*){4}/u;

const letters = new Intl.Segmenter('en');

/** The name as it is stored and shown. Markup in it is kept, since it is only ever text. */
export function cleanName(typed: string): string {
  const name = typed.normalize('NFC').replace(/\s+/gu, ' ').trim();
  if (name.length > MAX_NAME_UNITS || [...letters.segment(name)].length > MAX_NAME_LETTERS) {
    throw new Refused(400, 'name-too-long', `A name has at most ${MAX_NAME_LETTERS} characters.`);
  }
  if (HIDDEN.test(name))
    throw new Refused(400, 'name-invalid', 'A name cannot hold invisible or control characters.');
  if (!VISIBLE.test(name))
    throw new Refused(400, 'name-empty', 'A name needs at least one visible character.');
  if (STACKED.test(name))
    throw new Refused(400, 'name-invalid', 'A name cannot stack more than three accents.');
  if (isObscene(name)) throw new Refused(400, 'name-obscene', 'That name holds an offensive word.');
  return name;
}
