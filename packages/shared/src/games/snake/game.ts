import { literal } from 'zod/mini';
import type { Game } from '../../engine/game.ts';
import { DIRECTIONS, type Direction } from '../grid.ts';
import { snakeRules } from './rules.ts';
import type { SnakeCue, SnakeScene, SnakeState } from './state.ts';

export const snake: Game<SnakeState, Direction, SnakeScene, SnakeCue> = {
  name: 'snake',
  modes: {
    classic: { seats: { min: 1, max: 1 }, realTime: true, ranking: 'score' },
    daily: { seats: { min: 1, max: 1 }, realTime: true, ranking: 'score', daily: true },
    arena: { seats: { min: 2, max: 4 }, realTime: true, ranking: 'rating' },
  },
  options: {},
  commit: literal(DIRECTIONS),
  rules: snakeRules,
};
