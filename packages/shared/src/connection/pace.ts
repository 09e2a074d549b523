import type { WallClock } from '../protocol/frames.ts';
import { ROOM_LAG_MS } from '../protocol/timing.ts';

// The three ways in which a client's game time moves on.

/** A longer gap between frames is a hitch, and the game does not play on through it. */
const MAX_FRAME_MS = 500;

/** A lone player sets the pace. */
export const ownPace = (shownMs: number, elapsedMs: number): number =>
  shownMs + Math.min(elapsedMs, MAX_FRAME_MS);

const HURRY_BEHIND_MS = 2500;
const JUMP_BEHIND_MS = 8000;

/** Whoever watches a lone player trails what is known of the run, and so never needs a correction. */
export function trailingPace(shownMs: number, elapsedMs: number, knownMs: number): number {
  const behindMs = knownMs - shownMs;
  if (behindMs > JUMP_BEHIND_MS) return knownMs - HURRY_BEHIND_MS;
  return Math.min(knownMs, shownMs + Math.round(elapsedMs * (behindMs > HURRY_BEHIND_MS ? 1.25 : 1)));
}

const JITTER_MARGIN_MS = 40;

/** With several seats, everyone follows the server's clock, and leads it if their commits need longer than it lags. */
export function wallPace({ fromMs, startsAtMs }: WallClock, serverMs: number, roundTripMs: number): number {
  const leadMs = Math.max(0, roundTripMs / 2 + JITTER_MARGIN_MS - ROOM_LAG_MS);
  return fromMs + Math.max(0, Math.floor(serverMs + leadMs - startsAtMs));
}
