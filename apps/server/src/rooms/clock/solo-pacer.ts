import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import { standsStill } from '@hoofbeat/shared/engine/timeline.ts';
import type { OpenEntry } from '@hoofbeat/shared/protocol/frames.ts';
import { SALT_LEAD_MS } from '@hoofbeat/shared/protocol/timing.ts';
import type { LiveLog } from '../journal/live-log.ts';
import { type PacedRoom, type Pacer, STANDSTILL_LIMIT_MS } from './pacer.ts';

const LATE_MS = 2000;
/** How long a late player has to catch up, once their messages flow. */
const CATCH_UP_MS = 1000;
/** By now an honest client has run out of salts, and has paused itself. */
const GONE_MS = SALT_LEAD_MS + 1000;
/** How long a player who is connected may think while the game waits for them. */
const THINKING_LIMIT_MS = 60 * 60_000;

/** One seat: the room follows its player, and never moves or discards a commit. */
export class SoloPacer implements Pacer {
  readonly wallClock = null;
  pauses: number;
  readonly #log: LiveLog;
  readonly #room: PacedRoom;
  readonly #countsPauses: boolean;
  #paused: boolean;
  #running = false;
  /** The room's clock showed `#fromMs` when it last started or stopped, at `#sinceMs`. */
  #fromMs: number;
  #sinceMs: number;
  #claimedAtMs = 0;
  #lateSinceMs: number | undefined;
  /** The journal does not say how many salts were dealt before a crash, so until play resumes a claim may reach this far. */
  #trustedMs = 0;

  constructor(
    log: LiveLog,
    room: PacedRoom,
    start: { nowMs: number; realTime: boolean; pauses: number; rebuilt: boolean },
  ) {
    this.#log = log;
    this.#room = room;
    this.#countsPauses = start.realTime;
    this.pauses = start.pauses;
    this.#paused = start.rebuilt;
    this.#fromMs = log.timeMs;
    this.#sinceMs = start.nowMs;
    if (start.rebuilt) this.#trustedMs = log.timeMs + STANDSTILL_LIMIT_MS;
  }

  get phase(): Pacer['phase'] {
    if (this.#paused) return 'paused';
    return standsStill(this.#log.timeline) ? 'waiting' : 'playing';
  }

  clockMs(nowMs: number): number {
    return this.#fromMs + (this.#running ? nowMs - this.#sinceMs : 0);
  }

  take(entry: OpenEntry, nowMs: number): Refusal | undefined {
    if (!this.reach(entry.timeMs, nowMs)) return 'ahead-of-clock';
    const refusal = this.#log.play(entry);
    this.#followRules(nowMs);
    return refusal;
  }

  /** Takes the player's word for how far they have got, if their salts go that far. */
  reach(timeMs: number, nowMs: number): boolean {
    if (timeMs > Math.max(this.#room.salts.dealtMs, this.#trustedMs)) return false;
    this.#log.playTo(timeMs);
    this.#followRules(nowMs);
    const isLate = this.clockMs(nowMs) - this.#log.timeMs > LATE_MS;
    const wasSilent = nowMs - this.#claimedAtMs > LATE_MS;
    this.#claimedAtMs = nowMs;
    if (!isLate) this.#lateSinceMs = undefined;
    else if (this.#lateSinceMs === undefined || wasSilent) this.#lateSinceMs = nowMs;
    else if (nowMs - this.#lateSinceMs >= CATCH_UP_MS) this.#halt(nowMs);
    return true;
  }

  pause(nowMs: number): void {
    if (!this.#running) return;
    this.#setClock(false, this.clockMs(nowMs), nowMs);
    this.#paused = true;
    if (this.#countsPauses) this.pauses++;
    this.#room.announce();
  }

  resume(nowMs: number): void {
    if (!this.#paused) return;
    this.#paused = false;
    this.#trustedMs = 0;
    this.#setClock(!standsStill(this.#log.timeline), this.#log.timeMs, nowMs);
    this.#room.announce();
  }

  tick(nowMs: number): void {
    if (this.#running) {
      if (this.clockMs(nowMs) - this.#log.timeMs > GONE_MS) this.#halt(nowMs);
    } else if (nowMs - this.#sinceMs > STANDSTILL_LIMIT_MS) {
      const isThinking = !this.#paused && this.#room.seats.isPresent(0);
      if (!isThinking || nowMs - this.#sinceMs > THINKING_LIMIT_MS) this.#room.resign(0);
    }
  }

  #halt(nowMs: number): void {
    if (!this.#running) return;
    this.pause(nowMs);
    this.#room.halt();
  }

  /** The clock stops while the rules wait, and starts with the commit that they wait for. */
  #followRules(nowMs: number): void {
    const shouldRun = !this.#paused && !standsStill(this.#log.timeline);
    if (shouldRun !== this.#running) this.#setClock(shouldRun, this.#log.timeMs, nowMs);
  }

  #setClock(running: boolean, fromMs: number, nowMs: number): void {
    this.#running = running;
    this.#fromMs = fromMs;
    this.#sinceMs = nowMs;
    this.#lateSinceMs = undefined;
  }
}
