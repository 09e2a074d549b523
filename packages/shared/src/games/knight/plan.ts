import type { Scene, ScenePiece } from './scene.ts';
import { cheapest, hopsBetween, hopsFrom, LAST, rowOf, SIDE, SQUARES, type Square } from './squares.ts';

/** What a later move is worth beside the same one made now. */
const PATIENCE = 0.6;
/** What a Strike is worth beside a capture. */
const STRIKE_SHARE = 0.8;

export interface Foresight {
  /** The mean time from one commit to the next. */
  gapMs: number;
  /** The time from choosing a square to committing it, in which it sees nothing new. */
  reactMs: number;
  movesAhead: number;
}

/** The pieces by square, as they should stand at some time to come. */
type Forecast = (ScenePiece | undefined)[];

function worth({ kind, square, golden }: ScenePiece): number {
  const urgency = (rowOf(square) + 2) * (rowOf(square) + 2);
  if (kind === 'pawn') return 10 + urgency / 2 + (golden ? 10 : 0);
  if (kind === 'drop') return 25 + urgency / 2;
  return kind === 'coin' ? 15 : 0;
}

function forecast({ pieces, beat }: Scene, beats: number): Forecast {
  const steps = Math.max(0, beats - beat.holdBeats);
  const board: Forecast = SQUARES.map(() => undefined);
  for (const piece of pieces) {
    const stride = piece.next === null ? SIDE : piece.next - piece.square;
    const square = piece.square + stride * (piece.slow ? Math.min(1, steps) : steps);
    if (square >= 0 && rowOf(square) <= LAST) board[square] = piece;
  }
  return board;
}

/** The first move of the best line that it can see, or nothing if he had better stand for now. */
export function planMove(scene: Scene, { gapMs, reactMs, movesAhead }: Foresight): Square | undefined {
  if (!scene.pieces.some((piece) => worth(piece) > 0)) return undefined;
  const { lastMs, nextMs } = scene.beat;
  const beatsBy = (atMs: number): number => Math.floor((atMs - lastMs) / (nextMs - lastMs));
  const nextBeatMs = (atMs: number): number => lastMs + (beatsBy(atMs) + 1) * (nextMs - lastMs);
  const boards: Forecast[] = [];
  const boardAt = (atMs: number): Forecast => {
    boards[beatsBy(atMs)] ??= forecast(scene, beatsBy(atMs));
    return boards[beatsBy(atMs)] ?? [];
  };
  /** A piece's id, once for each hit that the line has dealt it. */
  const hits: number[] = [];
  const hitsLeft = (piece: ScenePiece): number =>
    Math.ceil(piece.hp / scene.damage) - hits.reduce((count, id) => count + Number(id === piece.id), 0);

  /** Where a line ends, it is good to be near something. */
  function promise(from: Square, atMs: number): number {
    let best = 0;
    for (const piece of scene.pieces) {
      const square = piece.square + (piece.next === piece.square ? 0 : SIDE * beatsBy(atMs));
      if (rowOf(square) > LAST || hitsLeft(piece) <= 0) continue;
      best = Math.max(best, worth(piece) / (1 + (hopsBetween(from, square) || 2)));
    }
    return best;
  }

  function haul(from: Square, to: Square, atMs: number, movesLeft: number): number {
    const piece = boardAt(atMs)[to];
    if (piece?.kind === 'skull' || piece?.kind === 'ally' || piece?.kind === 'pony') return -1;
    const left = piece ? hitsLeft(piece) : 0;
    if (!piece || left <= 0) return PATIENCE * bestHaul(to, atMs + gapMs, movesLeft - 1);
    hits.push(piece.id);
    const later = bestHaul(left > 1 ? from : to, atMs + gapMs, movesLeft - 1);
    hits.pop();
    return worth(piece) * (left > 1 ? STRIKE_SHARE : 1) + PATIENCE * later;
  }

  function bestHaul(from: Square, atMs: number, movesLeft: number): number {
    if (movesLeft === 0) return promise(from, atMs);
    let best = afterWaiting(from, hopsFrom(from), atMs, movesLeft);
    for (const to of hopsFrom(from)) best = Math.max(best, haul(from, to, atMs, movesLeft));
    return best;
  }

  /** Knight and pawn both change colour with each move, so some pawns can only be had by waiting for a beat. */
  function afterWaiting(from: Square, choices: readonly Square[], atMs: number, movesLeft: number): number {
    const laterMs = nextBeatMs(atMs);
    let best = 0;
    for (const to of choices)
      if (boardAt(laterMs)[to]) best = Math.max(best, haul(from, to, laterMs, movesLeft));
    return (best * gapMs) / (gapMs + (laterMs - atMs) / 2);
  }

  const [home, commitMs] = [scene.knight.square, scene.timeMs + reactMs];
  const legal = scene.legal.map(({ square }) => square);
  const square = cheapest(legal, (to) => -haul(home, to, commitMs, movesAhead));
  if (square === undefined) return undefined;
  if (haul(home, square, commitMs, movesAhead) <= afterWaiting(home, legal, commitMs, movesAhead))
    return undefined;
  return square;
}
