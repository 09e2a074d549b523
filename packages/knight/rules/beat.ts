import { allPieces, removePiece } from './board.ts';
import { moveBoss, planBoss } from './bosses/bosses.ts';
import { hearing } from './build.ts';
import { type Context, emit } from './context.ts';
import { tick } from './counters.ts';
import { advanceDirector, postponeSpawns } from './director.ts';
import { suffer } from './lives.ts';
import { marchPawns, marchSkulls } from './march.ts';
import type { Piece, State } from './state.ts';
import { growOlder, thaw } from './status.ts';

export function playBeat(ctx: Context): void {
  const { state } = ctx;
  const { beat } = state;
  beat.count++;
  beat.lastMs = state.timeMs;
  emit(ctx, { kind: 'beat', count: beat.count });
  if (beat.holdBeats > 0) beat.holdBeats--;
  else resolveBeat(ctx);
  beat.nextMs = state.timeMs + state.director.beatMs;
  state.knight.still = state.knight.strike === null;
}

function resolveBeat(ctx: Context): void {
  clearClaims(ctx.state);
  advanceDirector(ctx);

  callHook(ctx, 'onImpact');
  callHook(ctx, 'onPatrol');
  age(ctx, 'coin');
  ctx.state.coinBeats = Math.max(0, ctx.state.coinBeats - 1);

  growOlder(ctx);
  marchSkulls(ctx);

  callHook(ctx, 'onFreezeTime');
  thaw(ctx);

  const escaped = marchPawns(ctx);

  resolveEscapes(ctx, escaped);
  if (isHalted(ctx.state)) return;

  moveBoss(ctx);
  if (isHalted(ctx.state)) return;

  age(ctx, 'flame');
  age(ctx, 'trap');
  callHook(ctx, 'onSummonsAct');

  callBeatHooks(ctx);

  planBoss(ctx);
}

/** Stops the march, the spawns and the items for some beats. The knight may move. */
export function holdEverything(state: State, beats: number): void {
  state.beat.holdBeats = beats;
  postponeSpawns(state, beats * state.director.beatMs);
}

const isHalted = (state: State): boolean => state.phase === 'ended' || state.beat.holdBeats > 0;

function clearClaims(state: State): void {
  for (const piece of state.board) if (piece) piece.claimed = 0;
}

function callHook(ctx: Context, hook: 'onImpact' | 'onPatrol' | 'onFreezeTime' | 'onSummonsAct'): void {
  for (const self of hearing(ctx, hook)) self.item[hook](ctx, self);
}

function age(ctx: Context, kind: 'coin' | 'flame' | 'trap'): void {
  for (const piece of allPieces(ctx.state, kind)) {
    piece.left--;
    if (piece.left <= 0) removePiece(ctx, piece, 'expired');
  }
}

function resolveEscapes(ctx: Context, escaped: Piece[]): void {
  for (const pawn of escaped) {
    if (ctx.state.phase === 'ended') return;
    if (isHalted(ctx.state)) removePiece(ctx, pawn, 'swept');
    else suffer(ctx, pawn, 'escape');
  }
}

function callBeatHooks(ctx: Context): void {
  for (const self of ctx.build.beatHearers) {
    if (self.counter?.unit === 'beats') tick(ctx, self);
    self.item.onBeat?.(ctx, self);
  }
}
