import { maxLength, string } from 'zod/mini';
import type { Game } from '../../engine/game.ts';
import { wordsRules } from './rules.ts';
import { LANGUAGES, MAX_TYPED_LENGTH } from './spelling.ts';
import type { WordsCue, WordsScene, WordsState } from './state.ts';

const ONE = { min: 1, max: 1 };
const TWO = { min: 2, max: 2 };

export const words: Game<WordsState, string, WordsScene, WordsCue> = {
  name: 'words',
  modes: {
    solo: { seats: ONE, realTime: false, ranking: 'score' },
    daily: { seats: ONE, realTime: false, ranking: 'score', daily: true, hiddenForTheDay: true },
    // Unranked, because its ending rewards a crash while ahead.
    'versus-ai': { seats: TWO, realTime: true, ranking: null, againstBots: true },
    duel: { seats: TWO, realTime: true, ranking: 'rating' },
  },
  options: { language: LANGUAGES },
  rematchOptions: { first: ['0', '1'] },
  commit: string().check(maxLength(MAX_TYPED_LENGTH)),
  checked: true,
  turnBeganMs: ({ sinceMs }) => sinceMs,
  rules: wordsRules,
};
