import type { ItemId } from '../rules/item-ids.ts';
import type { Scene, ScenePiece } from '../rules/scene.ts';
import { rowOf, SIDE, SQUARES, type Square } from '../rules/squares.ts';

/** A piece as a bot sees it. */
export interface Quarry {
  piece: ScenePiece;
  /** Nothing, if he should keep off its square. */
  worth: number;
  /** The hits that it would take, less those of the line that is being thought through. */
  hitsLeft: number;
  /** What each step adds to its square, once the delay is over. */
  stride: number;
  delayBeats: number;
}

/** The board as it should stand some beats from now. */
export interface Forecast {
  bySquare: (Quarry | undefined)[];
  prizes: { square: Square; quarry: Quarry }[];
}

export const has = ({ items }: Scene, item: ItemId): boolean => items.some(({ id }) => id === item);

function worth({ kind, square, golden, slow }: ScenePiece): number {
  const beatsLeft = Math.min(SIDE, (SIDE - rowOf(square)) * (slow ? 2 : 1));
  const urgency = (SIDE + 2 - beatsLeft) * (SIDE + 2 - beatsLeft);
  if (kind === 'pawn') return 10 + urgency / 2 + (golden ? 10 : 0);
  if (kind === 'drop') return 25 + urgency / 2;
  return kind === 'coin' ? 15 : 0;
}

/** The scene says which of the pawns in reach one hit would kill. Of the rest he knows only his usual damage. */
function hitsToTake({ legal, damage }: Scene, { square, hp }: ScenePiece): number {
  if (hp <= damage || legal.some((move) => move.square === square && !move.strike)) return 1;
  return Math.ceil(hp / damage);
}

/** The steps that all pawns are about to lose, as the counters of Snow and the Wave tell. */
function comingPause({ items }: Scene): number {
  let beats = 0;
  for (const { id, counter } of items) {
    if (id === 'snow' && counter?.count === 0) beats += 2;
    if (id === 'wave' && counter && counter.count + 1 >= counter.threshold) beats += 1;
  }
  return beats;
}

/** The beats for which a pawn will stand. */
function delayOf(
  scene: Scene,
  { square, next, stunBeats, casing, slow }: ScenePiece,
  staysStill: boolean,
): number {
  if (next !== square) return 0;
  if (casing) return Infinity;
  if (stunBeats > 0 || slow) return Math.max(1, stunBeats);
  // The Anchor lets go as soon as he moves.
  return scene.knight.still && has(scene, 'anchor') ? Number(staysStill) : Infinity;
}

function quarryOf(scene: Scene, piece: ScenePiece, staysStill: boolean): Quarry {
  const { kind, square, next } = piece;
  const isPawn = kind === 'pawn';
  return {
    piece,
    worth: worth(piece),
    hitsLeft: hitsToTake(scene, piece),
    stride: isPawn || next === null ? SIDE * (kind === 'ally' ? -1 : 1) : next - square,
    delayBeats:
      scene.beat.holdBeats + (isPawn ? Math.max(comingPause(scene), delayOf(scene, piece, staysStill)) : 0),
  };
}

/** It may be off the board. */
function squareAfter({ piece, stride, delayBeats }: Quarry, beats: number): Square {
  const steps = Math.max(0, beats - delayBeats);
  return piece.square + stride * (piece.slow ? Math.ceil(steps / 2) : steps);
}

/** Gives the forecast for any number of beats, working each out once. `staysStill` is about the first beat. */
export function forecaster(scene: Scene, staysStill: boolean): (beats: number) => Forecast {
  const quarries = scene.pieces.map((piece) => quarryOf(scene, piece, staysStill));
  const known: Forecast[] = [];
  const forecast = (beats: number): Forecast => {
    const made: Forecast = { bySquare: new Array(SQUARES.length), prizes: [] };
    for (const quarry of quarries) {
      const square = squareAfter(quarry, beats);
      if (square < 0 || square >= SQUARES.length) continue;
      made.bySquare[square] = quarry;
      if (quarry.worth > 0) made.prizes.push({ square, quarry });
    }
    known[beats] = made;
    return made;
  };
  return (beats) => known[beats] ?? forecast(beats);
}
