import { hearing } from './build.ts';
import { type Context, creditStat, fired } from './context.ts';
import type { Owned } from './item.ts';
import type { Square } from './squares.ts';
import { TUNING } from './tuning.ts';

const cutOf = ({ counter }: Owned): 'beatCut' | 'captureCut' =>
  counter?.unit === 'beats' ? 'beatCut' : 'captureCut';

function halver(ctx: Context): Owned | undefined {
  for (const self of hearing(ctx, 'halvesThresholds')) if (self.item.halvesThresholds(ctx, self)) return self;
  return undefined;
}

/** The count at which a counter item fires. */
export function threshold(ctx: Context, self: Owned): number {
  const cut = (self.counter?.every ?? 0) - ctx.build.stats[cutOf(self)];
  return Math.max(TUNING.shortestThreshold, halver(ctx) ? Math.ceil(cut / 2) : cut);
}

/** Adds 1 to a counter. A full one fires, or holds its charge if it cannot yet. */
export function tick(ctx: Context, self: Owned, at: Square | null = null): void {
  const { item, memory } = self;
  if (item.counts?.(ctx, self) === false) return;
  const full = threshold(ctx, self);
  memory.count = Math.min(memory.count + 1, full);
  if (memory.count < full || ctx.firedCounters.includes(self.id) || item.ready?.(ctx, self) === false) return;
  memory.count = 0;
  creditStat(ctx, cutOf(self), 1);
  const hastener = halver(ctx);
  if (hastener) fired(ctx, hastener);
  fire(ctx, self, at);
  for (const other of hearing(ctx, 'onCounterFired')) other.item.onCounterFired(ctx, other, self);
}

export function countCapture(ctx: Context, at: Square | null, direct: boolean): void {
  for (const self of ctx.build.counters) {
    const { counter } = self;
    if (counter?.unit === 'captures' && (direct || counter.any)) tick(ctx, self, at);
  }
}

export const canForce = (ctx: Context, { id }: Owned): boolean =>
  !ctx.forcing && !ctx.firedCounters.includes(id);

/** Fires a counter item and leaves its counter alone. A forced firing forces no other. */
export function force(ctx: Context, self: Owned): void {
  if (!canForce(ctx, self)) return;
  ctx.forcing = true;
  fire(ctx, self, null);
  ctx.forcing = false;
}

/** Each item fires once in an event, encores aside, which is what ends every cascade. */
function fire(ctx: Context, self: Owned, at: Square | null): void {
  ctx.firedCounters.push(self.id);
  self.item.fire?.(ctx, self, at);
  for (const other of hearing(ctx, 'encore')) {
    if (other.item.encore(ctx, other)) self.item.fire?.(ctx, self, at);
  }
}
