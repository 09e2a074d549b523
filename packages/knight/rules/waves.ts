import { below, type Random } from 'hoofbeat/rules';
import type { ChunkKind } from './scene.ts';
import { SIDE } from './squares.ts';
import type { Spawn } from './state.ts';
import { scaled } from './terms.ts';

interface ChunkPlan {
  beats: readonly [least: number, most: number];
  /** By triplet. The last holds from then on. */
  beatMs: readonly [number, number, number, number];
  hp: number;
  hpPerTriplet: number;
  skulls: number;
}

const CHUNKS: Record<ChunkKind, ChunkPlan> = {
  opener: { beats: [12, 12], beatMs: [1000, 950, 900, 900], hp: 3, hpPerTriplet: 3, skulls: 1 },
  middle: { beats: [16, 18], beatMs: [950, 900, 900, 850], hp: 6, hpPerTriplet: 6, skulls: 1 },
  spike: { beats: [24, 24], beatMs: [900, 850, 850, 800], hp: 11, hpPerTriplet: 9, skulls: 2 },
};

export const WAVES = {
  firstSpawnMs: 400,
  restBeats: 4,
  /** A board with no pawn waits at most this long for the next spawn. */
  emptyMs: 150,
  firstTankChunk: 3,
  firstTankPercent: 20,
  tankPercentPerChunk: 10,
  mostTankPercent: 70,
  tankHp: 5,
  firstSkullChunk: 4,
  /** From this triplet on, the budget and the tanks' HP cap grow by `growthPercent` in each. */
  firstGrowthTriplet: 5,
  growthPercent: 30,
  /** From this triplet on, pawns come older by `ageBeatsPerTriplet` in each. No HP stops a build that Pushes them off the sides. */
  firstAgingTriplet: 12,
  ageBeatsPerTriplet: 4,
  /** Growth stops here, which keeps every number a small whole one. */
  lastGrowthTriplet: 50,
  /** About what the top row can take in a chunk. */
  mostPawns: 200,
} as const;

export const tripletOf = (chunk: number): number => Math.floor((chunk - 1) / 3);
export const kindOf = (chunk: number): ChunkKind =>
  chunk % 3 === 1 ? 'opener' : chunk % 3 === 2 ? 'middle' : 'spike';

/** The beats that a chunk's pawns have behind them as they come on. */
export const startingAge = (chunk: number): number =>
  Math.max(0, tripletOf(chunk) + 1 - WAVES.firstAgingTriplet) * WAVES.ageBeatsPerTriplet;

export interface Wave {
  lengthBeats: number;
  beatMs: number;
  spawns: Omit<Spawn, 'atMs'>[];
}

export function rollWave(random: Random, chunk: number, beatPercent = 100): Wave {
  const plan = CHUNKS[kindOf(chunk)];
  const triplet = tripletOf(chunk);
  const [least, most] = plan.beats;
  const lengthBeats = least + below(random, most - least + 1);
  const spawns: Wave['spawns'] = [];
  const add = (kind: Spawn['kind'], hp: number): void => {
    spawns.splice(below(random, spawns.length + 1), 0, { kind, hp, column: below(random, SIDE) });
  };
  for (const hp of rollPawns(random, chunk)) add('pawn', hp);
  const skulls = chunk < WAVES.firstSkullChunk ? 0 : plan.skulls + Math.min(2, Math.floor(triplet / 2));
  for (let count = 0; count < skulls; count++) add('skull', 1);
  return { lengthBeats, beatMs: scaled(plan.beatMs[triplet] ?? plan.beatMs[3], beatPercent), spawns };
}

function grown(amount: number, triplet: number): number {
  let result = amount;
  for (let step = WAVES.firstGrowthTriplet; step <= Math.min(triplet, WAVES.lastGrowthTriplet); step++)
    result = Math.ceil((result * (100 + WAVES.growthPercent)) / 100);
  return result;
}

/** The HP of each pawn of a chunk: tanks while their share of the budget lasts, and plain pawns for the rest. */
function rollPawns(random: Random, chunk: number): number[] {
  const plan = CHUNKS[kindOf(chunk)];
  const triplet = tripletOf(chunk);
  const budget = grown(plan.hp + plan.hpPerTriplet * triplet, triplet);
  const hpCap = grown(Math.min(WAVES.tankHp, 2 + triplet), triplet);
  const tankBudget = Math.floor((budget * tankPercent(chunk)) / 100);
  const pawns: number[] = [];
  let spent = 0;
  while (tankBudget - spent >= 2 && pawns.length < WAVES.mostPawns) {
    const hp = 2 + below(random, Math.min(hpCap, tankBudget - spent) - 1);
    pawns.push(hp);
    spent += hp;
  }
  for (; spent < budget && pawns.length < WAVES.mostPawns; spent++) pawns.push(1);
  return pawns;
}

function tankPercent(chunk: number): number {
  if (chunk < WAVES.firstTankChunk) return 0;
  const risen = WAVES.firstTankPercent + WAVES.tankPercentPerChunk * (chunk - WAVES.firstTankChunk);
  return Math.min(WAVES.mostTankPercent, risen);
}
