import { isDeepStrictEqual } from 'node:util';
import { isSameKind } from '@hoofbeat/shared/protocol/api.ts';
import type { Occupant, Search } from '../../store/journal-pages.ts';

/** How far apart two ratings may be at first, how fast that widens, and from when on it does not matter. */
const RATING_GAP = { first: 200, perSecond: 20, anyAfterMs: 30_000 };

/** One who looks for a quick match, or several who have met and wait for more. */
export interface Party extends Search {
  game: string;
  mode: string;
  options: Record<string, string>;
  occupants: Occupant[];
  waitedMs: number;
}

export const seeksSame = (a: Party, b: Pick<Party, 'game' | 'mode' | 'options'>): boolean =>
  a.game === b.game && a.mode === b.mode && isDeepStrictEqual(a.options, b.options);

export const includes = ({ occupants }: Party, player: string | undefined): boolean =>
  occupants.some((occupant) => occupant.player === player);

/** Those of the others whom a party may meet now, the best first: its own kind, the nearest rating, the longest wait. */
export function rankFor<Other extends Party>(party: Party, others: Other[]): Other[] {
  const gapTo = (other: Party): number => Math.abs(party.rating - other.rating);
  const isMixed = (other: Party): boolean =>
    party.occupants.some((own) => other.occupants.some((occupant) => !isSameKind(own, occupant)));
  const suits = (other: Party): boolean =>
    // People and programs are rated apart, so their ratings say nothing of each other.
    isMixed(other)
      ? party.withPrograms && other.withPrograms
      : gapTo(other) <= widestGapAfter(Math.max(party.waitedMs, other.waitedMs));
  return others
    .filter((other) => other !== party && seeksSame(party, other) && suits(other))
    .sort(
      (a, b) => Number(isMixed(a)) - Number(isMixed(b)) || gapTo(a) - gapTo(b) || b.waitedMs - a.waitedMs,
    );
}

function widestGapAfter(waitedMs: number): number {
  const { first, perSecond, anyAfterMs } = RATING_GAP;
  return waitedMs >= anyAfterMs ? Infinity : first + (perSecond * waitedMs) / 1000;
}
