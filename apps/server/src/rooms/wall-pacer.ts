import { RESIGN } from '@hoofbeat/shared/engine/log.ts';
import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import type { OpenEntry, WallClock } from '@hoofbeat/shared/protocol/frames.ts';
import { ROOM_LAG_MS } from '@hoofbeat/shared/protocol/timing.ts';
import type { LiveLog } from './live-log.ts';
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
  /** Set while a rebuilt room waits for its players to come back. */
  #rebuiltAtMs: number | undefined;
  readonly #forfeited = new Set<number>();

  constructor(log: LiveLog, room: PacedRoom, start: { nowMs: number; stamps: boolean; rebuilt: boolean }) {
    this.#log = log;
    this.#room = room;
    this.#stamps = start.stamps;
    if (start.rebuilt) this.#rebuiltAtMs = start.nowMs;
  }

  get phase(): Pacer['phase'] {
    if (this.wallClock) return 'playing';
    return this.#rebuiltAtMs === undefined ? 'waiting' : 'paused';
  }

  clockMs(nowMs: number): number {
    const { wallClock } = this;
    return wallClock
      ? wallClock.fromMs + Math.max(0, Math.floor(nowMs - wallClock.startsAtMs))
      : this.#log.timeMs;
  }

  start(nowMs: number): void {
    this.#rebuiltAtMs = undefined;
    this.wallClock = { fromMs: this.#log.timeMs, startsAtMs: nowMs + COUNTDOWN_MS };
    this.#room.announce();
  }

  take(entry: OpenEntry, nowMs: number): Refusal | undefined {
    if (this.phase === 'waiting' || (!this.wallClock && entry.commit !== RESIGN)) return 'not-playing';
    if (entry.timeMs > this.#room.dealtMs()) return 'ahead-of-clock';
    const atOnce = this.#stamps || !this.wallClock;
    entry.timeMs = Math.max(atOnce ? this.clockMs(nowMs) : entry.timeMs, this.#log.firstOpenMs(entry.seat));
    if (atOnce) return this.#log.play(entry);
    this.#log.enqueue(entry);
    return undefined;
  }

  tick(nowMs: number): void {
    if (this.#rebuiltAtMs !== undefined) this.#awaitReturn(nowMs - this.#rebuiltAtMs, nowMs);
    if (!this.wallClock) return;
    this.#log.playTo(this.clockMs(nowMs - (this.#stamps ? 0 : ROOM_LAG_MS)), (entry, refusal) =>
      this.#room.refuse(entry, refusal),
    );
    const absentees = this.#room
      .attendance()
      .map(({ heardAtMs }, seat) => ({ seat, heardAtMs }))
      .filter(({ seat, heardAtMs }) => nowMs - heardAtMs > ABSENCE_LIMIT_MS && !this.#forfeited.has(seat));
    // One at a time, the first to leave first, so that seat order does not pick the winner.
    const [first] = absentees.sort((a, b) => a.heardAtMs - b.heardAtMs);
    if (!first) return;
    this.#forfeited.add(first.seat);
    this.#room.resign(first.seat);
  }

  #awaitReturn(waitedMs: number, nowMs: number): void {
    const seats = this.#room.attendance();
    const someoneIsBack = seats.some(({ present, isBot }) => present && !isBot);
    if (seats.every(({ present }) => present) || (someoneIsBack && waitedMs > ABSENCE_LIMIT_MS))
      this.start(nowMs);
    else if (waitedMs > STANDSTILL_LIMIT_MS) this.#room.callOff();
  }
}
