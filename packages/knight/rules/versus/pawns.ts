import { below } from 'hoofbeat/rules';
import { entrance, hasPiece } from '../board.ts';
import type { Context } from '../context.ts';
import type { Cue } from '../cues.ts';
import { nextSpawnMs, RETRY_MS } from '../director.ts';
import { enter } from '../drops.ts';
import { columnOf, SIDE } from '../squares.ts';
import type { State } from '../state.ts';
import { WAVES } from '../waves.ts';
import type { Side } from './state.ts';
import { VERSUS } from './tuning.ts';

// The pawns that come beside a board's waves.

const sentHpAt = (timeMs: number): number => 1 + Math.floor((VERSUS.sentHpPerMinute * timeMs) / 60_000);

/** Counts a capture toward the next pawn, which comes down the column of the capture. Says whether one is sent. */
export function sendFor(capture: Cue & { kind: 'capture' }, from: Side, to: Side): boolean {
  const { combo, direct, piece, atMs } = capture;
  if (combo === 1) from.directCaptures = 0;
  if (!direct || ++from.directCaptures % VERSUS.capturesPerPawn !== 0) return false;
  if (to.board.ending) return false;
  to.incoming.push({
    column: columnOf(piece.square),
    hp: sentHpAt(atMs),
    arrivesMs: atMs + VERSUS.warningMs,
  });
  return true;
}

/** Brings on the sent pawns that are due. They wait for a free square, and while the march rests. */
export function receivePawns(ctx: Context, { incoming }: Side): void {
  const { state } = ctx;
  for (let pawn = incoming[0]; pawn && pawn.arrivesMs <= state.timeMs; pawn = incoming[0]) {
    const square = state.beat.holdBeats > 0 ? null : entrance(state, pawn.column);
    if (square === null) {
      pawn.arrivesMs = state.timeMs + RETRY_MS;
      return;
    }
    incoming.shift();
    enter(ctx, 'pawn', square, { hp: pawn.hp, worth: 0 });
  }
}

/** An empty board gets one more pawn. To hurry its waves, as a lone run does, would punish the better player. */
export function fillIfEmpty(board: State): void {
  const atMs = board.timeMs + WAVES.emptyMs;
  if (nextSpawnMs(board) <= atMs || board.beat.holdBeats > 0 || hasPiece(board, 'pawn')) return;
  board.director.spawns.unshift({ atMs, kind: 'pawn', hp: 1, column: below(board.luck, SIDE) });
}
