import type { Sample } from '@hoofbeat/shared/engine/log.ts';
import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import type {
  DownFrame,
  OpenEntry,
  PauseCause,
  Phase,
  UpFrame,
  WallClock,
} from '@hoofbeat/shared/protocol/frames.ts';
import type { ClockRecord, LiveLog } from '../journal/live-log.ts';
import type { SaltDealer } from './salt-dealer.ts';

/** How long a run waits for its players after an outage. */
export const RETURN_LIMIT_MS = 10 * 60_000;
/** A longer gap between a room's ticks means that the server itself stood still. */
export const SERVER_STALL_MS = 3000;

/** Decides how a run's game time moves on, and what becomes of a player who stays away. */
export interface Pacer {
  readonly phase: Exclude<Phase, 'ended'>;
  readonly pauseCause: PauseCause | null;
  readonly wallClock: WallClock | null;
  /** What the journal must keep of it. Each change gives a new object. */
  readonly record: ClockRecord;
  /** Whether it has work between its room's turns. */
  readonly needsSweep: boolean;
  /** The game time that salts are dealt ahead of. */
  clockMs(nowMs: number): number;
  /** Puts a commit in the log, and changes its time if that cannot stand. */
  take(entry: OpenEntry, nowMs: number, samples?: Sample[]): Refusal | undefined;
  /** Takes a seat's word on its clock. */
  follow(frame: UpFrame, nowMs: number): void;
  tick(nowMs: number, isTurn: boolean): void;
  /** Takes a seat out of the run against its player's will. */
  forfeit(seat: number): void;
  /**
   * The seats whose players left a run that has ended in these places.
   * Undefined while one of them may still come back, unless it `mustAnswer`.
   */
  findLeavers(places: number[], nowMs: number, mustAnswer: boolean): number[] | undefined;
}

/** Why the server ended a run that its rules would have let go on. */
export type CutShort = 'timed-out' | 'called-off';

/** Who is there, as far as a pacer must know. */
export interface Presence {
  readonly count: number;
  isBot(seat: number): boolean;
  isPresent(seat: number): boolean;
  hasCome(seat: number): boolean;
  heardAtMs(seat: number): number;
  /** Asks the seat's socket for a sign of life. */
  probe(seat: number): void;
}

/** What a pacer needs of its referee. */
export interface PacedRun {
  readonly log: LiveLog;
  readonly salts: SaltDealer;
  readonly seats: Presence;
  resign(seat: number): void;
  cutShort(ending: CutShort): void;
  /** Seals a run's end ahead of its result. */
  sealEnd(): void;
  dealSalts(untilMs: number): void;
  sendTo(seat: number, frame: DownFrame): void;
  refuse(entry: OpenEntry, refusal: Refusal): void;
  /** The phase, the pause count or the wall clock is new. */
  announce(): void;
  /** Takes every client back to where the log stands. */
  rewind(): void;
}
