import { defineGame, z } from 'hoofbeat/rules';
import { BOT_LEVELS } from './bot/levels.ts';
import { wordsRules } from './rules/rules.ts';
import { LANGUAGES, MAX_TYPED_LENGTH } from './rules/spelling.ts';
import type { WordsCue, WordsScene, WordsState } from './rules/state.ts';

const ONE = { min: 1, max: 1 };
const TWO = { min: 2, max: 2 };

export default defineGame<WordsState, string, WordsScene, WordsCue>({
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
  commit: z.string().check(z.maxLength(MAX_TYPED_LENGTH)),
  serverCheck: true,
  predicted: false,
  stampedOnArrival: true,
  turnBeganMs: ({ sinceMs }) => sinceMs,
  rules: wordsRules,
  // The bot itself is the host's, which has the dictionaries.
  botLevels: BOT_LEVELS,
  defaultBotLevel: 'normal',
});
