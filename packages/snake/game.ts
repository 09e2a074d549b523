import { DIRECTIONS, type Direction, defineGame, z } from 'hoofbeat/rules';
import { BOT_LEVELS, createSnakeBot } from './bot.ts';
import { snakeRules } from './rules/rules.ts';
import type { SnakeCue, SnakeScene, SnakeState } from './rules/state.ts';

export default defineGame<SnakeState, Direction, SnakeScene, SnakeCue>({
  name: 'snake',
  modes: {
    classic: { seats: { min: 1, max: 1 }, realTime: true, ranking: 'score' },
    daily: { seats: { min: 1, max: 1 }, realTime: true, ranking: 'score', daily: true },
    arena: { seats: { min: 2, max: 4 }, realTime: true, ranking: 'rating' },
  },
  commit: z.literal(DIRECTIONS),
  rules: snakeRules,
  createBot: (_setup, seat) => createSnakeBot(seat),
  botLevels: BOT_LEVELS,
  defaultBotLevel: 'normal',
});
