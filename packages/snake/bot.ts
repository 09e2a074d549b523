import type { Bot, BotSeat } from 'hoofbeat/rules';
import {
  below,
  type Cell,
  DIRECTIONS,
  type Direction,
  neighbour,
  OUTSIDE,
  stepsBetween,
  turned,
} from 'hoofbeat/rules';
import { headOf, isAlive, type Snake, type SnakeScene } from './rules/state.ts';
import { isWall } from './rules/walls.ts';

export const BOT_LEVELS = ['easy', 'normal', 'hard'] as const;

/**
 * How many free cells it looks for behind a move, on how many steps in 100 it ignores the apples, and whether it
 * reckons with rivals who cut it off.
 */
const SKILLS = {
  easy: { sight: 3, dreaming: 40, isWary: false },
  normal: { sight: 24, dreaming: 10, isWary: false },
  hard: { sight: 200, dreaming: 2, isWary: true },
};

// Each danger outweighs all that come after it.
const TRAP_COST = 10_000;
const HEAD_ON_COST = 1000;
const CUT_OFF_COST = 500;
const CLOSING_COST = 100;

/** Heads for the nearest apple, and keeps out of dead ends and the way of other heads. */
export function createSnakeBot({ seat, level, random }: BotSeat): Bot<Direction, SnakeScene> {
  const skill = SKILLS[BOT_LEVELS.find((known) => known === level) ?? 'normal'];
  let decidedForMs = -1;
  return {
    everyMs: 30,
    decide(scene) {
      const snake = scene.snakes[seat];
      if (!snake || !isAlive(snake) || snake.turns.length > 0) return undefined;
      if (scene.waiting) return snake.heading;
      if (decidedForMs === scene.nextStepAtMs) return undefined;
      decidedForMs = scene.nextStepAtMs;
      const best = bestDirection(scene, snake, skill, below(random, 100) >= skill.dreaming);
      return best === snake.heading ? undefined : best;
    },
  };
}

function bestDirection(
  scene: SnakeScene,
  snake: Snake,
  { sight, isWary }: (typeof SKILLS)['hard'],
  hungry: boolean,
): Direction {
  const { size } = scene;
  const alive = scene.snakes.filter(isAlive);
  const solid = new Set(alive.flatMap(({ body }) => body.slice(0, -1)));
  const isOpen = (cell: Cell): boolean => !isWall(scene, cell) && !solid.has(cell);
  const rivals = alive.filter((other) => other !== snake);
  const contested = new Set(
    rivals.flatMap((rival) => DIRECTIONS.map((way) => neighbour(headOf(rival), way, size))),
  );
  const isSafe = (cell: Cell): boolean => isOpen(cell) && !contested.has(cell);
  const apples = alive.flatMap(({ apple }) => (apple ? [apple.cell] : []));
  const wanted = Math.min(sight, snake.body.length);

  function cost(direction: Direction): number {
    const to = neighbour(headOf(snake), direction, size);
    const closing = scene.closesAtMs !== null && isWall({ size, closedRings: scene.closedRings + 1 }, to);
    const looksFurther = isWary && rivals.length > 0;
    const isRoomy = looksFurther && roomFrom(to, size, isSafe, 2 * wanted) === 2 * wanted;
    return (
      (isRoomy ? 0 : (wanted - roomFrom(to, size, isOpen, wanted)) * TRAP_COST) +
      (to !== OUTSIDE && contested.has(to) ? HEAD_ON_COST : 0) +
      (looksFurther && !isRoomy ? CUT_OFF_COST : 0) +
      (closing ? CLOSING_COST : 0) +
      (hungry ? Math.min(2 * size, ...apples.map((apple) => stepsBetween(to, apple, size))) : 0)
    );
  }

  const choices = [0, 1, 3].map((quarters) => turned(snake.heading, quarters));
  const costs = choices.map(cost);
  return choices[costs.indexOf(Math.min(...costs))] as Direction;
}

/** Counts the open cells that can be reached from `start`, up to `enough`. */
function roomFrom(start: Cell, size: number, isOpen: (cell: Cell) => boolean, enough: number): number {
  const reached = new Set(isOpen(start) ? [start] : []);
  for (const cell of reached) {
    if (reached.size >= enough) return enough;
    for (const direction of DIRECTIONS) {
      const next = neighbour(cell, direction, size);
      if (isOpen(next)) reached.add(next);
    }
  }
  return reached.size;
}
