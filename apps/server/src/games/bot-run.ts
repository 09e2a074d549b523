import type { Bot } from '@hoofbeat/shared/engine/game.ts';
import type { Header } from '@hoofbeat/shared/engine/log.ts';
import { playOffline, seededRun, seededSeat, withPreset } from '@hoofbeat/shared/engine/offline.ts';
import type { Replay } from '@hoofbeat/shared/engine/replay.ts';
import { levelNamed } from './find.ts';
import type { HostedGame } from './hosted.ts';

export interface BotRunPlan {
  mode: string;
  level?: string;
  options?: Record<string, string>;
}

/** One for each seat, which play the same each time for one seed. */
export const seededBots = (hosted: HostedGame, header: Header, level: string, seed: number): Promise<Bot[]> =>
  Promise.all(
    Array.from({ length: header.seats }, (_, seat) =>
      hosted.createBot(header, seededSeat(header, seed, seat, level)),
    ),
  );

/** A run by bots, the same each time for one seed. Options that the game does not declare are its preset. */
export async function botRun(
  hosted: HostedGame,
  { mode, level = levelNamed(hosted), options = {} }: BotRunPlan,
  seed: number,
  resignAtMs: number,
): Promise<Replay> {
  const run = seededRun(hosted.game, mode, seed, {
    id: `${hosted.game.name}${mode.replace('-', '')}${seed}`,
    options,
  });
  const bots = await seededBots(hosted, run.header, level, seed);
  return playOffline(withPreset(hosted.game, options), run, bots, { resignAtMs });
}
