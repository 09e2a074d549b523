import { addPiece, freeSquares, isFree, lift, movePiece, pieceAt, piecesOn, removePiece } from '../board.ts';
import { type Context, emit, seen } from '../context.ts';
import type { BossId } from '../ids.ts';
import { endRun, suffer } from '../lives.ts';
import type { BossMove, SceneBoss } from '../scene.ts';
import { columnOf, LAST, rowOf, type Square } from '../squares.ts';
import type { Boss, Piece, State } from '../state.ts';
import { king } from './king.ts';
import { nearestFree, rest, type Tactics } from './moves.ts';
import { queen } from './queen.ts';
import { rook } from './rook.ts';

const BOSSES: Record<BossId, Tactics> = { rook, queen, king };

export function enterBoss(ctx: Context, id: BossId, square: Square, hp: number): Piece {
  const { state } = ctx;
  const piece = addPiece(ctx, 'pawn', square, { enemy: id, hp, veteran: true });
  state.boss = { id, square, turn: 0, next: rest(), cornered: false };
  if (!state.history.bossesMet.includes(id)) state.history.bossesMet.push(id);
  emit(ctx, { kind: 'spawn', piece: seen(piece) });
  return piece;
}

export function defeatBoss(state: State, id: BossId): void {
  state.boss = null;
  if (!state.history.bossesBeaten.includes(id)) state.history.bossesBeaten.push(id);
}

/** The boss makes the move that it announced. */
export function moveBoss(ctx: Context): void {
  const { boss } = ctx.state;
  const piece = boss && pieceAt(ctx.state, boss.square);
  if (!boss || !piece || boss.next.kind === 'rest') return;
  const { kind, squares } = boss.next;
  emit(ctx, { kind: 'boss', boss: boss.id, from: boss.square, move: boss.next, status: 'made' });
  if (kind === 'sweep') sweep(ctx, piece, squares);
  else if (kind === 'summon') summon(ctx, piece, squares);
  else if (kind === 'advance') advance(ctx, boss, piece, squares[0]);
  else goTo(ctx, boss, piece, squares[0]);
  boss.next = rest();
}

/** The boss announces its next move, once all else has moved. */
export function planBoss(ctx: Context): void {
  const { state } = ctx;
  const { boss } = state;
  if (!boss) return;
  const { rowBeats, plan } = BOSSES[boss.id];
  const beat = boss.turn++ % rowBeats;
  boss.next = beat === rowBeats - 1 ? planAdvance(state, boss) : plan(ctx, boss, beat);
  if (boss.next.kind !== 'rest')
    emit(ctx, { kind: 'boss', boss: boss.id, from: boss.square, move: boss.next, status: 'announced' });
}

function planAdvance(state: State, { id, square }: Boss): BossMove {
  if (rowOf(square) === LAST) return { kind: 'advance', squares: [] };
  const to = nearestFree(state, rowOf(square) + 1, BOSSES[id].entersAt ?? columnOf(square));
  return to === undefined ? rest() : { kind: 'advance', squares: [to] };
}

function goTo(ctx: Context, boss: Boss, piece: Piece, to: Square | undefined): void {
  if (to === undefined || !isFree(ctx.state, to)) return;
  movePiece(ctx, piece, to, 'hop');
  boss.square = to;
  boss.cornered = false;
}

/** Standing on its square does not keep a boss back: it takes the nearest free one. */
function advance(ctx: Context, boss: Boss, piece: Piece, to: Square | undefined): void {
  if (to !== undefined) {
    goTo(ctx, boss, piece, nearestFree(ctx.state, rowOf(to), columnOf(to)));
    return;
  }
  lift(ctx.state, piece);
  ctx.state.boss = null;
  emit(ctx, { kind: 'escape', piece: seen(piece) });
  endRun(ctx, 'boss', boss.id);
}

function sweep(ctx: Context, piece: Piece, squares: Square[]): void {
  for (const other of piecesOn(ctx.state, squares))
    if (other.item && other.kind !== 'drop') removePiece(ctx, other, 'destroyed');
  if (squares.includes(ctx.state.knight.square)) suffer(ctx, piece, 'sweep');
}

/** What she summons is worth nothing, so that keeping her alive does not pay. */
function summon(ctx: Context, { square: from }: Piece, squares: Square[]): void {
  for (const square of freeSquares(ctx.state, squares))
    emit(ctx, {
      kind: 'spawn',
      piece: seen(addPiece(ctx, 'pawn', square, { from, motion: 'hop', worth: 0 })),
    });
}

export function observeBoss(state: State): SceneBoss | null {
  const { boss } = state;
  const piece = boss && pieceAt(state, boss.square);
  if (!boss || !piece) return null;
  const { id, square, turn, next, cornered } = boss;
  const { rowBeats } = BOSSES[id];
  const untilAdvance = next.kind === 'advance' ? 1 : rowBeats - (turn % rowBeats) + 1;
  const beatsLeft = untilAdvance + (LAST - rowOf(square)) * rowBeats;
  return { id, square, hp: piece.hp, maxHp: piece.maxHp, next, cornered, beatsLeft };
}
