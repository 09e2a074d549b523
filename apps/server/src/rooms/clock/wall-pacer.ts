import { RESIGN } from '@hoofbeat/shared/engine/log.ts';
import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import type { OpenEntry, WallClock } from '@hoofbeat/shared/protocol/frames.ts';
import { ROOM_LAG_MS } from '@hoofbeat/shared/protocol/timing.ts';
import type { LiveLog } from '../journal/live-log.ts';
import { type PacedRoom, type Pacer, STANDSTILL_LIMIT_MS } from './pacer.ts';

const COUNTDOWN_MS = 3000;
/** How long an absent player keeps their seat. */
const ABSENCE_LIMIT_MS = 30_000;

/** Several seats: the room follows the wall clock, and waits for nobody. */
export class WallPacer implements Pacer {
  readonly pauses = 0;
  wallClock: WallClock | null = null;
  readonly #log: LiveLog;
  readonly #room: PacedRoom;
  /** Commits that nobody predicts are stamped on arrival, so the room need not lag. */
  readonly #stamps: boolean;
  /** Set while the room waits for its seats to connect: for bots after the lobby, for all after a rebuild. */
  #awaitsSinceMs: number | undefined;
  readonly #wasRebuilt: boolean;
  readonly #forfeited = new Set<number>();
  readonly #refuse = (entry: OpenEntry, refusal: Refusal): void => this.#room.refuse(entry, refusal);

  constructor(
    log: LiveLog,
    room: PacedRoom,
    start: { nowMs: number; stamps: boolean; started: boolean; rebuilt: boolean },
  ) {
    this.#log = log;
    this.#room = room;
    this.#stamps = start.stamps;
    this.#wasRebuilt = start.started && start.rebuilt;
    if (start.started) this.#awaitsSinceMs = start.nowMs;
  }

  get phase(): Pacer['phase'] {
    if (this.wallClock) return 'playing';
    return this.#wasRebuilt ? 'paused' : 'waiting';
  }

  clockMs(nowMs: number): number {
    const { wallClock } = this;
    return wallClock
      ? wallClock.fromMs + Math.max(0, Math.floor(nowMs - wallClock.startsAtMs))
      : this.#log.timeMs;
  }

  take(entry: OpenEntry, nowMs: number): Refusal | undefined {
    const mayResign = this.#awaitsSinceMs !== undefined && entry.commit === RESIGN;
    if (!this.wallClock && !mayResign) return 'not-playing';
    if (entry.timeMs > this.#room.salts.dealtMs) return 'ahead-of-clock';
    if (this.#stamps || !this.wallClock) {
      entry.timeMs = Math.max(this.clockMs(nowMs), this.#log.firstFreeMs);
      return this.#log.play(entry);
    }
    entry.timeMs = Math.max(entry.timeMs, this.#log.firstOpenMs(entry.seat));
    this.#log.enqueue(entry);
    return undefined;
  }

  tick(nowMs: number): void {
    if (this.#awaitsSinceMs !== undefined) this.#awaitSeats(nowMs - this.#awaitsSinceMs, nowMs);
    if (!this.wallClock) return;
    this.#log.playTo(this.clockMs(nowMs - (this.#stamps ? 0 : ROOM_LAG_MS)), this.#refuse);
    this.#forfeitLongestAbsent(nowMs);
  }

  /** One at a time, the first to leave first, so that seat order does not pick the winner. */
  #forfeitLongestAbsent(nowMs: number): void {
    const { seats } = this.#room;
    let absentee: number | undefined;
    let earliestMs = nowMs - ABSENCE_LIMIT_MS;
    for (let seat = 0; seat < seats.count; seat++) {
      if (seats.heardAtMs(seat) >= earliestMs || this.#forfeited.has(seat)) continue;
      absentee = seat;
      earliestMs = seats.heardAtMs(seat);
    }
    if (absentee === undefined) return;
    this.#forfeited.add(absentee);
    this.#room.resign(absentee);
  }

  #awaitSeats(waitedMs: number, nowMs: number): void {
    const seats = this.#room.seats.statuses();
    const someoneIsHere = seats.some(({ present, bot }) => present && bot === null);
    if (seats.every(({ present }) => present) || (someoneIsHere && waitedMs > ABSENCE_LIMIT_MS)) {
      this.#awaitsSinceMs = undefined;
      this.wallClock = { fromMs: this.#log.timeMs, startsAtMs: nowMs + COUNTDOWN_MS };
      this.#room.announce();
    } else if (waitedMs > STANDSTILL_LIMIT_MS) this.#room.callOff();
  }
}
