import type { Replay } from '@hoofbeat/shared/engine/replay.ts';
import { botRun } from '../../../apps/server/src/games/bot-run.ts';
import type { HostedGame } from '../../../apps/server/src/games/hosted.ts';

const MAX_SEEDS = 1000;

/** The first run from a seed on in which a bot lasts so long. It resigns then. */
export async function runLasting(
  kind: { hosted: HostedGame; mode: string; level: string },
  lengthMs: number,
  firstSeed: number,
): Promise<Replay> {
  for (let seed = firstSeed; seed < firstSeed + MAX_SEEDS; seed++) {
    const replay = await botRun(kind.hosted, kind, seed, lengthMs);
    if (replay.result.durationMs >= lengthMs) return replay;
  }
  throw new Error(`${kind.hosted.game.name} ${kind.mode}: no bot lasted ${lengthMs / 1000} s`);
}
