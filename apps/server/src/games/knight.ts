import type { Bot } from '@hoofbeat/shared/engine/game.ts';
import { BOT_LEVELS, createKnightBot } from '@hoofbeat/shared/games/knight/bot.ts';
import { knight } from '@hoofbeat/shared/games/knight/game.ts';
import type { HostedGame } from './hosted.ts';
import { knightBalance } from './knight-balance.ts';
import { knightSweep } from './knight-sweep.ts';

export const hostedKnight: HostedGame = {
  game: knight,
  title: 'Knight vs Pawns',
  botLevels: BOT_LEVELS,
  createBot: async (_setup, seat): Promise<Bot> => createKnightBot(seat),
  sweep: knightSweep,
  balance: knightBalance,
};
