import { equal } from 'node:assert/strict';
import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { playOffline, seededRun } from '@hoofbeat/shared/engine/offline.ts';
import { seedRandom } from '@hoofbeat/shared/engine/random.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import { rebuildProgress } from '../../apps/server/src/rooms/journal/rebuild.ts';
import { writeSnapshot } from '../../apps/server/src/rooms/journal/snapshot.ts';
import { TimeSlicer } from '../../apps/server/src/rooms/journal/time-slicer.ts';
import type { Reader } from './reader.ts';

const WHOLE_MS = 6000;

const hosted = gameNamed('knight');
const { rules } = hosted.game;
const run = seededRun(hosted.game, 'endless', 1);
const opening = { header: run.header, secretHex: Buffer.from(run.secret).toString('hex') };
const bot = await hosted.createBot(run.header, { seat: 0, level: 'fast', random: seedRandom(1) });
const rows = playOffline(hosted.game, run, [bot], { resignAtMs: 2 * WHOLE_MS })
  .entries.filter(({ timeMs }) => timeMs <= WHOLE_MS)
  .map(({ timeMs, seat, commit }) => [timeMs, seat, commit]);
const half = Math.floor(rows.length / 2);
const HALF_MS = rows[half][0] - 1;
const first = [run.header.id, HALF_MS, 0, [half], 0, rows.slice(0, half), 0, [[50, 0, 17]]];
const second = [run.header.id, WHOLE_MS, 1, [rows.length], half, rows.slice(half), 1, [], { lostMs: 5000 }];
const [firstText, secondText] = [first, second].map((page) => JSON.stringify(page));

const rebuild = (allPages: string[], snapshot: Uint8Array | null = null) =>
  rebuildProgress(
    { snapshot, pages: allPages },
    {
      rules,
      opening,
      slicer: new TimeSlicer({ now: () => 0, yield: async () => {} }),
      readAllPages: async () => allPages,
    },
  );

/** A room that cannot be rebuilt is stopped with the error's message, so only a slip of the code is a finding. */
export const journalPages: Reader = {
  cases: 1500,
  samples: () => [first, second],
  read: (bytes) =>
    rebuild([firstText, Buffer.from(bytes).toString()]).then(
      () => undefined,
      (error) => {
        if (error instanceof TypeError || error instanceof RangeError) throw error;
        return error.message.replaceAll(/\d+/g, 'N');
      },
    ),
};

const { timeline, entryCount, commitCounts } = await rebuild([firstText]);
const snapshot = writeSnapshot({ state: timeline.state, entryCount, commitCounts });
const truth = digest((await rebuild([firstText, secondText])).timeline.state);

/** Whatever a snapshot's bytes are, the run comes back as its log has it. */
export const snapshots: Reader = {
  cases: 1000,
  samples: () => [[...snapshot]],
  encode: (value) => Uint8Array.from([value].flat(), (byte) => (typeof byte === 'number' ? byte : 0)),
  async read(bytes) {
    const progress = await rebuild([firstText, secondText], bytes);
    equal(digest(progress.timeline.state), truth);
    return progress.snapshot?.timeMs === HALF_MS ? undefined : 'played from the start';
  },
};
