import { allPieces, isOnBoard, lift, movePiece, pieceAt, piecesOn, removePiece, squaresOf } from './board.ts';
import { hearing } from './build.ts';
import { creditStat, emit, type Run, seen } from './context.ts';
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

export function takeForm(run: Run, form: Form): void {
  const { knight } = run.state;
  knight.form = form;
  knight.formMovesLeft = form === 'knight' ? 0 : TUNING.formMoves;
  emit(run, { kind: 'form', form });
}

/** Plays the player's move to a legal square. */
export function move(run: Run, to: Square): void {
  const { knight } = run.state;
  knight.still = false;
  if (knight.form !== 'knight' && --knight.formMovesLeft === 0) takeForm(run, 'knight');
  grantGrace(run, to);
  const pawn = pieceAt(run.state, to, 'pawn');
  if (pawn && !canKill(run, pawn)) beginStrike(run, pawn);
  else hop(run, to, 'hop');
}

/** Whether a move from where he stands would capture a pawn. */
export const canKill = (run: Run, pawn: Piece): boolean =>
  kills(run, knightHit(run.state.knight.square, pawn));

export const hitsShield = (run: Run, pawn: Piece): boolean =>
  isBlocked(run, knightHit(run.state.knight.square, pawn));

/** The lowest pawn a move away that he can kill. */
export function pickPrey(run: Run): Piece | null {
  const legal = legalSquares(run.state);
  return pickPawn(run.state, (pawn) => legal.includes(pawn.square) && canKill(run, pawn));
}

/** A move resolves as he takes off, and shows as he lands. */
export function hop(run: Run, to: Square, motion: 'hop' | 'chain'): void {
  const from = run.state.knight.square;
  const pawn = pieceAt(run.state, to, 'pawn');
  fly(run, from, to, motion);
  occupy(run, from, to, pawn ? commitTo(run, knightHit(from, pawn)) : 0);
}

/** His flight is over: he bounces on, takes a skull's blow, or goes on with his chain. */
export function touchDown(run: Run): void {
  const { state } = run;
  const { knight } = state;
  knight.airborne = false;
  if (knight.strike) continueStrike(run, knight.strike);
  if (knight.airborne) return;
  const skull = pieceAt(state, knight.square, 'skull');
  if (skull) {
    lift(state, skull);
    suffer(run, skull, 'skull');
  }
  if (knight.chainHops !== null && state.phase === 'playing') continueChain(run, knight.chainHops);
}

export function playHeld(run: Run): void {
  const { knight } = run.state;
  const square = knight.held;
  if (square === null || knight.airborne) return;
  knight.held = null;
  if (legalSquares(run.state).includes(square)) move(run, square);
  else emit(run, { kind: 'fizzle', square });
}

function knightHit(from: Square, pawn: Piece, strike = false): Hit {
  return { pawn, toward: direction(from, pawn.square), strike };
}

/** Works out the damage of a hit that he really makes. */
function commitTo(run: Run, hit: Hit): number {
  const damage = damageOf(run, hit, 'credit');
  for (const self of hearing(run, 'onKnightHit')) self.item.onKnightHit(run, self);
  return damage;
}

function fly(run: Run, from: Square, to: Square, motion: KnightMotion): void {
  const { knight, timeMs } = run.state;
  const landsMs = timeMs + (motion === 'chain' ? TUNING.chainHopMs : TUNING.hopMs);
  Object.assign(knight, { from, to, leftMs: timeMs, landsMs, motion, airborne: true });
  emit(run, { kind: 'hop', from, to, motion, landsMs });
  run.showMs = landsMs;
}

/** Just after a beat, a move to the square that a pawn has left brings that pawn back. */
function grantGrace(run: Run, square: Square): void {
  const { state } = run;
  const pawn = state.board.find(
    (piece) => piece?.kind === 'pawn' && piece.from === square && hasJustStepped(state, piece),
  );
  if (!pawn || pieceAt(state, square)) return;
  movePiece(run, pawn, square, 'pull');
  emit(run, { kind: 'status', piece: seen(pawn), status: 'pulled' });
}

const hasJustStepped = (state: State, pawn: Piece): boolean =>
  pawn.motion === 'step' && state.timeMs - pawn.movedMs <= TUNING.graceMs;

/** He takes a square and what is on it. A pawn there dies of `damage`; a skull waits for him to touch down. */
function occupy(run: Run, from: Square | null, to: Square, damage: number): void {
  const { knight } = run.state;
  const piece = pieceAt(run.state, to);
  knight.square = to;
  knight.strike = null;
  const arrival = { from, to, met: piece?.kind ?? null };
  for (const self of hearing(run, 'onArrive')) self.item.onArrive(run, self, arrival);
  if (piece?.kind === 'pawn') {
    knight.chainHops ??= 0;
    capture(run, piece, null, damage, true);
  }
  if (piece?.kind === 'drop') collect(run, piece, null);
  if (piece?.kind === 'coin') removePiece(run, piece, 'collected');
  if (piece?.kind === 'flame' || piece?.kind === 'trap') removePiece(run, piece, 'expired');
  if (from === null) return;
  trample(run, from, to);
  for (const self of hearing(run, 'onLeap')) self.item.onLeap(run, self, from, to, arrival.met);
}

function trample(run: Run, from: Square, to: Square): void {
  const pawns = piecesOn(run.state, trampled(run.state.terms.tramples, from, to), 'pawn');
  if (pawns.length > 0) emit(run, { kind: 'trample', from: to, targets: squaresOf(pawns) });
  for (const pawn of pawns) attack(run, pawn, null);
}

function continueChain(run: Run, hops: number): void {
  const { state } = run;
  const target = hops < run.build.stats.chain ? (pickPrey(run) ?? dropInReach(state)) : undefined;
  if (target) {
    state.knight.chainHops = hops + 1;
    creditStat(run, 'chain', hops + 1, [target.square]);
    hop(run, target.square, 'chain');
    return;
  }
  state.knight.chainHops = null;
  for (const self of hearing(run, 'afterChain')) self.item.afterChain(run, self);
}

const dropInReach = (state: State): Piece | undefined =>
  itemsFetchDrops(state)
    ? allPieces(state, 'drop').find((drop) => legalSquares(state).includes(drop.square))
    : undefined;

function beginStrike(run: Run, pawn: Piece): void {
  const { knight } = run.state;
  fly(run, knight.square, pawn.square, 'strike');
  // Worked out before the Stun, which must not count as one that the pawn had already.
  const damage = commitTo(run, knightHit(knight.square, pawn, true));
  knight.strike = { square: pawn.square, pawnId: pawn.id, damage, hits: 0 };
  stunStruck(run, pawn);
}

function stunStruck(run: Run, pawn: Piece): void {
  const { strikeStun } = run.build.stats;
  creditStat(run, 'strikeStun', strikeStun, [pawn.square]);
  stun(run, pawn, TUNING.strikeStunBeats + strikeStun, null);
}

/** He reaches one end of a Strike: he lands there if he can, and else hits and bounces to the other end. */
function continueStrike(run: Run, strike: Strike): void {
  const { state } = run;
  const { from, to } = state.knight;
  const pawn = pieceAt(state, to, 'pawn');
  if (!pawn) {
    occupy(run, null, to, 0);
    return;
  }
  const hit = knightHit(from, pawn);
  const foreseen = strike.hits === 0 && pawn.id === strike.pawnId;
  const damage = foreseen ? strike.damage : commitTo(run, hit);
  if (damage >= pawn.hp) {
    occupy(run, null, to, damage);
    return;
  }
  strike.hits++;
  pawn.hp -= damage;
  if (damage === 0) emit(run, { kind: 'blocked', piece: seen(pawn) });
  else emit(run, { kind: 'hit', piece: seen(pawn), damage, strike: true });
  if (!foreseen) stunStruck(run, pawn);
  for (const self of hearing(run, 'onStrike')) self.item.onStrike(run, self, hit);
  if (isOnBoard(state, pawn) || pieceAt(state, to)) fly(run, to, from, 'bounce');
  else occupy(run, null, to, 0);
}
