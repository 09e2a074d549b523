import { type Cell, type Direction, neighbour, OUTSIDE, opposite } from 'hoofbeat/rules';
import { steeringOf } from './spelling.ts';
import { type BoardContents, headOf, type Obstacle, type Player, SIZE } from './state.ts';

/** One snake on its way through a word. The rules, the preview and the bots all move it by `takeStep`. */
export interface Walk {
  body: Cell[];
  heading: Direction;
  /** What it has not eaten. */
  fruit: Cell[];
  hearts: Cell[];
  /** By cell: the rocks and the other snake, which stand still meanwhile. */
  obstacles: readonly (Obstacle | null)[];
}

export function startWalk({ players, fruit, hearts, rocks }: BoardContents, seat: number): Walk {
  const obstacles = new Array<Obstacle | null>(SIZE * SIZE).fill(null);
  for (const cell of rocks) obstacles[cell] = 'rock';
  for (const cell of players[1 - seat]?.body ?? []) obstacles[cell] = 'snake';
  const { body, heading } = players[seat] as Player;
  return { body, heading, fruit, hearts, obstacles };
}

export function headingAfter(heading: Direction, steering: Direction | null): Direction {
  return steering === null || steering === opposite(heading) ? heading : steering;
}

/** Gives the walk one step later, or what stops it. The walk it was given stays as it is. */
export function takeStep(walk: Walk, steering: Direction | null): Walk | Obstacle {
  const { obstacles } = walk;
  const heading = headingAfter(walk.heading, steering);
  const to = neighbour(headOf(walk), heading, SIZE);
  const obstacle = to === OUTSIDE ? 'wall' : obstacles[to];
  if (obstacle) return obstacle;
  const fruit = without(walk.fruit, to);
  const body = fruit === walk.fruit ? walk.body.slice(0, -1) : walk.body.slice();
  if (body.includes(to)) return 'body';
  body.unshift(to);
  return { body, heading, fruit, hearts: without(walk.hearts, to), obstacles };
}

const without = (cells: Cell[], taken: Cell): Cell[] =>
  cells.includes(taken) ? cells.filter((cell) => cell !== taken) : cells;

/** The walk after each letter, for as many letters as are safe. */
export function walkWord(start: Walk, word: string): Walk[] {
  const walks: Walk[] = [];
  for (const letter of word) {
    const next = takeStep(walks.at(-1) ?? start, steeringOf(letter));
    if (typeof next === 'string') break;
    walks.push(next);
  }
  return walks;
}

/** What the `combo`-th fruit of one word is worth. */
export const fruitPoints = (letters: number, combo: number): number => (100 + 10 * letters) * combo;
