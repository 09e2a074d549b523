import type { Cue } from '../rules/cues.ts';
import type { ItemId } from '../rules/item-ids.ts';
import type { Square } from '../rules/squares.ts';

/** The board never lags the rules by more than this, however long a cascade is. */
export const MAX_WAIT_MS = 420;
/** Keeps two items' blows on one pawn apart, so that both can be seen. */
const HIT_GAP_MS = 150;

export interface TimedCue {
  cue: Cue;
  /** After the cue's `showMs`, on the effects' clock. */
  waitMs: number;
  /** For a firing, how many others came before it at the same place and moment. A repeat ranks last. */
  rank: number;
}

/** How long an item's show takes to reach a target, or to do whatever else it does. */
export type LeadTo = (item: ItemId, target: Square | null, from: Square | null) => number;

interface Moment {
  byItem: Map<ItemId | null, number>;
  bySquare: Map<Square | null, number>;
  firings: Map<Square | null, ItemId[]>;
}

/**
 * The rules resolve a cascade at once. Here each consequence waits for the show that causes it, such as a
 * blade's flight, and what happens on a square waits for all that is on its way there.
 */
export function planCues(cues: readonly Cue[], leadTo: LeadTo): TimedCue[] {
  const moments = new Map<number, Moment>();
  return cues.map((cue) => {
    const moment: Moment = moments.get(cue.showMs) ?? {
      byItem: new Map(),
      bySquare: new Map(),
      firings: new Map(),
    };
    moments.set(cue.showMs, moment);
    const { byItem, bySquare, firings } = moment;
    const waitOn = (square: Square | null): number => bySquare.get(square) ?? 0;

    if (cue.kind === 'fired' && cue.item) {
      const { item, from, targets } = cue;
      const place = targets[0] ?? from;
      const waitMs = Math.max(waitOn(place), waitOn(from));
      const landsMs = (target: Square | null): number =>
        Math.min(MAX_WAIT_MS, waitMs + leadTo(item, target, from));
      const before = firings.get(place) ?? [];
      const rank = before.includes(item) ? Infinity : before.length;
      firings.set(place, [...before, item]);
      byItem.set(item, landsMs(null));
      for (const target of targets) bySquare.set(target, Math.max(landsMs(target), waitOn(target)));
      return { cue, waitMs, rank };
    }
    if (cue.kind === 'split') {
      const waitMs = waitOn(cue.from);
      for (const target of cue.targets) bySquare.set(target, Math.max(waitMs, waitOn(target)));
      return { cue, waitMs, rank: 0 };
    }
    // The knight is the player's hand, and never waits.
    if (cue.kind === 'hop') return { cue, waitMs: 0, rank: 0 };
    const square = cue.kind === 'push' ? cue.from : 'piece' in cue ? cue.piece.square : null;
    const waitMs = Math.max(byItem.get(cue.item) ?? 0, waitOn(square));
    const nextMs = Math.min(MAX_WAIT_MS, waitMs + (cue.kind === 'hit' && cue.item ? HIT_GAP_MS : 0));
    if ('piece' in cue) bySquare.set(cue.piece.square, Math.max(nextMs, waitOn(cue.piece.square)));
    return { cue, waitMs, rank: 0 };
  });
}
