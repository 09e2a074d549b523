import type { Bot, BotSeat } from 'hoofbeat/rules';
import { below, pick } from 'hoofbeat/rules';
import type { Commit } from '../rules/commit.ts';
import type { Scene } from '../rules/scene.ts';
import type { Square } from '../rules/squares.ts';
import { boardOf, type GameScene } from '../rules/versus/scene.ts';
import { BOT_LEVELS } from './levels.ts';
import { type Foresight, planMove } from './plan.ts';
import { shop } from './shopping.ts';
import { goodTaste, type Taste } from './taste.ts';

interface Pace extends Foresight {
  everyMs: number;
  /** How often it hops to a square that it has not thought about. */
  slipPercent: number;
}

const PACES: Record<string, Pace> = {
  beginner: { everyMs: 200, gapMs: 1000, reactMs: 400, slipPercent: 6 },
  casual: { everyMs: 150, gapMs: 750, reactMs: 300, slipPercent: 8 },
  person: { everyMs: 125, gapMs: 500, reactMs: 250, slipPercent: 10 },
  expert: { everyMs: 120, gapMs: 360, reactMs: 120, slipPercent: 5 },
  fast: { everyMs: 100, gapMs: 200, reactMs: 0, slipPercent: 0 },
};

export function createKnightBot(
  { seat, level, random }: BotSeat,
  taste: Taste = goodTaste,
): Bot<Commit, GameScene> {
  const pace = PACES[level];
  if (!pace) throw new Error(`Knight has no bot level "${level}". The levels are: ${BOT_LEVELS.join(', ')}`);
  const { everyMs, gapMs, reactMs, slipPercent } = pace;
  let busyUntilMs = 0;
  let chosen: Square | undefined;

  const chooseSquare = (scene: Scene): Square | undefined => {
    const planned = planMove(scene, pace, taste);
    const slips = planned !== undefined && below(random, 100) < slipPercent;
    return slips || scene.phase === 'ready' ? pick(random, scene.legal)?.square : planned;
  };

  function nextCommit(scene: Scene, botMs: number): Commit | undefined {
    if (scene.card) return shop(scene, scene.card, taste);
    if (scene.timeMs < scene.knight.landsMs) return undefined;
    if (chosen === undefined) {
      chosen = chooseSquare(scene);
      if (chosen === undefined) return undefined;
      busyUntilMs = botMs + reactMs;
      if (reactMs > 0) return undefined;
    }
    const square = chosen;
    chosen = undefined;
    return scene.legal.find((legal) => legal.square === square)?.square;
  }

  return {
    everyMs,
    decide(whole, botMs) {
      const scene = boardOf(whole, seat);
      if (botMs < busyUntilMs || scene.phase === 'ended') return undefined;
      const commit = nextCommit(scene, botMs);
      if (commit !== undefined) busyUntilMs = botMs + gapMs - reactMs + (below(random, 3) - 1) * everyMs;
      return commit;
    },
  };
}
