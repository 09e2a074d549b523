import type { Host } from 'hoofbeat/host';
import { isAlive, type SnakeScene } from '../rules/state.ts';
import { reachBattlesnake } from './battlesnake.ts';

export default {
  // One for each step, unless a late turn has decided it already.
  decisionOf({ snakes, nextStepAtMs }: SnakeScene, seat) {
    const snake = snakes[seat];
    return snake && isAlive(snake) && snake.turns.length === 0 ? nextStepAtMs : undefined;
  },
  programAt: reachBattlesnake,
} satisfies Host;
