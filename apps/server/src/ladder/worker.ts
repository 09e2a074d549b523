import { type BirpcReturn, createBirpc } from 'birpc';
import { playBatch } from './batch.ts';
import type { Listener, Plan } from './plan.ts';
import type { Pairing } from './schedule.ts';

// A process and not a thread, so that its programs are ended however the ladder itself ends.

const work = {
  play: (plan: Plan, pairings: Pairing[]): Promise<void> => playBatch(plan, pairings, ladder),
};

export type Work = typeof work;

const ladder: BirpcReturn<Listener> = createBirpc<Listener>(work, {
  post: (message) => process.send?.(message, undefined, undefined, () => {}),
  on: (receive) => process.on('message', receive),
  eventNames: ['played', 'show', 'warn'],
});

// The terminal's signals reach the ladder too, and it then lets go.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => {});
process.on('disconnect', () => process.exit());
if (!process.connected) process.exit();
