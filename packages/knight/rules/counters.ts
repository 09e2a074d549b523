import { hearing } from './build.ts';
import { creditStat, fired, type Run } from './context.ts';
import type { Owned } from './item.ts';
import type { Square } from './squares.ts';
import { TUNING } from './tuning.ts';

const cutOf = ({ counter }: Owned): 'beatCut' | 'captureCut' =>
  counter?.unit === 'beats' ? 'beatCut' : 'captureCut';

function halver(run: Run): Owned | undefined {
  for (const self of hearing(run, 'halvesThresholds')) if (self.item.halvesThresholds(run, self)) return self;
  return undefined;
}

/** The count at which a counter item fires. */
export function threshold(run: Run, self: Owned): number {
  const cut = (self.counter?.every ?? 0) - run.build.stats[cutOf(self)];
  return Math.max(TUNING.shortestThreshold, halver(run) ? Math.ceil(cut / 2) : cut);
}

/** Adds 1 to a counter. A full one fires, or holds its charge if it cannot yet. */
export function tick(run: Run, self: Owned, at: Square | null = null): void {
  const { item, memory } = self;
  if (item.counts?.(run, self) === false) return;
  const full = threshold(run, self);
  memory.count = Math.min(memory.count + 1, full);
  if (memory.count < full || run.firedCounters.includes(self.id) || item.ready?.(run, self) === false) return;
  memory.count = 0;
  creditStat(run, cutOf(self), 1);
  const hastener = halver(run);
  if (hastener) fired(run, hastener);
  fire(run, self, at);
  for (const other of hearing(run, 'onCounterFired')) other.item.onCounterFired(run, other, self);
}

export function countCapture(run: Run, at: Square | null, direct: boolean): void {
  for (const self of run.build.counters) {
    const { counter } = self;
    if (counter?.unit === 'captures' && (direct || counter.any)) tick(run, self, at);
  }
}

export const canForce = (run: Run, { id }: Owned): boolean => !run.forcing && !run.firedCounters.includes(id);

/** Fires a counter item and leaves its counter alone. A forced firing forces no other. */
export function force(run: Run, self: Owned): void {
  if (!canForce(run, self)) return;
  run.forcing = true;
  fire(run, self, null);
  run.forcing = false;
}

/** Each item fires once in an event, encores aside, which is what ends every cascade. */
function fire(run: Run, self: Owned, at: Square | null): void {
  run.firedCounters.push(self.id);
  self.item.fire?.(run, self, at);
  for (const other of hearing(run, 'encore')) {
    if (other.item.encore(run, other)) self.item.fire?.(run, self, at);
  }
}
