import { addPiece, freeSquares, isFree, lift, movePiece, pieceAt, piecesOn, removePiece } from '../board.ts';
import { emit, type Run, seen } from '../context.ts';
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

export function enterBoss(run: Run, id: BossId, square: Square, hp: number): Piece {
  const { state } = run;
  const piece = addPiece(run, 'pawn', square, { enemy: id, hp, veteran: true });
  state.boss = { id, square, turn: 0, next: rest(), cornered: false };
  if (!state.history.bossesMet.includes(id)) state.history.bossesMet.push(id);
  emit(run, { kind: 'spawn', piece: seen(piece) });
  return piece;
}

export function defeatBoss(state: State, id: BossId): void {
  state.boss = null;
  if (!state.history.bossesBeaten.includes(id)) state.history.bossesBeaten.push(id);
}

/** The boss makes the move that it announced. */
export function moveBoss(run: Run): void {
  const { boss } = run.state;
  const piece = boss && pieceAt(run.state, boss.square);
  if (!boss || !piece || boss.next.kind === 'rest') return;
  const { kind, squares } = boss.next;
  emit(run, { kind: 'boss', boss: boss.id, from: boss.square, move: boss.next, status: 'made' });
  if (kind === 'sweep') sweep(run, piece, squares);
  else if (kind === 'summon') summon(run, piece, squares);
  else if (kind === 'advance') advance(run, boss, piece, squares[0]);
  else goTo(run, boss, piece, squares[0]);
  boss.next = rest();
}

/** The boss announces its next move, once all else has moved. */
export function planBoss(run: Run): void {
  const { state } = run;
  const { boss } = state;
  if (!boss) return;
  const { rowBeats, plan } = BOSSES[boss.id];
  const beat = boss.turn++ % rowBeats;
  boss.next = beat === rowBeats - 1 ? planAdvance(state, boss) : plan(run, boss, beat);
  if (boss.next.kind !== 'rest')
    emit(run, { kind: 'boss', boss: boss.id, from: boss.square, move: boss.next, status: 'announced' });
}

function planAdvance(state: State, { id, square }: Boss): BossMove {
  if (rowOf(square) === LAST) return { kind: 'advance', squares: [] };
  const to = nearestFree(state, rowOf(square) + 1, BOSSES[id].entersAt ?? columnOf(square));
  return to === undefined ? rest() : { kind: 'advance', squares: [to] };
}

function goTo(run: Run, boss: Boss, piece: Piece, to: Square | undefined): void {
  if (to === undefined || !isFree(run.state, to)) return;
  movePiece(run, piece, to, 'hop');
  boss.square = to;
  boss.cornered = false;
}

/** Standing on its square does not keep a boss back: it takes the nearest free one. */
function advance(run: Run, boss: Boss, piece: Piece, to: Square | undefined): void {
  if (to !== undefined) {
    goTo(run, boss, piece, nearestFree(run.state, rowOf(to), columnOf(to)));
    return;
  }
  lift(run.state, piece);
  run.state.boss = null;
  emit(run, { kind: 'escape', piece: seen(piece) });
  endRun(run, 'boss', boss.id);
}

function sweep(run: Run, piece: Piece, squares: Square[]): void {
  for (const other of piecesOn(run.state, squares))
    if (other.item && other.kind !== 'drop') removePiece(run, other, 'destroyed');
  if (squares.includes(run.state.knight.square)) suffer(run, piece, 'sweep');
}

/** What she summons is worth nothing, so that keeping her alive does not pay. */
function summon(run: Run, { square: from }: Piece, squares: Square[]): void {
  for (const square of freeSquares(run.state, squares))
    emit(run, {
      kind: 'spawn',
      piece: seen(addPiece(run, 'pawn', square, { from, motion: 'hop', worth: 0 })),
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
