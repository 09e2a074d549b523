import { Refused } from '../refused.ts';
import { isObscene } from './obscene.ts';
import { tidy } from './tidy.ts';

const MAX_LETTERS = { name: 24, title: 60 };
/** Emoji families and Indic syllables take many code points for one letter. */
const UNITS_PER_LETTER = 8;

/** The flags of England, Scotland and Wales are a black flag, and their codes in invisible letters. */
const TAGGED_FLAG = /\u{1f3f4}\u{e0067}\u{e0062}[\u{e0061}-\u{e007a}]{3}\u{e007f}/gu;
// Real names also need the joiners, and Mongolian its vowel separator.
const HIDDEN =
  /(?!\p{Join_Control}|\u180e|\p{Variation_Selector})[\p{Cc}\p{Cf}\p{Cs}\p{Co}\p{Default_Ignorable_Code_Point}]/u;
const VISIBLE = /(?!\u2800)[\p{L}\p{N}\p{S}\p{P}]/u;
/** A script's own signs, such as Burmese vowels, are not accents: a syllable may have up to seven, if they differ. */
const STACKED = /(?:(?=\p{Script=Inherited})\p{M}){4}|\p{M}{8}|(\p{M})\1\1/u;

const letters = new Intl.Segmenter('en');

/** A player's name or an event's title as it is stored and shown. Markup in it is kept, since it is only ever text. */
export function cleanName(typed: string, kind: 'name' | 'title' = 'name'): string {
  const [name, most] = [tidy(typed), MAX_LETTERS[kind]];
  const refusal = (fault: string, message: string) => new Refused(400, `${kind}-${fault}`, message);
  if (name.length > UNITS_PER_LETTER * most || [...letters.segment(name)].length > most)
    throw refusal('too-long', `A ${kind} has at most ${most} characters.`);
  if (HIDDEN.test(name.replace(TAGGED_FLAG, '')))
    throw refusal('invalid', `A ${kind} cannot hold invisible or control characters.`);
  if (!VISIBLE.test(name)) throw refusal('empty', `A ${kind} needs at least one visible character.`);
  if (STACKED.test(name.replace(/\p{Join_Control}/gu, '')))
    throw refusal('invalid', `A ${kind} cannot stack more than three accents.`);
  if (isObscene(name)) throw refusal('obscene', `That ${kind} holds an offensive word.`);
  return name;
}
