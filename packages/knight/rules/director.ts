import { fork } from 'hoofbeat/rules';
import { entrance, hasPiece } from './board.ts';
import { enterBoss } from './bosses/bosses.ts';
import { hearing } from './build.ts';
import { rollStageWave } from './campaign/plan.ts';
import { type Context, emit } from './context.ts';
import { enter } from './drops.ts';
import { firstHeading } from './enemies/enemies.ts';
import { isBoss } from './ids.ts';
import type { Square } from './squares.ts';
import type { Spawn, State } from './state.ts';
import { beatPercentAt } from './versus/tuning.ts';
import { kindOf, rollWave, startingAge, tripletOf, WAVES } from './waves.ts';

/** A spawn that finds the top row full tries again after this long. */
export const RETRY_MS = 200;

export const stageOf = (state: State): number => tripletOf(state.director.chunk) + 1;

/** In the campaign, whether all of the stage has come on. */
export const hasStoppedSpawning = ({ campaign, director }: State): boolean =>
  campaign !== null && director.spawns.length === 0 && kindOf(director.chunk) === 'spike';

export const tanksAreNear = ({ state }: Context): boolean =>
  state.campaign !== null || state.director.chunk >= WAVES.firstTankChunk - 1;
export const skullsAreNear = ({ state }: Context): boolean =>
  state.director.chunk >= WAVES.firstSkullChunk - 1;

/** Rolls the next chunk and spreads its spawns evenly over its time, after `quietBeats` without any. */
export function beginChunk(ctx: Context, quietBeats = 0): void {
  const { state } = ctx;
  const chunk = state.director.chunk + 1;
  const random = fork(state.deal);
  const { lengthBeats, beatMs, spawns } = state.campaign
    ? rollStageWave(random, state.terms, chunk)
    : rollWave(random, chunk, state.mode === 'versus' ? beatPercentAt(chunk) : 100);
  const firstMs = state.timeMs + quietBeats * beatMs + WAVES.firstSpawnMs;
  const gapMs = Math.floor((state.timeMs + lengthBeats * beatMs - firstMs) / spawns.length);
  const timed = spawns.map(({ kind, hp, column }, index) => ({
    atMs: firstMs + index * gapMs,
    kind,
    hp,
    column,
  }));
  state.director = { chunk, beat: 0, lengthBeats, beatMs, spawns: timed, hurriedMs: 0 };
  emit(ctx, { kind: 'chunk', number: chunk, chunk: kindOf(chunk) });
  for (const self of hearing(ctx, 'onChunk')) self.item.onChunk(ctx, self, kindOf(chunk));
}

/** How far the chunk has come, with the beats that an empty board skipped. */
export const chunkBeat = ({ director }: State): number =>
  director.beat + Math.floor(director.hurriedMs / director.beatMs);

export function advanceDirector(ctx: Context): void {
  const { state } = ctx;
  const { director } = state;
  director.beat++;
  const isSpike = kindOf(director.chunk) === 'spike';
  // The campaign leaves out no spawn, and its spike ends with the stage.
  if (state.campaign && (isSpike || director.spawns.length > 0)) return;
  if (chunkBeat(state) >= director.lengthBeats) beginChunk(ctx, isSpike ? WAVES.restBeats : 0);
}

/** While no pawn is on the board, the rest of the chunk comes sooner. In `versus` the boards keep in step instead. */
export function hurryIfEmpty(state: State): void {
  const { director, timeMs } = state;
  const earlierMs = (director.spawns[0]?.atMs ?? 0) - timeMs - WAVES.emptyMs;
  if (earlierMs <= 0 || state.mode === 'versus' || state.beat.holdBeats > 0 || hasPiece(state, 'pawn'))
    return;
  postponeSpawns(state, -earlierMs);
  director.hurriedMs += earlierMs;
}

export function nextSpawnMs({ director, timeMs }: State): number {
  return Math.max(timeMs, director.spawns[0]?.atMs ?? Infinity);
}

export function playSpawn(ctx: Context): void {
  const { state } = ctx;
  const [spawn] = state.director.spawns;
  if (!spawn) return;
  const square = entrance(state, spawn.column);
  if (square === null) {
    spawn.atMs = state.timeMs + RETRY_MS;
    return;
  }
  state.director.spawns.shift();
  bringOn(ctx, spawn, square);
}

function bringOn(ctx: Context, { kind, hp }: Spawn, square: Square): void {
  if (kind === 'drop') {
    ctx.state.drops.earned++;
    ctx.state.drops.due++;
  } else if (kind === 'skull') enter(ctx, kind, square, {});
  else if (isBoss(kind)) enterBoss(ctx, kind, square, hp);
  else {
    const age = ctx.state.campaign ? 0 : startingAge(ctx.state.director.chunk);
    enter(ctx, 'pawn', square, { enemy: kind, hp, age, heading: firstHeading({ enemy: kind }, square) });
  }
}

export function postponeSpawns(state: State, delayMs: number): void {
  for (const spawn of state.director.spawns) spawn.atMs += delayMs;
}
