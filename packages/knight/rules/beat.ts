import { allPieces, removePiece } from './board.ts';
import { moveBoss, planBoss } from './bosses/bosses.ts';
import { hearing } from './build.ts';
import { emit, type Run } from './context.ts';
import { tick } from './counters.ts';
import { advanceDirector, postponeSpawns } from './director.ts';
import { suffer } from './lives.ts';
import { marchPawns, marchSkulls } from './march.ts';
import type { Piece, State } from './state.ts';
import { growOlder, thaw } from './status.ts';

export function playBeat(run: Run): void {
  const { state } = run;
  const { beat } = state;
  beat.count++;
  beat.lastMs = state.timeMs;
  emit(run, { kind: 'beat', count: beat.count });
  if (beat.holdBeats > 0) beat.holdBeats--;
  else playStages(run);
  beat.nextMs = state.timeMs + state.director.beatMs;
  state.knight.still = state.knight.strike === null;
}

function playStages(run: Run): void {
  clearClaims(run.state);
  advanceDirector(run);

  announce(run, 'onImpact');
  announce(run, 'onPatrol');
  age(run, 'coin');
  run.state.coinBeats = Math.max(0, run.state.coinBeats - 1);

  growOlder(run);
  marchSkulls(run);

  announce(run, 'onFreezeTime');
  thaw(run);

  const escaped = marchPawns(run);

  resolveEscapes(run, escaped);
  if (isHalted(run.state)) return;

  moveBoss(run);
  if (isHalted(run.state)) return;

  age(run, 'flame');
  age(run, 'trap');
  announce(run, 'onSummonsAct');

  letItemsHear(run);

  planBoss(run);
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

function announce(run: Run, stage: 'onImpact' | 'onPatrol' | 'onFreezeTime' | 'onSummonsAct'): void {
  for (const self of hearing(run, stage)) self.item[stage](run, self);
}

function age(run: Run, kind: 'coin' | 'flame' | 'trap'): void {
  for (const piece of allPieces(run.state, kind)) {
    piece.left--;
    if (piece.left <= 0) removePiece(run, piece, 'expired');
  }
}

function resolveEscapes(run: Run, escaped: Piece[]): void {
  for (const pawn of escaped) {
    if (run.state.phase === 'ended') return;
    if (isHalted(run.state)) removePiece(run, pawn, 'swept');
    else suffer(run, pawn, 'escape');
  }
}

function letItemsHear(run: Run): void {
  for (const self of run.build.beatHearers) {
    if (self.counter?.unit === 'beats') tick(run, self);
    self.item.onBeat?.(run, self);
  }
}
