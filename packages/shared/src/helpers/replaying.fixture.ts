import { expect } from 'vitest';
import type { Bot, BotSeat, Game } from '../engine/game.ts';
import { type OfflineRun, playOffline } from '../engine/offline.ts';
import { seedRandom } from '../engine/random.ts';
import { findMismatch, playTo, type Replay, startPlayhead } from '../engine/replay.ts';
import type { BaseCue } from '../engine/rules.ts';

/** Seats one bot for each level, and plays the run to its end. */
export function playBots(
  game: Game,
  run: OfflineRun,
  levels: string[],
  createBot: (seat: BotSeat) => Bot,
  out: BaseCue[] = [],
): Replay {
  const bots = levels.map((level, seat) =>
    createBot({ seat, level, random: seedRandom(run.header.luckSeed + seat) }),
  );
  return playOffline(game, run, bots, { out });
}

/** The log gives the live run's result and cues, whether it is played in one jump or in strides. */
export function expectToReplay({ rules }: Game, replay: Replay, liveCues: BaseCue[], strideMs: number): void {
  expect(findMismatch(rules, replay)).toBeUndefined();
  expect(findMismatch(rules, replay, strideMs)).toBeUndefined();
  const cues: BaseCue[] = [];
  playTo(startPlayhead(rules, replay.header, replay.secret), replay.entries, replay.result.durationMs, cues);
  expect(cues).toEqual(liveCues);
}
