import {
  type Cell,
  DIRECTIONS,
  type Direction,
  drawCell,
  fork,
  neighbour,
  OUTSIDE,
  pick,
  type Random,
  stepsBetween,
  straightBody,
} from 'hoofbeat/rules';
import {
  type BoardContents,
  headOf,
  moverOf,
  type Player,
  SIZE,
  START_LENGTH,
  type WordsCue,
  type WordsState,
} from './state.ts';

export const FRUIT_COUNT = 8;
const POINTS_PER_HEART = 1000;
const FIRST_ROCK_TURN = 20;

/** At one rock a turn the best players last for 200 turns, so later turns bring more and more. */
const ROCKFALL = { fromTurn: 20, everyTurns: 5 };

/** Neither a rock nor a snake that is laid again appears within this many steps of a head. */
const CLEAR_STEPS = 3;
const RUNWAY_STEPS = 5;

const CELLS: readonly Cell[] = Array.from({ length: SIZE * SIZE }, (_, cell) => cell);

function freeCellTest({ players, fruit, hearts, rocks }: BoardContents): (cell: Cell) => boolean {
  const taken = new Set([OUTSIDE, ...players.flatMap(({ body }) => body), ...fruit, ...hearts, ...rocks]);
  return (cell) => !taken.has(cell);
}

const isClearOf = (players: Player[], cell: Cell): boolean =>
  players.every((player) => stepsBetween(headOf(player), cell, SIZE) > CLEAR_STEPS);

export function dealFruit(state: WordsState, out: WordsCue[]): void {
  while (state.fruit.length < FRUIT_COUNT) {
    const cell = drawCell(state.nextFruit[0] as Random, SIZE, freeCellTest(state));
    if (cell === undefined) return;
    state.nextFruit = [...state.nextFruit.slice(1), fork(state.deal)];
    state.fruit.push(cell);
    out.push({ kind: 'fruit-dealt', atMs: state.timeMs, cell });
  }
}

export function dealHearts(state: WordsState, out: WordsCue[]): void {
  if (moverOf(state).lives === null) return;
  const highest = Math.max(...state.players.map(({ score }) => score));
  while (state.heartsDealt < Math.floor(highest / POINTS_PER_HEART)) {
    const cell = drawCell(state.nextLuck, SIZE, freeCellTest(state));
    if (cell === undefined) return;
    if (state.heartsDealt === 0) state.hints.push({ name: 'heart', seat: 0 }, { name: 'heart', seat: 1 });
    state.heartsDealt++;
    state.hearts.push(cell);
    out.push({ kind: 'heart-dealt', atMs: state.timeMs, cell });
  }
}

export function rocksOnTurn(turn: number): number {
  if (turn < FIRST_ROCK_TURN) return 0;
  return 1 + Math.max(0, Math.floor((turn - ROCKFALL.fromTurn) / ROCKFALL.everyTurns));
}

/** Rocks fall as near as they may to whoever has fewer points, or dodging fruit to stay short would win. */
export function dealRocks(state: WordsState, out: WordsCue[]): void {
  const { players } = state;
  if (players.length === 1) return;
  const lowest = Math.min(...players.map(({ score }) => score));
  const targets = players.filter(({ score }) => score === lowest).map(headOf);
  const nearness = (cell: Cell): number =>
    -Math.min(...targets.map((head) => stepsBetween(head, cell, SIZE)));
  for (let left = rocksOnTurn(state.turn); left > 0; left--) {
    const open = CELLS.filter(freeCellTest(state)).filter((cell) => isClearOf(players, cell));
    const cell = pickBest(state.nextLuck, open, nearness);
    if (cell === undefined) return;
    state.rocks.push(cell);
    out.push({ kind: 'rock-dealt', atMs: state.timeMs, cell });
  }
}

function pickBest<Choice>(
  random: Random,
  choices: Choice[],
  rate: (choice: Choice) => number,
): Choice | undefined {
  const ratings = choices.map(rate);
  const best = Math.max(...ratings);
  return pick(
    random,
    choices.filter((_, index) => ratings[index] === best),
  );
}

/** Lays the mover's snake in one of the most open places. With no straight place left, it is only cut short. */
export function layAgain(state: WordsState, out: WordsCue[]): void {
  const player = moverOf(state);
  const others = state.players.filter((other) => other !== player);
  const isFree = freeCellTest({ ...state, players: others });
  const places = CELLS.flatMap((head) =>
    DIRECTIONS.map((heading) => ({ heading, body: straightBody(head, heading, START_LENGTH, SIZE) })),
  ).filter(({ body }) => body.every(isFree));
  const place = pickBest(
    state.nextLuck,
    places,
    (place) =>
      2 * runway(headOf(place), place.heading, isFree) +
      DIRECTIONS.filter((side) => isFree(neighbour(headOf(place), side, SIZE))).length +
      (place.body.every((cell) => isClearOf(others, cell)) ? 3 : 0),
  );
  player.body = place?.body ?? player.body.slice(0, START_LENGTH);
  player.heading = place?.heading ?? player.heading;
  player.tailFrom = player.body.at(-1) as Cell;
  out.push({ kind: 'laid', atMs: state.timeMs, seat: state.mover });
}

function runway(
  from: Cell,
  heading: Direction,
  isFree: (cell: Cell) => boolean,
  most = RUNWAY_STEPS,
): number {
  const next = neighbour(from, heading, SIZE);
  return most > 0 && isFree(next) ? 1 + runway(next, heading, isFree, most - 1) : 0;
}
