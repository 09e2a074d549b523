import { type Bot, below, type Game, type Preset, seedRandom } from 'hoofbeat/rules';
import { playOffline, seededRun, seededSeat, withPreset } from 'hoofbeat/testing';
import { createKnightBot } from '../bot/bot.ts';
import type { Taste } from '../bot/taste.ts';
import knight from '../game.ts';
import type { Commit } from '../rules/commit.ts';
import type { BossId } from '../rules/ids.ts';
import { ITEM_IDS, type ItemId } from '../rules/item-ids.ts';
import type { ModeName, Scene } from '../rules/scene.ts';

/** A run that has not ended by now counts as one that never would. */
export const LONGEST_MS = 60 * 60 * 1000;

export interface BotRunPlan {
  mode: ModeName;
  level: string;
  options?: Record<string, string>;
  preset?: Preset;
  /** It likes each item by chance. */
  picksAtRandom?: true;
  /** It ends the run at the victory. */
  retires?: true;
  /** From this time on it makes no move, but still shops. */
  idleFromMs?: number;
}

export interface PlayedRun {
  score: number;
  durationMs: number;
  won: boolean;
  items: ItemId[];
  bossesMet: BossId[];
  bossesBeaten: BossId[];
}

function randomTaste(seed: number): Taste {
  const random = seedRandom(seed);
  const grades = new Map(ITEM_IDS.map((id) => [id, below(random, 100) / 10]));
  return (_, id) => grades.get(id) ?? 0;
}

/** Plays as `hoofbeat sweep` does, if the kind asks for nothing more. */
export function playRun(kind: BotRunPlan, seed: number): PlayedRun {
  const { mode, level, options = {}, preset, picksAtRandom, retires, idleFromMs = Infinity } = kind;
  const game = withPreset(knight as Game, preset);
  const run = seededRun(game, mode, seed, { options });
  const usual = createKnightBot(seededSeat(run.header, seed, 0, level), picksAtRandom && randomTaste(seed));
  const bossesMet = new Set<BossId>();
  const bot: Bot<Commit, Scene> = {
    everyMs: usual.everyMs,
    decide(scene, botMs) {
      if (scene.boss) bossesMet.add(scene.boss.id);
      if (retires && scene.card?.canRetire) return 'retire';
      const isIdle = scene.timeMs >= idleFromMs && scene.phase === 'playing';
      return isIdle ? undefined : usual.decide(scene, botMs);
    },
  };
  const { scores, durationMs, ending, badges } = playOffline(game, run, [bot as Bot], {
    resignAtMs: LONGEST_MS,
  }).result;
  return {
    score: scores[0] ?? 0,
    durationMs,
    won: ending === 'victory',
    items: ITEM_IDS.filter((id) => badges.includes(id)),
    bossesMet: [...bossesMet],
    bossesBeaten: [...bossesMet].filter((id) => badges.includes(`boss:${id}`)),
  };
}
