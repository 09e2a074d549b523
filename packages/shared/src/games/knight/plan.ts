import { ITEMS } from './items/catalog.ts';
import type { Scene, ScenePiece } from './scene.ts';
import { hopsBetween, hopsFrom, LAST, rowOf, SIDE, SQUARES, type Square } from './squares.ts';

/** What a later move is worth beside the same one made now. */
const PATIENCE = 0.6;
const SKULL_COST = 100;

/** The pieces by square, as they should stand at some time to come. */
type Forecast = (ScenePiece | undefined)[];

function worth({ kind, square, golden }: ScenePiece): number {
  const urgency = (rowOf(square) + 2) * (rowOf(square) + 2);
  if (kind === 'pawn') return 10 + urgency / 2 + (golden ? 10 : 0);
  if (kind === 'drop') return 25 + urgency / 2;
  return kind === 'coin' ? 15 : 0;
}

function forecast({ pieces, beat }: Scene, atMs: number): Forecast {
  const beats = atMs < beat.nextMs ? 0 : 1 + Math.floor((atMs - beat.nextMs) / (beat.nextMs - beat.lastMs));
  const steps = Math.max(0, beats - beat.holdBeats);
  const board: Forecast = SQUARES.map(() => undefined);
  for (const piece of pieces) {
    const stride = piece.next === null ? SIDE : piece.next - piece.square;
    const square = piece.square + stride * (piece.slow ? Math.min(1, steps) : steps);
    if (square >= 0 && rowOf(square) <= LAST) board[square] = piece;
  }
  return board;
}

/** Finds the first of the best moves to commit at the given times. Gives nothing if he had better stand. */
export function planMove(scene: Scene, moveTimesMs: number[]): Square | undefined {
  if (!scene.pieces.some((piece) => worth(piece) > 0)) return undefined;
  const boards = moveTimesMs.map((atMs) => forecast(scene, atMs));
  const prizes = SQUARES.flatMap((square) => {
    const piece = boards.at(-1)?.[square];
    return piece && worth(piece) > 0 ? [{ piece, square }] : [];
  });
  /** A piece's id, once for each hit that the line of play has dealt it. */
  const hits: number[] = [];
  const hitsLeft = (piece: ScenePiece): number =>
    Math.ceil(piece.hp / scene.damage) - hits.reduce((count, id) => count + Number(id === piece.id), 0);

  function promise(from: Square): number {
    let best = 0;
    for (const { piece, square } of prizes) {
      if (hitsLeft(piece) > 0) best = Math.max(best, worth(piece) / (2 * (hopsBetween(from, square) || 2)));
    }
    return best;
  }

  function haul(from: Square, to: Square, depth: number): number {
    const piece = boards[depth]?.[to];
    if (piece?.kind === 'skull' || piece?.kind === 'ally' || piece?.kind === 'pony') return -SKULL_COST;
    const left = piece ? hitsLeft(piece) : 0;
    if (!piece || left <= 0) return PATIENCE * bestFrom(to, depth + 1);
    hits.push(piece.id);
    const later = bestFrom(left > 1 ? from : to, depth + 1);
    hits.pop();
    return worth(piece) * (left > 1 ? 0.8 : 1) + PATIENCE * later;
  }

  function bestFrom(from: Square, depth: number): number {
    if (depth === boards.length) return promise(from);
    let best = 0;
    for (const to of hopsFrom(from)) best = Math.max(best, haul(from, to, depth));
    return best;
  }

  const hauls = scene.legal.map(({ square }) => haul(scene.knight.square, square, 0));
  const best = Math.max(...hauls);
  const square = scene.legal[hauls.indexOf(best)]?.square;
  if (square === undefined || best <= 0) return undefined;
  return !boards[0]?.[square] && paysToStand(scene) ? undefined : square;
}

/** With an item that rewards being Still, he lets the pawns come while they are far off. */
function paysToStand({ items, pieces }: Scene): boolean {
  const isNear = pieces.some((piece) => worth(piece) > 0 && rowOf(piece.square) >= 3);
  return !isNear && items.some(({ id }) => ITEMS[id].tags.includes('still'));
}
