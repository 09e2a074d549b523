import { traitsOf } from '../rules/enemies/enemies.ts';
import type { ItemId } from '../rules/item-ids.ts';
import type { Scene, SceneBoss, ScenePiece } from '../rules/scene.ts';
import { LAST, rowOf, SIDE, SQUARES, type Square } from '../rules/squares.ts';
import { headingFrom } from '../rules/steps.ts';
import { dropsAreChoices } from '../rules/terms.ts';
import type { Taste } from './taste.ts';

/** A piece as a bot sees it. */
export interface Quarry {
  piece: ScenePiece;
  /** Nothing, if he should keep off its square. */
  worth: number;
  /** The hits that it would take, less those of the line that is being thought through. */
  hitsLeft: number;
  shielded: boolean;
  delayBeats: number;
}

/** The board as it should stand some beats from now. */
export interface Forecast {
  bySquare: (Quarry | undefined)[];
  prizes: { square: Square; quarry: Quarry }[];
}

/** From this row on, any item of a choice is better than none. */
const LAST_CHANCE_ROW = 5;

export const has = ({ items }: Scene, item: ItemId): boolean => items.some(({ id }) => id === item);

function urgency(beatsLeft: number): number {
  const lateness = SIDE + 2 - Math.max(1, Math.min(SIDE, beatsLeft));
  return (lateness * lateness) / 2;
}

/** The time that a boss leaves to spare, at a hit a beat, counts for this share of a pawn's. */
const BOSS_PATIENCE = 0.25;

const bossWorth = ({ damage }: Scene, { beatsLeft, hp }: SceneBoss): number =>
  14 + urgency((beatsLeft - hp / damage) * BOSS_PATIENCE);

function dropWorth(scene: Scene, { item, square }: ScenePiece, taste: Taste): number {
  const worthOf = (id: ItemId | null): number => (id ? taste(scene, id) : 0);
  const isBest =
    !dropsAreChoices(scene) ||
    scene.pieces.every((other) => other.kind !== 'drop' || worthOf(other.item) <= worthOf(item));
  if (isBest) return 25 + urgency(SIDE - rowOf(square));
  return rowOf(square) >= LAST_CHANCE_ROW ? 12 + 2 * worthOf(item) : 0;
}

function worth(scene: Scene, piece: ScenePiece, taste: Taste): number {
  const { kind, square, golden, slow } = piece;
  if (kind === 'drop') return dropWorth(scene, piece, taste);
  if (kind !== 'pawn') return kind === 'coin' ? 15 : 0;
  if (square === scene.boss?.square) return bossWorth(scene, scene.boss);
  const steps = Math.ceil((LAST - rowOf(square)) / traitsOf(piece).steps) + 1;
  return 10 + urgency(steps * (slow ? 2 : 1)) + (golden ? 10 : 0);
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

/** Where a pawn is after some steps. It may be off the board. */
function marched(pawn: ScenePiece, steps: number): Square {
  let { square, heading } = pawn;
  for (let step = 0; step < steps && square < SQUARES.length; step++) {
    heading = headingFrom(square, heading);
    square += heading + SIDE * Math.max(1, Math.min(traitsOf(pawn).steps, LAST - rowOf(square)));
  }
  return square;
}

function bossSquare({ square, next }: SceneBoss, beats: number): Square {
  const stays = beats === 0 || next.kind === 'sweep' || next.kind === 'summon';
  return stays ? square : (next.squares[0] ?? square);
}

function squareAfter({ boss }: Scene, { piece, delayBeats }: Quarry, beats: number): Square {
  const { kind, square, next, slow } = piece;
  if (square === boss?.square) return bossSquare(boss, beats);
  const due = Math.max(0, beats - delayBeats);
  const steps = slow ? Math.ceil(due / 2) : due;
  if (kind === 'pawn') return marched(piece, steps);
  return square + steps * (next === null ? SIDE * (kind === 'ally' ? -1 : 1) : next - square);
}

/** Gives the forecast for any number of beats, working each out once. `staysStill` is about the first beat. */
export function forecaster(scene: Scene, staysStill: boolean, taste: Taste): (beats: number) => Forecast {
  const pause = comingPause(scene);
  const quarries: Quarry[] = [];
  for (const piece of scene.pieces) {
    if (piece.kind === 'flame' || piece.kind === 'trap') continue;
    const delay =
      piece.kind === 'pawn' ? Math.max(piece.veteran ? 0 : pause, delayOf(scene, piece, staysStill)) : 0;
    quarries.push({
      piece,
      worth: worth(scene, piece, taste),
      hitsLeft: hitsToTake(scene, piece),
      shielded: traitsOf(piece).shielded && !has(scene, 'pickaxe'),
      delayBeats: scene.beat.holdBeats + delay,
    });
  }
  const known: Forecast[] = [];
  const forecast = (beats: number): Forecast => {
    const made: Forecast = { bySquare: new Array(SQUARES.length), prizes: [] };
    for (const quarry of quarries) {
      const square = squareAfter(scene, quarry, beats);
      if (square < 0 || square >= SQUARES.length) continue;
      made.bySquare[square] = quarry;
      if (quarry.worth > 0) made.prizes.push({ square, quarry });
    }
    known[beats] = made;
    return made;
  };
  return (beats) => known[beats] ?? forecast(beats);
}
