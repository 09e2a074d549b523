import { type Context, emit, seen } from './context.ts';
import type { Departure } from './cues.ts';
import type { ItemId } from './item-ids.ts';
import type { PieceKind, PieceMotion } from './scene.ts';
import { LOWEST_FIRST, SIDE, SQUARES, type Square } from './squares.ts';
import type { Piece, State } from './state.ts';

export function pieceAt(state: State, square: Square | null, kind?: PieceKind): Piece | null {
  const piece = square === null ? null : state.board[square];
  return piece && (kind === undefined || piece.kind === kind) ? piece : null;
}

/** The pieces on some squares, in the order of those squares. */
export function piecesOn(state: State, squares: readonly Square[], kind?: PieceKind): Piece[] {
  const pieces: Piece[] = [];
  for (const square of squares) {
    const piece = state.board[square];
    if (piece && (kind === undefined || piece.kind === kind)) pieces.push(piece);
  }
  return pieces;
}

/** Lowest first. */
export const allPieces = (state: State, kind?: PieceKind): Piece[] => piecesOn(state, LOWEST_FIRST, kind);

export function lowest({ board }: State, kind: PieceKind): Piece | null {
  for (const square of LOWEST_FIRST) if (board[square]?.kind === kind) return board[square];
  return null;
}

export const hasPiece = ({ board }: State, kind: PieceKind): boolean =>
  board.some((piece) => piece?.kind === kind);

export const squaresOf = (pieces: Piece[]): Square[] => pieces.map((piece) => piece.square);
export const isOnBoard = (state: State, piece: Piece): boolean => state.board[piece.square] === piece;

export const knightHolds = ({ knight }: State, square: Square): boolean =>
  knight.strike === null && knight.square === square;

/** His square, or either end of his Strike. Allies and summons keep out, so that he can always land. */
export const isReserved = ({ knight }: State, square: Square): boolean =>
  knight.square === square || knight.strike?.square === square;

export const isFree = (state: State, square: Square): boolean =>
  state.board[square] === null && !isReserved(state, square);

export const freeSquares = (state: State, among: readonly Square[] = SQUARES): Square[] =>
  among.filter((square) => isFree(state, square));

/** The top row's square in that column or, if it is taken, the next free one to the right, wrapping round. */
export function entrance(state: State, column: number): Square | null {
  for (let tries = 0; tries < SIDE; tries++) {
    const square = (column + tries) % SIDE;
    if (isFree(state, square)) return square;
  }
  return null;
}

export function addPiece(ctx: Context, kind: PieceKind, square: Square, traits: Partial<Piece> = {}): Piece {
  const { state } = ctx;
  const hp = traits.hp ?? 1;
  const piece: Piece = {
    id: state.nextId++,
    kind,
    enemy: kind === 'pawn' ? 'pawn' : null,
    heading: 0,
    square,
    from: square,
    movedMs: ctx.showMs,
    motion: 'spawn',
    hp,
    maxHp: hp,
    golden: false,
    veteran: false,
    slow: false,
    casing: null,
    stunBeats: 0,
    item: null,
    left: 0,
    age: 0,
    worth: traits.maxHp ?? hp,
    frozenBeats: 0,
    resting: false,
    claimed: 0,
    marks: [],
  };
  state.board[square] = Object.assign(piece, traits);
  return piece;
}

/** Adds a piece that an item makes. */
export function spawnForItem(ctx: Context, item: ItemId, kind: PieceKind, square: Square, left = 0): void {
  emit(ctx, { kind: 'spawn', piece: seen(addPiece(ctx, kind, square, { item, left })) }, item);
}

export function movePiece(ctx: Context, piece: Piece, to: Square, motion: PieceMotion): void {
  lift(ctx.state, piece);
  ctx.state.board[to] = piece;
  piece.from = piece.square;
  piece.square = to;
  piece.movedMs = ctx.showMs;
  piece.motion = motion;
}

/** Takes a piece off the board without a word. */
export function lift(state: State, piece: Piece): void {
  if (isOnBoard(state, piece)) state.board[piece.square] = null;
}

export function removePiece(ctx: Context, piece: Piece, why: Departure, item: ItemId | null = null): void {
  lift(ctx.state, piece);
  emit(ctx, { kind: 'gone', piece: seen(piece), why }, item);
}
