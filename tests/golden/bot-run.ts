import { playOffline, seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import type { Replay } from '@hoofbeat/shared/engine/replay.ts';
import type { HostedGame, SweepCase } from '../../apps/server/src/games/hosted.ts';

/** A run by bots, the same each time for one seed. */
export async function botRun(
  hosted: HostedGame,
  { mode, level = hosted.botLevels[0], options = {} }: Pick<SweepCase, 'mode'> & Partial<SweepCase>,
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
  return playOffline(hosted.game, run, bots, { resignAtMs });
}
