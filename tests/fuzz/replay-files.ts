import { hash } from 'node:crypto';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { findFault } from '@hoofbeat/shared/engine/replay.ts';
import { readReplay, UnreadableReplay, writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { botRun } from '../../apps/server/src/games/bot-run.ts';
import { gameAtVersion } from '../../apps/server/src/games/find.ts';
import { hostedGames } from '../../apps/server/src/games/registry.ts';
import { Refused } from '../../apps/server/src/refused.ts';
import type { Reader } from './reader.ts';

const PREFIX_BYTES = 13;

export const replayFiles: Reader = {
  cases: 1500,
  async samples() {
    const runs = hostedGames.flatMap((hosted) =>
      Object.keys(hosted.game.modes).map((mode) => botRun(hosted, { mode }, 1, 20_000)),
    );
    return (await Promise.all(runs))
      .map((replay) =>
        writeReplay({
          ...replay,
          samples: [
            [50, 0, 17],
            [400, 1, 0],
          ],
        }),
      )
      .map((file) => JSON.parse(String(inflateRawSync(file.subarray(PREFIX_BYTES)))));
  },
  wrap(json) {
    const body = deflateRawSync(json, { level: 1 });
    const prefix = Buffer.alloc(PREFIX_BYTES, 'HOOF\x01');
    prefix.writeUInt32BE(body.length, 5);
    prefix.set(hash('sha256', body, 'buffer').subarray(0, 4), 9);
    return Buffer.concat([prefix, body]);
  },
  async read(file) {
    try {
      const replay = readReplay(file);
      return findFault(await gameAtVersion(replay.header.game, replay.header.version), replay);
    } catch (error) {
      if (error instanceof UnreadableReplay || error instanceof Refused) return error.message;
      throw error;
    }
  },
};
