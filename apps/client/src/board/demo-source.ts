import type { Source } from '@hoofbeat/kit/board/source.ts';
import { reducesMotion } from '@hoofbeat/kit/settings/reduced-motion.ts';
import { type Bot, botLevelsOf } from '@hoofbeat/shared/engine/game.ts';
import { seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { saltsFrom } from '@hoofbeat/shared/engine/salts.ts';
import { resultOf, startTimeline, type Timeline } from '@hoofbeat/shared/engine/timeline.ts';
import type { GameClient } from '../games/client.ts';
import { localSource } from './local-source.ts';

const REST_MS = 2500;
const IDLE: Bot = { everyMs: 1000, decide: () => undefined };

/** A game playing itself, one run after another. With reduced motion it is a still picture. */
export async function demoSource(client: GameClient): Promise<Source> {
  let run = await startDemo(client);
  let shown = run;
  let restMs = REST_MS;
  return {
    header: run.source.header,
    seat: null,
    scores: () => run.source.scores(),
    next(elapsedMs) {
      const frame = run.source.next(reducesMotion() ? 0 : elapsedMs);
      if (shown !== run) {
        shown = run;
        restMs = REST_MS;
        return { ...frame, cues: [], jumped: true };
      }
      if (resultOf(run.timeline)) restMs -= elapsedMs;
      if (restMs < 0) {
        restMs = Infinity;
        startDemo(client).then((next) => {
          run = next;
        });
      }
      return reducesMotion() ? { ...frame, stop: 'paused' } : frame;
    },
  };
}

async function startDemo({ game, demo = {} }: GameClient): Promise<{ source: Source; timeline: Timeline }> {
  const {
    mode = Object.keys(game.modes)[0] ?? '',
    level = game.defaultBotLevel ?? botLevelsOf(game)[0] ?? '',
  } = demo;
  const { createBot = game.createBot ?? (() => IDLE) } = demo;
  const seed = Math.floor(Math.random() * 2 ** 31);
  const { header, secret } = seededRun(game, mode, seed);
  const timeline = startTimeline(game.rules, header, saltsFrom(secret));
  const bots = await Promise.all(
    Array.from({ length: header.seats }, (_, seat) =>
      createBot(header, { seat, level, random: seedRandom(seed + seat + 1) }),
    ),
  );
  const source = localSource({ header, timeline, bots });
  source.next(demo.headStartMs ?? 0);
  return { source, timeline };
}
