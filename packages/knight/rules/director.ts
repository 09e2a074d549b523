import { fork } from 'hoofbeat/rules';
import { entrance } from './board.ts';
import { hearing } from './build.ts';
import { emit, type Run } from './context.ts';
import { enter } from './drops.ts';
import type { State } from './state.ts';
import { STAGE_DROPS } from './tuning.ts';
import { CHUNKS, isIronAge, kindOf, rollWave, tripletOf, WAVES } from './waves.ts';

/** A spawn that finds the top row full tries again after this long. */
const RETRY_MS = 200;

/** A stage spaces its drops over the beats that it is sure to have. */
const STAGE_BEATS = CHUNKS.opener.beats[0] + CHUNKS.middle.beats[0] + CHUNKS.spike.beats[0];

export const stageOf = (state: State): number => tripletOf(state.director.chunk) + 1;
export const stageDrops = (state: State): number => STAGE_DROPS[stageOf(state) - 1] ?? 0;

/** In the campaign, whether the stage's last chunk is over. */
export const hasStoppedSpawning = ({ director }: State): boolean => director.beat >= director.lengthBeats;

export const tanksAreNear = ({ state }: Run): boolean => state.director.chunk >= WAVES.firstTankChunk - 1;
export const skullsAreNear = ({ state }: Run): boolean => state.director.chunk >= WAVES.firstSkullChunk - 1;

/** Rolls the next chunk and spreads its spawns evenly over its time, after `quietBeats` without any. */
export function beginChunk(run: Run, quietBeats = 0): void {
  const { state } = run;
  const chunk = state.director.chunk + 1;
  const { lengthBeats, beatMs, spawns } = rollWave(fork(state.deal), chunk);
  const firstMs = state.timeMs + quietBeats * beatMs + WAVES.firstSpawnMs;
  const gapMs = Math.floor((state.timeMs + lengthBeats * beatMs - firstMs) / spawns.length);
  const timed = spawns.map(({ kind, hp, column }, index) => ({
    atMs: firstMs + index * gapMs,
    kind,
    hp,
    column,
  }));
  const stageBeat = kindOf(chunk) === 'opener' ? 0 : state.director.stageBeat;
  state.director = { chunk, beat: 0, stageBeat, lengthBeats, beatMs, spawns: timed };
  emit(run, { kind: 'chunk', number: chunk, chunk: kindOf(chunk) });
  for (const self of hearing(run, 'onChunk')) self.item.onChunk(run, self, kindOf(chunk));
}

export function advanceDirector(run: Run): void {
  const { state } = run;
  const { director } = state;
  director.beat++;
  director.stageBeat++;
  if (state.mode === 'campaign') callForDrop(state);
  if (director.beat < director.lengthBeats) return;
  if (kindOf(director.chunk) !== 'spike') beginChunk(run);
  else if (state.mode === 'campaign') director.spawns = [];
  else beginChunk(run, WAVES.restBeats);
}

/** Each drop comes in the middle of its share of the stage. */
function callForDrop(state: State): void {
  const { drops, director } = state;
  const announced = stageDrops(state);
  if (drops.earned === announced || director.stageBeat * 2 * announced < (2 * drops.earned + 1) * STAGE_BEATS)
    return;
  drops.earned++;
  drops.due++;
}

export function nextSpawnMs({ director, timeMs }: State): number {
  return Math.max(timeMs, director.spawns[0]?.atMs ?? Infinity);
}

export function playSpawn(run: Run): void {
  const { state } = run;
  const [spawn] = state.director.spawns;
  if (!spawn) return;
  const square = entrance(state, spawn.column);
  if (square === null) {
    spawn.atMs = state.timeMs + RETRY_MS;
    return;
  }
  state.director.spawns.shift();
  const iron = spawn.hp > 1 && isIronAge(state.director.chunk);
  enter(run, spawn.kind, square, { hp: spawn.hp, iron });
}

export function postponeSpawns(state: State, delayMs: number): void {
  for (const spawn of state.director.spawns) spawn.atMs += delayMs;
}
