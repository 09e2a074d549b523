import { createSnakeBot, SNAKE_BOT_LEVELS } from '@hoofbeat/shared/games/snake/bot.ts';
import { snake } from '@hoofbeat/shared/games/snake/game.ts';
import type { HostedGame } from './hosted.ts';

export const hostedSnake: HostedGame = {
  game: snake,
  title: 'Snake Rot',
  botLevels: SNAKE_BOT_LEVELS,
  createBot: async (_setup, seat) => createSnakeBot(seat),
};
