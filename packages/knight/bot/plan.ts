import { hopsBetween, hopsFrom } from '../rules/leaps.ts';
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
import { type Forecast, forecaster, has, type Quarry } from './forecast.ts';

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
  strikesPush: boolean;
}

const MOVES_AHEAD = 2;

const slides = (ways: readonly Offset[]): Offset[] =>
  ways.flatMap(([columns, rows]) =>
    Array.from({ length: LAST }, (_, index): Offset => [columns * (index + 1), rows * (index + 1)]),
  );

/** For later moves, in which it overlooks what may block a slide. */
const MOVES_FROM = { knight: hopsFrom, rook: reachBy(slides(STRAIGHTS)), queen: reachBy(slides(COMPASS)) };

// Times below count from the last beat.
const boardAt = ({ forecast, beatMs }: Outlook, atMs: number): Forecast =>
  forecast(Math.floor(atMs / beatMs));
const hitWorth = ({ worth, hitsLeft }: Quarry): number => (hitsLeft > 1 ? worth * STRIKE_SHARE : worth);

/** The first move of the best line that it can see, or nothing if he had better stand for now. */
export function planMove(scene: Scene, { gapMs, reactMs }: Foresight): Square | undefined {
  if (scene.pieces.length === 0) return undefined;
  const { beat, knight, timeMs } = scene;
  const commitMs = timeMs + reactMs - beat.lastMs;
  const standing = outlookOf(scene, gapMs, true);
  const moving =
    commitMs < standing.beatMs && has(scene, 'anchor') ? outlookOf(scene, gapMs, false) : standing;
  const legal = scene.legal.map(({ square }) => square);
  let best =
    afterWaiting(standing, knight.square, legal, commitMs, MOVES_AHEAD) + onGuard(scene, standing, commitMs);
  let choice: Square | undefined;
  for (const square of legal) {
    const value = haul(moving, knight.square, square, commitMs, MOVES_AHEAD);
    if (value <= best) continue;
    best = value;
    choice = square;
  }
  return choice;
}

function outlookOf(scene: Scene, gapMs: number, staysStill: boolean): Outlook {
  const { beat, knight } = scene;
  return {
    gapMs,
    beatMs: beat.nextMs - beat.lastMs,
    forecast: forecaster(scene, staysStill),
    form: knight.formMovesLeft > 1 ? knight.form : 'knight',
    strikesPush: has(scene, 'glove'),
  };
}

/** What a move is worth, with the best that can follow it. */
function haul(outlook: Outlook, from: Square, to: Square, atMs: number, movesLeft: number): number {
  const quarry = boardAt(outlook, atMs).bySquare[to];
  const nextMs = atMs + outlook.gapMs;
  if (!quarry || quarry.hitsLeft === 0) return PATIENCE * bestHaul(outlook, to, nextMs, movesLeft - 1);
  if (quarry.worth === 0 && quarry.piece.kind !== 'flame') return -1;
  const { hitsLeft, worth, piece } = quarry;
  const pushed =
    hitsLeft > 1 && outlook.strikesPush && !piece.veteran && shifted(to, direction(from, to)) !== null;
  const now = pushed ? worth * PUSH_SHARES[rowOf(to) < rowOf(from) ? 'up' : 'down'] : hitWorth(quarry);
  quarry.hitsLeft = pushed ? 0 : hitsLeft - 1;
  const later = bestHaul(outlook, hitsLeft > 1 ? from : to, nextMs, movesLeft - 1);
  quarry.hitsLeft = hitsLeft;
  return now + PATIENCE * later;
}

function bestHaul(outlook: Outlook, from: Square, atMs: number, movesLeft: number): number {
  if (movesLeft === 0) return promise(outlook, from, atMs);
  const hops = MOVES_FROM[outlook.form](from);
  let best = afterWaiting(outlook, from, hops, atMs, movesLeft);
  for (const to of hops) best = Math.max(best, haul(outlook, from, to, atMs, movesLeft));
  return best;
}

/** Knight and pawn both change colour with each move, so some pawns can only be had by waiting for a beat. */
function afterWaiting(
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
    if (bySquare[to]) best = Math.max(best, haul(outlook, from, to, laterMs, movesLeft));
  return (best * gapMs) / (gapMs + (laterMs - atMs) / 2);
}

/** Where a line ends, it is good to be near something. */
function promise(outlook: Outlook, from: Square, atMs: number): number {
  let best = 0;
  for (const { square, quarry } of boardAt(outlook, atMs).prizes) {
    const moves = (outlook.form === 'knight' && hopsBetween(from, square)) || 2;
    if (quarry.hitsLeft > 0) best = Math.max(best, quarry.worth / (1 + moves));
  }
  return best;
}

/** What his Guard items would hit, if he stayed Still until the next beat. */
function onGuard(scene: Scene, outlook: Outlook, commitMs: number): number {
  const { still, square } = scene.knight;
  if (!still || commitMs >= outlook.beatMs) return 0;
  const watched = [
    ...(has(scene, 'moai') ? around(square) : []),
    ...(has(scene, 'watchtower') ? hopsFrom(square) : []),
  ];
  let total = 0;
  for (const { square: at, quarry } of outlook.forecast(1).prizes)
    if (quarry.piece.kind === 'pawn' && watched.includes(at)) total += hitWorth(quarry);
  return PATIENCE * total;
}
