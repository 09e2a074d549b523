import { cuss as english } from 'cuss';
import { cuss as brazilian } from 'cuss/pt';
import { cuss as european } from 'cuss/pt-pt';
import naughtyEnglish from 'naughty-words/en.json' with { type: 'json' };
import naughtyPortuguese from 'naughty-words/pt.json' with { type: 'json' };
import { type Language, plainWord } from '../rules/spelling.ts';

/** A model read the AI's lists through, and picked these out: sex, drugs, insults, and names for peoples. */
const PICKED_OUT = {
  en: `apache arousal aroused badass bootie breast brownnose cannabis cathouse caucasian creole douche dwarf
    engorge enslave eskimo fascism flaccid fondle fondling freebase frigidity gentile gigolo gonad grope groin
    hardcore humped hunchback imbecile impotence impotency impotent islamist jockstrap junkie knickers lubricant
    lustfully lusty mammary mongrel naked negligee nutcase opium playmate pureblood racial racism rectal seduce
    sensually shaft skinhead spook strip supremacy swinger thong tribesman underage undress whoopee
    boned lick ogle ogler porker preteen snuff squirt stoned stoner vixen`,
  pt: `albino apalpar autismo baiano babar bolada brochura busto cacetada cigana crioulo cueca ereto excitar
    favelado galega gemer gemido gostoso judeu lamber libido mamilo mamar morena motel mulata negrito nudez
    orgasmo picado pinto pivete pomba rachar rebolar sensual traseiro vadiar vibrador`,
};

const UNFIT: Record<Language, Set<string>> = {
  en: new Set([...Object.keys(english), ...naughtyEnglish, ...PICKED_OUT.en.split(/\s+/)]),
  pt: new Set(
    [...Object.keys({ ...brazilian, ...european }), ...naughtyPortuguese, ...PICKED_OUT.pt.split(/\s+/)].map(
      plainWord,
    ),
  ),
};

/** Errs toward silence: a word that is rude only in some company is unfit too, and so is its plural. */
export const isUnfit = (word: string, language: Language): boolean =>
  [plainWord(word), plainWord(word).replace(/s$/, '')].some((form) => UNFIT[language].has(form));
