import { createWordsBot, WORDS_BOT_LEVELS } from '@hoofbeat/shared/games/words/bot.ts';
import { words } from '@hoofbeat/shared/games/words/game.ts';
import { languageOf } from '@hoofbeat/shared/games/words/spelling.ts';
import type { WordsScene } from '@hoofbeat/shared/games/words/state.ts';
import type { HostedGame } from './hosted.ts';
import { loadWordCheck, suggestSpellings } from './words/dictionary.ts';
import { loadCommonVocabulary, loadWholeVocabulary } from './words/vocabulary.ts';

export const hostedWords: HostedGame = {
  game: words,
  title: 'Word Duel',
  botLevels: WORDS_BOT_LEVELS,
  async createBot({ options }, seat) {
    const loadVocabulary = seat.level === 'hard' ? loadWholeVocabulary : loadCommonVocabulary;
    return createWordsBot(await loadVocabulary(languageOf(options)), seat);
  },
  rematchOptions: ({ first }: WordsScene) => ({ first: String(1 - first) }),
  async loadCheck({ options }) {
    const check = await loadWordCheck(languageOf(options));
    return (commit) => check(String(commit));
  },
  suggest: ({ options }, commit) => suggestSpellings(String(commit), languageOf(options)),
};
