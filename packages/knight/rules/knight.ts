import { allPieces, isOnBoard, lift, movePiece, pieceAt, piecesOn, removePiece, squaresOf } from './board.ts';
import { hearing } from './build.ts';
import { type Context, creditStat, emit, seen } from './context.ts';
import { damageOf, type Hit, isBlocked, kills } from './damage.ts';
import { attack, capture } from './hits.ts';
import { legalSquares } from './legal.ts';
import { suffer } from './lives.ts';
import { collect, itemsFetchDrops } from './pickup.ts';
import type { Form, KnightMotion } from './scene.ts';
import { direction, type Square, squareAt } from './squares.ts';
import type { Knight, Piece, State, Strike } from './state.ts';
import { stun } from './status.ts';
import { pickPawn } from './targets.ts';
import { trampled } from './terms.ts';
import { TUNING } from './tuning.ts';

export function standingKnight(square: Square = squareAt(3, 7)): Knight {
  return {
    square,
    from: square,
    to: square,
    leftMs: 0,
    landsMs: 0,
    motion: 'hop',
    airborne: false,
    held: null,
    strike: null,
    chainHops: null,
    form: 'knight',
    formMovesLeft: 0,
    still: true,
  };
}

export function takeForm(ctx: Context, form: Form): void {
  const { knight } = ctx.state;
  knight.form = form;
  knight.formMovesLeft = form === 'knight' ? 0 : TUNING.formMoves;
  emit(ctx, { kind: 'form', form });
}

/** Plays the player's move to a legal square. */
export function move(ctx: Context, to: Square): void {
  const { knight } = ctx.state;
  knight.still = false;
  if (knight.form !== 'knight' && --knight.formMovesLeft === 0) takeForm(ctx, 'knight');
  grantGrace(ctx, to);
  const pawn = pieceAt(ctx.state, to, 'pawn');
  if (pawn && !canKill(ctx, pawn)) beginStrike(ctx, pawn);
  else hop(ctx, to, 'hop');
}

/** Whether a move from where he stands would capture a pawn. */
export const canKill = (ctx: Context, pawn: Piece): boolean =>
  kills(ctx, knightHit(ctx.state.knight.square, pawn));

export const hitsShield = (ctx: Context, pawn: Piece): boolean =>
  isBlocked(ctx, knightHit(ctx.state.knight.square, pawn));

/** The lowest pawn a move away that he can kill. */
export function pickPrey(ctx: Context): Piece | null {
  const legal = legalSquares(ctx.state);
  return pickPawn(ctx.state, (pawn) => legal.includes(pawn.square) && canKill(ctx, pawn));
}

/** A move resolves as he takes off, and shows as he lands. */
export function hop(ctx: Context, to: Square, motion: 'hop' | 'chain'): void {
  const from = ctx.state.knight.square;
  const pawn = pieceAt(ctx.state, to, 'pawn');
  fly(ctx, from, to, motion);
  occupy(ctx, from, to, pawn ? resolveDamage(ctx, knightHit(from, pawn)) : 0);
}

/** His flight is over: he bounces on, takes a skull's blow, or goes on with his chain. */
export function touchDown(ctx: Context): void {
  const { state } = ctx;
  const { knight } = state;
  knight.airborne = false;
  if (knight.strike) continueStrike(ctx, knight.strike);
  if (knight.airborne) return;
  const skull = pieceAt(state, knight.square, 'skull');
  if (skull) {
    lift(state, skull);
    suffer(ctx, skull, 'skull');
  }
  if (knight.chainHops !== null && state.phase === 'playing') continueChain(ctx, knight.chainHops);
}

export function playHeld(ctx: Context): void {
  const { knight } = ctx.state;
  const square = knight.held;
  if (square === null || knight.airborne) return;
  knight.held = null;
  if (legalSquares(ctx.state).includes(square)) move(ctx, square);
  else emit(ctx, { kind: 'fizzle', square });
}

function knightHit(from: Square, pawn: Piece, strike = false): Hit {
  return { pawn, toward: direction(from, pawn.square), strike };
}

/** Works out the damage of a hit that he really makes. */
function resolveDamage(ctx: Context, hit: Hit): number {
  const damage = damageOf(ctx, hit, 'credit');
  for (const self of hearing(ctx, 'onKnightHit')) self.item.onKnightHit(ctx, self);
  return damage;
}

function fly(ctx: Context, from: Square, to: Square, motion: KnightMotion): void {
  const { knight, timeMs } = ctx.state;
  const landsMs = timeMs + (motion === 'chain' ? TUNING.chainHopMs : TUNING.hopMs);
  Object.assign(knight, { from, to, leftMs: timeMs, landsMs, motion, airborne: true });
  emit(ctx, { kind: 'hop', from, to, motion, landsMs });
  ctx.showMs = landsMs;
}

/** Just after a beat, a move to the square that a pawn has left brings that pawn back. */
function grantGrace(ctx: Context, square: Square): void {
  const { state } = ctx;
  const pawn = state.board.find(
    (piece) => piece?.kind === 'pawn' && piece.from === square && hasJustStepped(state, piece),
  );
  if (!pawn || pieceAt(state, square)) return;
  movePiece(ctx, pawn, square, 'pull');
  emit(ctx, { kind: 'status', piece: seen(pawn), status: 'pulled' });
}

const hasJustStepped = (state: State, pawn: Piece): boolean =>
  pawn.motion === 'step' && state.timeMs - pawn.movedMs <= TUNING.graceMs;

/** He takes a square and what is on it. A pawn there dies of `damage`; a skull waits for him to touch down. */
function occupy(ctx: Context, from: Square | null, to: Square, damage: number): void {
  const { knight } = ctx.state;
  const piece = pieceAt(ctx.state, to);
  knight.square = to;
  knight.strike = null;
  const arrival = { from, to, met: piece?.kind ?? null };
  for (const self of hearing(ctx, 'onArrive')) self.item.onArrive(ctx, self, arrival);
  if (piece?.kind === 'pawn') {
    knight.chainHops ??= 0;
    capture(ctx, piece, null, damage, true);
  }
  if (piece?.kind === 'drop') collect(ctx, piece, null);
  if (piece?.kind === 'coin') removePiece(ctx, piece, 'collected');
  if (piece?.kind === 'flame' || piece?.kind === 'trap') removePiece(ctx, piece, 'expired');
  if (from === null) return;
  trample(ctx, from, to);
  for (const self of hearing(ctx, 'onLeap')) self.item.onLeap(ctx, self, from, to, arrival.met);
}

function trample(ctx: Context, from: Square, to: Square): void {
  const pawns = piecesOn(ctx.state, trampled(ctx.state.terms.tramples, from, to), 'pawn');
  if (pawns.length > 0) emit(ctx, { kind: 'trample', from: to, targets: squaresOf(pawns) });
  for (const pawn of pawns) attack(ctx, pawn, null);
}

function continueChain(ctx: Context, hops: number): void {
  const { state } = ctx;
  const target = hops < ctx.build.stats.chain ? (pickPrey(ctx) ?? dropInReach(state)) : undefined;
  if (target) {
    state.knight.chainHops = hops + 1;
    creditStat(ctx, 'chain', hops + 1, [target.square]);
    hop(ctx, target.square, 'chain');
    return;
  }
  state.knight.chainHops = null;
  for (const self of hearing(ctx, 'afterChain')) self.item.afterChain(ctx, self);
}

const dropInReach = (state: State): Piece | undefined =>
  itemsFetchDrops(state)
    ? allPieces(state, 'drop').find((drop) => legalSquares(state).includes(drop.square))
    : undefined;

function beginStrike(ctx: Context, pawn: Piece): void {
  const { knight } = ctx.state;
  fly(ctx, knight.square, pawn.square, 'strike');
  // Worked out before the Stun, which must not count as one that the pawn had already.
  const damage = resolveDamage(ctx, knightHit(knight.square, pawn, true));
  knight.strike = { square: pawn.square, pawnId: pawn.id, damage, hits: 0 };
  stunStruck(ctx, pawn);
}

function stunStruck(ctx: Context, pawn: Piece): void {
  const { strikeStun } = ctx.build.stats;
  creditStat(ctx, 'strikeStun', strikeStun, [pawn.square]);
  stun(ctx, pawn, TUNING.strikeStunBeats + strikeStun, null);
}

/** He reaches one end of a Strike: he lands there if he can, and else hits and bounces to the other end. */
function continueStrike(ctx: Context, strike: Strike): void {
  const { state } = ctx;
  const { from, to } = state.knight;
  const pawn = pieceAt(state, to, 'pawn');
  if (!pawn) {
    occupy(ctx, null, to, 0);
    return;
  }
  const hit = knightHit(from, pawn);
  const foreseen = strike.hits === 0 && pawn.id === strike.pawnId;
  const damage = foreseen ? strike.damage : resolveDamage(ctx, hit);
  if (damage >= pawn.hp) {
    occupy(ctx, null, to, damage);
    return;
  }
  strike.hits++;
  pawn.hp -= damage;
  if (damage === 0) emit(ctx, { kind: 'blocked', piece: seen(pawn) });
  else emit(ctx, { kind: 'hit', piece: seen(pawn), damage, strike: true });
  if (!foreseen) stunStruck(ctx, pawn);
  for (const self of hearing(ctx, 'onStrike')) self.item.onStrike(ctx, self, hit);
  if (isOnBoard(state, pawn) || pieceAt(state, to)) fly(ctx, to, from, 'bounce');
  else occupy(ctx, null, to, 0);
}
