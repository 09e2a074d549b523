import { type Build, buildOf } from './build.ts';
import type { Cue, Happening, Seen } from './cues.ts';
import type { Catalog, Owned, Stat } from './item.ts';
import type { ItemId } from './item-ids.ts';
import type { Square } from './squares.ts';
import type { Piece, State } from './state.ts';

/** What the rules work on during one event: a commit, a landing, a beat or a spawn. Only `state` outlasts the event. */
export interface Context {
  state: State;
  out: Cue[];
  catalog: Catalog;
  build: Build;
  /** When the cues from here on should show. */
  showMs: number;
  /** The counter items that have fired in this event. */
  firedCounters: ItemId[];
  /** A forced firing is under way. */
  forcing: boolean;
}

export function beginEvent(catalog: Catalog, state: State, out: Cue[]): Context {
  const build = buildOf(catalog, state.items);
  return { state, out, catalog, build, showMs: state.timeMs, firedCounters: [], forcing: false };
}

export function emit(ctx: Context, happening: Happening, item: ItemId | null = null): void {
  // Stamped in place, since cues are most of what a re-run allocates.
  const cue = happening as Cue;
  cue.atMs = ctx.state.timeMs;
  cue.showMs = ctx.showMs;
  cue.item = item;
  ctx.out.push(cue);
}

/** Tells that an item made a difference. */
export function fired(ctx: Context, self: Owned, from: Square | null = null, targets: Square[] = []): void {
  // The commonest cue by far, so it is made in one piece.
  ctx.out.push({ kind: 'fired', from, targets, atMs: ctx.state.timeMs, showMs: ctx.showMs, item: self.id });
}

/** Tells of the items that gave the first `used` points of a stat. */
export function creditStat(ctx: Context, stat: Stat, used: number, targets: Square[] = []): void {
  let unexplained = Math.min(used, ctx.build.stats[stat]);
  for (const self of ctx.build.statGivers) {
    if (unexplained <= 0) return;
    const points = self.item.stats?.[stat];
    if (!points) continue;
    fired(ctx, self, null, targets);
    unexplained -= points;
  }
}

export function seen({
  id,
  kind,
  enemy,
  veteran,
  square,
  hp,
  maxHp,
  golden,
  slow,
  casing,
  item,
}: Piece): Seen {
  return { id, kind, enemy, veteran, square, hp, maxHp, golden, slow, casing, item };
}
