import { type BirpcReturn, createBirpc } from 'birpc';
import { playPairing } from './pairing.ts';
import type { Messages, Plan, SeatResult } from './plan.ts';
import type { Pairing } from './schedule.ts';

// A process and not a thread, so that its programs are ended however the ladder itself ends.

const work = {
  play: (plan: Plan, pairing: Pairing, absent: number[]): Promise<SeatResult[]> =>
    playPairing(plan, pairing, absent, { show: ladder.show.asEvent, warn: ladder.warn.asEvent }),
};

export type Work = typeof work;

const ladder: BirpcReturn<Messages> = createBirpc<Messages>(work, {
  post: (message) => process.send?.(message, undefined, undefined, () => {}),
  on: (receive) => process.on('message', receive),
});

// The terminal's signals reach the ladder too, and it then lets go.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
process.on('disconnect', () => process.exit());
if (!process.connected) process.exit();
