import { LEAPS, type Leap, UNREACHABLE } from '../rules/leaps.ts';
import type { Form, Scene } from '../rules/scene.ts';
import {
  around,
  COMPASS,
  direction,
  LAST,
  type Offset,
  reachBy,
  rowOf,
  type Square,
  STRAIGHTS,
  shifted,
} from '../rules/squares.ts';
import { type Terms, trampled } from '../rules/terms.ts';
import { type Forecast, forecaster, has, type Quarry } from './forecast.ts';
import type { Taste } from './taste.ts';

/** What a later move is worth beside the same one made now. */
const PATIENCE = 0.6;
/** What a hit that does not kill is worth beside a capture. */
const STRIKE_SHARE = 0.8;
/** The same, for one that Pushes the pawn out of his reach. */
const PUSH_SHARES = { up: 0.8, down: 0.5 };

export interface Foresight {
  /** The mean time from one commit to the next. */
  gapMs: number;
  /** The time from choosing a square to committing it, in which it sees nothing new. */
  reactMs: number;
}

/** What stays the same while a bot thinks through its lines. */
interface Outlook {
  gapMs: number;
  beatMs: number;
  forecast(beats: number): Forecast;
  /** His form after the first move. */
  form: Form;
  leap: Leap;
  /** What else a hop hits, by his own nature or with the Scissors. */
  tramples: Terms['tramples'];
  strikesPush: boolean;
}

const MOVES_AHEAD = 2;
/** What it costs to stand where the Rook is about to sweep. */
const SWEEP_COST = 100;

const slides = (ways: readonly Offset[]): Offset[] =>
  ways.flatMap(([columns, rows]) =>
    Array.from({ length: LAST }, (_, index): Offset => [columns * (index + 1), rows * (index + 1)]),
  );

/** For later moves, in which it overlooks what may block a slide. */
const SLIDES_FROM = { rook: reachBy(slides(STRAIGHTS)), queen: reachBy(slides(COMPASS)) };

// Times below count from the last beat.
const boardAt = ({ forecast, beatMs }: Outlook, atMs: number): Forecast =>
  forecast(Math.floor(atMs / beatMs));
const hitWorth = ({ worth, hitsLeft }: Quarry): number => (hitsLeft > 1 ? worth * STRIKE_SHARE : worth);

/** The first move of the best line that it can see, or nothing if he had better stand for now. */
export function planMove(scene: Scene, { gapMs, reactMs }: Foresight, taste: Taste): Square | undefined {
  if (scene.pieces.length === 0) return undefined;
  const { beat, knight, timeMs } = scene;
  const commitMs = timeMs + reactMs - beat.lastMs;
  const standing = outlookOf(scene, gapMs, true, taste);
  const moving =
    commitMs < standing.beatMs && has(scene, 'anchor') ? outlookOf(scene, gapMs, false, taste) : standing;
  const legal = scene.legal.map(({ square }) => square);
  const danger = (square: Square): number =>
    scene.boss?.next.kind === 'sweep' &&
    commitMs < standing.beatMs &&
    scene.boss.next.squares.includes(square)
      ? SWEEP_COST
      : 0;
  let best =
    waitValue(standing, knight.square, legal, commitMs, MOVES_AHEAD) +
    guardValue(scene, standing, commitMs) -
    danger(knight.square);
  let choice: Square | undefined;
  for (const { square, strike } of scene.legal) {
    const value =
      moveValue(moving, knight.square, square, commitMs, MOVES_AHEAD) -
      danger(strike ? knight.square : square);
    if (value <= best) continue;
    best = value;
    choice = square;
  }
  return choice;
}

function outlookOf(scene: Scene, gapMs: number, staysStill: boolean, taste: Taste): Outlook {
  const { beat, knight } = scene;
  return {
    gapMs,
    beatMs: beat.nextMs - beat.lastMs,
    forecast: forecaster(scene, staysStill, taste),
    form: knight.formMovesLeft > 1 ? knight.form : 'knight',
    leap: LEAPS[knight.leap],
    tramples: knight.tramples ?? (has(scene, 'scissors') ? 'over' : null),
    strikesPush: has(scene, 'glove'),
  };
}

/** What a move is worth, with the best that can follow it. */
function moveValue(outlook: Outlook, from: Square, to: Square, atMs: number, movesLeft: number): number {
  const quarry = boardAt(outlook, atMs).bySquare[to];
  if (!quarry || quarry.hitsLeft === 0) return hopValue(outlook, from, to, atMs, movesLeft);
  if (quarry.worth === 0 || (quarry.shielded && rowOf(to) < rowOf(from))) return -1;
  const { hitsLeft, worth, piece } = quarry;
  const pushed =
    hitsLeft > 1 && outlook.strikesPush && !piece.veteran && shifted(to, direction(from, to)) !== null;
  const now = pushed ? worth * PUSH_SHARES[rowOf(to) < rowOf(from) ? 'up' : 'down'] : hitWorth(quarry);
  quarry.hitsLeft = pushed ? 0 : hitsLeft - 1;
  const later =
    hitsLeft > 1
      ? PATIENCE * bestMoveValue(outlook, from, atMs + outlook.gapMs, movesLeft - 1)
      : hopValue(outlook, from, to, atMs, movesLeft);
  quarry.hitsLeft = hitsLeft;
  return now + later;
}

/** What he tramples on the way to a square, with the best that can follow from there. */
function hopValue(outlook: Outlook, from: Square, to: Square, atMs: number, movesLeft: number): number {
  const later = (): number => PATIENCE * bestMoveValue(outlook, to, atMs + outlook.gapMs, movesLeft - 1);
  if (!outlook.tramples) return later();
  const { bySquare } = boardAt(outlook, atMs);
  const victims: Quarry[] = [];
  let total = 0;
  for (const square of trampled(outlook.tramples, from, to)) {
    const quarry = bySquare[square];
    if (quarry?.piece.kind !== 'pawn' || quarry.hitsLeft === 0) continue;
    total += hitWorth(quarry);
    quarry.hitsLeft--;
    victims.push(quarry);
  }
  total += later();
  for (const quarry of victims) quarry.hitsLeft++;
  return total;
}

function bestMoveValue(outlook: Outlook, from: Square, atMs: number, movesLeft: number): number {
  if (movesLeft === 0) return nearnessValue(outlook, from, atMs);
  const hops = outlook.form === 'knight' ? outlook.leap.from(from) : SLIDES_FROM[outlook.form](from);
  let best = waitValue(outlook, from, hops, atMs, movesLeft);
  for (const to of hops) best = Math.max(best, moveValue(outlook, from, to, atMs, movesLeft));
  return best;
}

/** Knight and pawn both change colour with each move, so some pawns can only be had by waiting for a beat. */
function waitValue(
  outlook: Outlook,
  from: Square,
  choices: readonly Square[],
  atMs: number,
  movesLeft: number,
): number {
  const { beatMs, gapMs } = outlook;
  const laterMs = (Math.floor(atMs / beatMs) + 1) * beatMs;
  const { bySquare } = boardAt(outlook, laterMs);
  let best = 0;
  for (const to of choices)
    if (bySquare[to] || outlook.tramples)
      best = Math.max(best, moveValue(outlook, from, to, laterMs, movesLeft));
  return (best * gapMs) / (gapMs + (laterMs - atMs) / 2);
}

/** Where a line ends, it is good to be near something. */
function nearnessValue(outlook: Outlook, from: Square, atMs: number): number {
  let best = 0;
  for (const { square, quarry } of boardAt(outlook, atMs).prizes) {
    const hops = (outlook.form === 'knight' && outlook.leap.between(from, square)) || 2;
    // The camel reaches the other colour by trampling, and a shield calls for a detour.
    const moves = hops === UNREACHABLE ? 3 : hops + (quarry.shielded && rowOf(square) < rowOf(from) ? 2 : 0);
    if (quarry.hitsLeft > 0) best = Math.max(best, quarry.worth / (1 + moves));
  }
  return best;
}

/** What his Guard items would hit, if he stayed Still until the next beat. */
function guardValue(scene: Scene, outlook: Outlook, commitMs: number): number {
  const { still, square } = scene.knight;
  if (!still || commitMs >= outlook.beatMs) return 0;
  const watched = [
    ...(has(scene, 'moai') ? around(square) : []),
    ...(has(scene, 'watchtower') ? outlook.leap.from(square) : []),
  ];
  let total = 0;
  for (const { square: at, quarry } of outlook.forecast(1).prizes)
    if (quarry.piece.kind === 'pawn' && watched.includes(at)) total += hitWorth(quarry);
  return PATIENCE * total;
}
