import type { Host } from 'hoofbeat/host';
import { createWordsBot } from '../bot/bot.ts';
import { languageOf } from '../rules/spelling.ts';
import type { WordsScene } from '../rules/state.ts';
import { loadWordCheck, suggestSpellings } from './dictionary.ts';
import { loadCommonVocabulary, loadWholeVocabulary } from './vocabulary.ts';

export default {
  async createBot({ options }, seat) {
    const loadVocabulary = seat.level === 'hard' ? loadWholeVocabulary : loadCommonVocabulary;
    return createWordsBot(await loadVocabulary(languageOf(options)), seat);
  },
  decisionOf: ({ mover, phase, turn }: WordsScene, seat) =>
    mover === seat && phase === 'typing' ? turn : undefined,
  rematchOptions: ({ first }: WordsScene) => ({ first: String(1 - first) }),
  async loadCheck({ options }) {
    const check = await loadWordCheck(languageOf(options));
    return (commit) => check(String(commit));
  },
  suggest: ({ options }, commit) => suggestSpellings(String(commit), languageOf(options)),
} satisfies Host;
