import { defineGame } from 'hoofbeat/rules';
import { BOT_LEVELS } from './bot/levels.ts';
import { GOALS } from './goals.ts';
import { ITEMS } from './items/catalog.ts';
import { type Commit, commit } from './rules/commit.ts';
import { createGameRules, type GameState } from './rules/game-rules.ts';
import { KNIGHT_IDS, RANK_IDS } from './rules/ids.ts';
import { createRules } from './rules/rules.ts';
import type { GameCue, GameScene } from './rules/versus/scene.ts';
import { HANDICAPS } from './rules/versus/tuning.ts';

/** The rules of one board, which are all of a lone run's. */
export const boardRules = createRules(ITEMS);

const solo = { seats: { min: 1, max: 1 }, realTime: true, ranking: 'score' } as const;

export default defineGame<GameState, Commit, GameScene, GameCue>({
  name: 'knight',
  modes: {
    campaign: { ...solo, options: { knight: KNIGHT_IDS, rank: RANK_IDS }, sharesBoard: ['knight'] },
    endless: solo,
    daily: { ...solo, daily: true },
    versus: { seats: 2, handicaps: HANDICAPS },
  },
  goals: GOALS,
  commit,
  rules: createGameRules(ITEMS, boardRules),
  // A player's first visit need not fetch it.
  createBot: async (_setup, seat) => (await import('./bot/bot.ts')).createKnightBot(seat),
  botLevels: BOT_LEVELS,
  defaultBotLevel: 'person',
});
