import { readReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { gameAtVersion } from '../games/find.ts';
import { manifest } from '../games/registry.ts';
import { type PicturedRun, pictureOf } from './picture.ts';
import { type Study, studyReplay } from './study.ts';

/** What the sharing thread does. Each plays a whole run again. */
export const operations = {
  async study(file: Uint8Array): Promise<Study> {
    const replay = readReplay(file);
    const { rules } = await gameAtVersion(replay.header.game, replay.header.version);
    return studyReplay(rules, replay);
  },

  async draw(run: PicturedRun, file: Uint8Array): Promise<Uint8Array> {
    const { pngOf } = await import('./png.ts');
    // The run of a game that the arcade has dropped still has its score.
    const hasGains = run.scores.length === 1 && run.game in manifest.games;
    return pngOf(pictureOf(run, hasGains ? (await operations.study(file)).gains : [], manifest));
  },
};
