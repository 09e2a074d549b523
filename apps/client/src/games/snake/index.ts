import type { Direction } from '@hoofbeat/shared/games/grid.ts';
import { createSnakeBot } from '@hoofbeat/shared/games/snake/bot.ts';
import { snake } from '@hoofbeat/shared/games/snake/game.ts';
import type { SnakeCue, SnakeScene } from '@hoofbeat/shared/games/snake/state.ts';
import type { GameClient } from '../client.ts';
import { Help, Hud, Notices } from './hud.tsx';
import { BOARD_SIDE, createSnakeView } from './view.ts';

export default {
  game: snake,
  size: { width: BOARD_SIDE, height: BOARD_SIDE },
  createView: createSnakeView,
  resultDelayMs: () => 450,
  botLevels: ['easy', 'normal', 'hard'],
  restartsOnAnyKey: true,
  demo: {
    mode: 'classic',
    headStartMs: 30_000,
    createBot: (seat) => createSnakeBot({ ...seat, level: 'hard' }),
  },
  Hud,
  Notices,
  Help,
} satisfies GameClient<Direction, SnakeScene, SnakeCue>;
