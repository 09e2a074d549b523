import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import type { OpenEntry, Phase, WallClock } from '@hoofbeat/shared/protocol/frames.ts';
import type { Seats } from '../room/seats.ts';
import type { SaltDealer } from './salt-dealer.ts';

/** How long a run that stands still waits for its players, before it ends as a resigned one does. */
export const STANDSTILL_LIMIT_MS = 10 * 60_000;

/** Decides how a room's game time moves on. */
export interface Pacer {
  readonly phase: Exclude<Phase, 'ended'>;
  readonly pauses: number;
  readonly wallClock: WallClock | null;
  /** The game time that salts are dealt ahead of. */
  clockMs(nowMs: number): number;
  /** Puts a commit in the log, and changes its time if that cannot stand. */
  take(entry: OpenEntry, nowMs: number): Refusal | undefined;
  tick(nowMs: number): void;
}

/** What a pacer needs of its room. */
export interface PacedRoom {
  readonly salts: SaltDealer;
  readonly seats: Seats;
  resign(seat: number): void;
  /** The phase, the pause count or the wall clock is new. */
  announce(): void;
  /** Tells a lone player to stop their clock. */
  halt(): void;
  refuse(entry: OpenEntry, refusal: Refusal): void;
  /** Ends a run that nobody came back to, with no result that counts. */
  callOff(): void;
}
