import { botLevelsOf, type Game } from '../engine/game.ts';
import type { Result } from '../engine/log.ts';
import { playOffline, seededSeat, withPreset } from '../engine/offline.ts';
import { findMismatch } from '../engine/replay.ts';
import type { BaseCue, BaseState } from '../engine/rules.ts';
import { type RunOptions, runFor } from './run.ts';

/** A run is played again in one jump per commit, in frames, and in odd strides. */
export const STRIDES_MS = [Infinity, 16, 333];

/** Lets the game's bots play a run to its end. Throws unless the run then replays alike, however time is cut up. */
export async function playBots<State extends BaseState, Commit, Scene, Cue extends BaseCue>(
  game: Game<State, Commit, Scene, Cue>,
  options: RunOptions & { level?: string } = {},
): Promise<{ result: Result; cues: Cue[] }> {
  const { createBot } = game;
  const levels = botLevelsOf(game);
  const { level = levels[0] ?? '', seed = 1 } = options;
  if (!createBot) throw new Error(`${game.name} has no bots.`);
  if (!levels.includes(level)) throw new Error(`${game.name} has no level "${level}".`);
  const run = runFor(game, options);
  const { header } = run;
  const bots = await Promise.all(
    Array.from({ length: header.seats }, (_, seat) =>
      createBot(header, seededSeat(header, seed, seat, level)),
    ),
  );
  const played = withPreset(game, options.preset);
  const cues: Cue[] = [];
  const replay = playOffline(played, run, bots, { out: cues });
  for (const strideMs of STRIDES_MS) {
    const mismatch = findMismatch(played.rules, replay, strideMs);
    if (mismatch) throw new Error(`The run replays differently, advancing by ${strideMs} ms: ${mismatch}`);
  }
  return { result: replay.result, cues };
}
