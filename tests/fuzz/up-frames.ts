import { deepEqual } from 'node:assert/strict';
import { encodeFrame, MAX_FRAME_BYTES, Up } from '@hoofbeat/shared/protocol/frames.ts';
import { readUpFrame } from '@hoofbeat/shared/protocol/up-frame.ts';
import { hostedGames } from '../../apps/server/src/games/registry.ts';
import type { Reader } from './reader.ts';

const PING = [Up.ping, 1234.5] as const;

export const upFrames: Reader = {
  cases: 10_000,
  mostBytes: MAX_FRAME_BYTES,
  samples: () => [
    [Up.commit, 1, 250, 'drum'],
    [Up.commit, 2, 70_000, 3, [[69_950, 0, 17]]],
    [Up.reach, 500, [[450, 1, 0]]],
    [Up.pause, 500],
    [Up.pause, 500, 'connection'],
    [Up.salt, 12, -77],
    [Up.resume],
    [Up.desync],
    [Up.batch, [Up.commit, 3, 70_100, 2], [Up.reach, 70_400, [[70_300, 0, 2]]]],
    PING,
  ],
  encode: encodeFrame,
  read(bytes) {
    const frame = readUpFrame(bytes);
    // One decoder serves every socket.
    deepEqual(readUpFrame(encodeFrame(PING)), PING);
    if (!frame) return 'bad-frame';
    const isTaken =
      frame[0] !== Up.commit || hostedGames.some(({ game }) => game.commit.safeParse(frame[3]).success);
    return isTaken ? undefined : 'malformed-commit';
  },
};
