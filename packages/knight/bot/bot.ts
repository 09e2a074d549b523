import type { Bot, BotSeat } from 'hoofbeat/rules';
import { below, pick } from 'hoofbeat/rules';
import { BUYS, type Commit } from '../rules/commit.ts';
import type { Scene, SceneCard } from '../rules/scene.ts';
import type { Square } from '../rules/squares.ts';
import { BOT_LEVELS } from './levels.ts';
import { type Foresight, planMove } from './plan.ts';

interface Pace extends Foresight {
  everyMs: number;
  /** How often it hops to a square that it has not thought about. */
  slipPercent: number;
}

const PACES: Record<string, Pace> = {
  person: { everyMs: 125, gapMs: 500, reactMs: 250, slipPercent: 10 },
  fast: { everyMs: 100, gapMs: 200, reactMs: 0, slipPercent: 0 },
  beginner: { everyMs: 200, gapMs: 1000, reactMs: 400, slipPercent: 6 },
};

/** An Anchor can hold a stage's last pawn for ever, where any move would let it escape. */
const LONGEST_STAND_MS = 20_000;

export function createKnightBot({ level, random }: BotSeat): Bot<Commit, Scene> {
  const pace = PACES[level];
  if (!pace) throw new Error(`Knight has no bot level "${level}". The levels are: ${BOT_LEVELS.join(', ')}`);
  const { everyMs, gapMs, reactMs, slipPercent } = pace;
  let busyUntilMs = 0;
  let chosen: Square | undefined;

  const chooseSquare = (scene: Scene): Square | undefined => {
    const planned = planMove(scene, pace);
    const slips = planned !== undefined && below(random, 100) < slipPercent;
    const isStuck = planned === undefined && scene.timeMs - scene.knight.landsMs > LONGEST_STAND_MS;
    return slips || isStuck || scene.phase === 'ready' ? pick(random, scene.legal)?.square : planned;
  };

  function nextCommit(scene: Scene, botMs: number): Commit | undefined {
    if (scene.card) return chooseOnCard(scene.card);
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
    decide(scene, botMs) {
      if (botMs < busyUntilMs || scene.phase === 'ended') return undefined;
      const commit = nextCommit(scene, botMs);
      if (commit !== undefined) busyUntilMs = botMs + gapMs - reactMs + (below(random, 3) - 1) * everyMs;
      return commit;
    },
  };
}

function chooseOnCard({ canHeal, offers }: SceneCard): Commit {
  if (canHeal) return 'heal';
  return BUYS[offers.findIndex(({ affordable }) => affordable)] ?? 'begin';
}
