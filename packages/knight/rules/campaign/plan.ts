import { below, type Random } from 'hoofbeat/rules';
import { ENEMIES } from '../enemies/enemies.ts';
import type { BossId, EnemyId } from '../ids.ts';
import type { ChunkKind, StagePreview } from '../scene.ts';
import { SIDE } from '../squares.ts';
import type { Spawn } from '../state.ts';
import { scaled, type Terms } from '../terms.ts';
import { kindOf, tripletOf, type Wave } from '../waves.ts';

interface Stage extends StagePreview {
  /** Over its three chunks. */
  pawns: number;
  tankPercent: number;
  /** The most that a tank has. */
  tankHp: number;
  bossHp: number;
  skulls: number;
  drops: number;
}

const stage = (pawns: number, tankPercent: number, tankHp: number, more: Partial<Stage> = {}): Stage => ({
  pawns,
  tankPercent,
  tankHp,
  newEnemy: null,
  boss: null,
  bossHp: 0,
  skulls: 3,
  drops: 2,
  ...more,
});

const LAST_STAGE = stage(36, 40, 8, { boss: 'king', bossHp: 104 });

export const STAGES: readonly Stage[] = [
  stage(22, 10, 2, { skulls: 0 }),
  stage(24, 20, 2, { newEnemy: 'runner' }),
  stage(26, 25, 3, { boss: 'rook', bossHp: 29 }),
  stage(30, 30, 4, { newEnemy: 'bishop' }),
  stage(32, 30, 5, { newEnemy: 'shield-bearer' }),
  stage(32, 35, 6, { boss: 'queen', bossHp: 70 }),
  stage(36, 40, 7, { newEnemy: 'splitter' }),
  LAST_STAGE,
];

/** What each stage after the victory has, beside the one before. Growth stops at `stages`, which keeps the numbers small. */
const GROWTH = { pawnsPercent: 125, hpPercent: 130, stages: 24 };

/** The share of a stage's pawns that are its new enemy, and that are each of the earlier ones. */
const ENEMY_PERCENT = { new: 16, known: 7 };

const CHUNKS: Record<ChunkKind, { beats: number; beatMs: number; pawnsPercent: number }> = {
  opener: { beats: 12, beatMs: 950, pawnsPercent: 22 },
  middle: { beats: 14, beatMs: 900, pawnsPercent: 30 },
  spike: { beats: 18, beatMs: 850, pawnsPercent: 48 },
};

/** A boss's spike is this long, with no more pawns. */
const BOSS_BEATS = 30;

/** From 1. After the victory the bosses come round again, and all grows. */
export function stageAt(number: number): Stage {
  const planned = STAGES[number - 1];
  if (planned) return planned;
  const later = { ...LAST_STAGE, drops: 1, boss: STAGES[(number - 1) % STAGES.length]?.boss ?? null };
  for (let step = 0; step < Math.min(number - STAGES.length, GROWTH.stages); step++) {
    later.pawns = scaled(later.pawns, GROWTH.pawnsPercent);
    later.tankHp = scaled(later.tankHp, GROWTH.hpPercent);
    later.bossHp = scaled(later.bossHp, GROWTH.hpPercent);
  }
  return later;
}

/** The stage in which an enemy first comes. */
export const firstStageOf = (id: EnemyId | BossId): number =>
  STAGES.findIndex(({ newEnemy, boss }) => newEnemy === id || boss === id) + 1;

/** The kinds and HP of a chunk's pawns. Their shares are exact, so that no run has an easier stage. */
function pawnsOf(random: Random, terms: Terms, number: number, count: number): [EnemyId, number][] {
  const { tankHp, tankPercent, newEnemy } = stageAt(number);
  const mostHp = scaled(tankHp, terms.tankHpPercent);
  const pawns: [EnemyId, number][] = [];
  for (const { newEnemy: id } of STAGES.slice(0, number)) {
    if (!id) continue;
    const hp = Math.max(1, scaled(mostHp, ENEMIES[id].hpPercent));
    for (let left = scaled(count, ENEMY_PERCENT[id === newEnemy ? 'new' : 'known']); left > 0; left--)
      pawns.push([id, hp]);
  }
  const leastHp = Math.max(2, Math.ceil(mostHp / 2));
  for (let left = scaled(count, tankPercent); left > 0; left--)
    pawns.push(['pawn', leastHp + below(random, mostHp - leastHp + 1)]);
  while (pawns.length < count) pawns.push(['pawn', 1]);
  return pawns;
}

export function rollStageWave(random: Random, terms: Terms, chunk: number): Wave {
  const [number, kind] = [tripletOf(chunk) + 1, kindOf(chunk)];
  const { pawns, skulls, drops, boss, bossHp } = stageAt(number);
  const { beats, beatMs, pawnsPercent } = CHUNKS[kind];
  const spawns: Wave['spawns'] = [];
  const add = (index: number, what: Spawn['kind'], hp = 1): void => {
    spawns.splice(index, 0, { kind: what, hp, column: below(random, SIDE) });
  };
  const anywhere = (): number => below(random, spawns.length + 1);
  const count = scaled(scaled(pawns, terms.crowdPercent), pawnsPercent);
  for (const [id, hp] of pawnsOf(random, terms, number, count)) add(anywhere(), id, hp);
  for (let left = scaled(scaled(skulls, terms.skullPercent), pawnsPercent); left > 0; left--)
    add(anywhere(), 'skull');
  // A stage's drops come before its spike, one to a chunk.
  if (kind !== 'spike' && (chunk - 1) % 3 < drops) add(Math.floor(spawns.length / 2), 'drop');
  const hasBoss = boss !== null && kind === 'spike';
  if (hasBoss) add(0, boss, scaled(scaled(bossHp, terms.tankHpPercent), terms.bossHpPercent));
  return { lengthBeats: hasBoss ? BOSS_BEATS : beats, beatMs: scaled(beatMs, terms.beatPercent), spawns };
}
