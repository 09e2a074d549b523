import { Refused } from '../refused.ts';
import { isObscene } from './obscene.ts';

const MAX_NAME_LETTERS = 24;
/** Emoji families and Indic syllables take many code points for one letter. */
const MAX_NAME_UNITS = 8 * MAX_NAME_LETTERS;

/** What comes along unseen with pasted text: marks of direction, and hints of where a line may break. */
const PASTED = /[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;
/** The flags of England, Scotland and Wales are a black flag, and their codes in invisible letters. */
const TAGGED_FLAG = /\u{1f3f4}\u{e0067}\u{e0062}[\u{e0061}-\u{e007a}]{3}\u{e007f}/gu;
// Real names also need the joiners, and Mongolian its vowel separator.
const HIDDEN =
  /(?!\p{Join_Control}|\u180e|\p{Variation_Selector})[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}]/u;
const VISIBLE = /(?!\u2800)[\p{L}\p{N}\p{S}\p{P}]/u;
/** A script's own signs, such as Burmese vowels, are not accents: a syllable may have up to seven, if they differ. */
const STACKED = /(?:(?=\p{Script=Inherited})\p{M}){4}|\p{M}{8}|(\p{M})\1\1/u;

const letters = new Intl.Segmenter('en');

/** The name as it is stored and shown. Markup in it is kept, since it is only ever text. */
export function cleanName(typed: string): string {
  const name = typed.replace(PASTED, '').normalize('NFC').replace(/\s+/gu, ' ').trim();
  if (name.length > MAX_NAME_UNITS || [...letters.segment(name)].length > MAX_NAME_LETTERS) {
    throw new Refused(400, 'name-too-long', `A name has at most ${MAX_NAME_LETTERS} characters.`);
  }
  if (HIDDEN.test(name.replace(TAGGED_FLAG, '')))
    throw new Refused(400, 'name-invalid', 'A name cannot hold invisible or control characters.');
  if (!VISIBLE.test(name))
    throw new Refused(400, 'name-empty', 'A name needs at least one visible character.');
  if (STACKED.test(name.replace(/\p{Join_Control}/gu, '')))
    throw new Refused(400, 'name-invalid', 'A name cannot stack more than three accents.');
  if (isObscene(name)) throw new Refused(400, 'name-obscene', 'That name holds an offensive word.');
  return name;
}
