import { playOffline, seededRun, withPreset } from '@hoofbeat/shared/engine/offline.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import type { Replay } from '@hoofbeat/shared/engine/replay.ts';
import { levelNamed } from './find.ts';
import type { HostedGame } from './hosted.ts';

export interface RunKind {
  mode: string;
  level?: string;
  options?: Record<string, string>;
}

/** A run by bots, the same each time for one seed. Options that the game does not declare are its preset. */
export async function botRun(
  hosted: HostedGame,
  { mode, level = levelNamed(hosted), options = {} }: RunKind,
  seed: number,
  resignAtMs: number,
): Promise<Replay> {
  const run = seededRun(hosted.game, mode, seed, {
    id: `${hosted.game.name}${mode.replace('-', '')}${seed}`,
    options,
  });
  const bots = await Promise.all(
    Array.from({ length: run.header.seats }, (_, seat) =>
      hosted.createBot(run.header, { seat, level, random: seedRandom(~(seed * run.header.seats + seat)) }),
    ),
  );
  return playOffline(withPreset(hosted.game, options), run, bots, { resignAtMs });
}
