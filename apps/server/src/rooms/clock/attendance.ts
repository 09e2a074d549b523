import { ROOM_LAG_MS } from '@hoofbeat/shared/protocol/timing.ts';
import type { ClockNotes } from '../../store/journal-pages.ts';
import type { LiveLog } from '../journal/live-log.ts';
import type { Presence } from './pacer.ts';

/** How long an absent player keeps their seat. */
export const ABSENCE_LIMIT_MS = 30_000;
/** A quiet socket is probed well before this, so one that has said nothing for longer is gone. */
export const SILENCE_MS = 5000;
/** The moment of a close is known, whereas a silence may have begun seconds after the last word. */
const CLOSED_TOGETHER_MS = 1000;
/** A client shows its seat's end this much before the room has played it, and may close its page at once. */
const FORESIGHT_MS = ROOM_LAG_MS + 100;

/** Who has left a run with several seats: a person who has not been heard from since their seat was last in it. */
export class Attendance {
  readonly forfeited: Set<number>;
  readonly #log: LiveLog;
  readonly #seats: Presence;
  readonly #stillIn: Set<number>;
  /** When each seat was last seen to be in the run. */
  readonly #seenInAtMs: number[] = [];
  readonly #awayBeforeRebuild: number[];
  /** Nobody's silence counts from before this. */
  #excusedUntilMs = 0;

  constructor(log: LiveLog, seats: Presence, { away = [], forfeited = [] }: ClockNotes) {
    this.#log = log;
    this.#seats = seats;
    this.#stillIn = new Set(this.#everySeat.filter((seat) => log.isIn(seat)));
    // A crash may have taken the forfeit itself.
    this.forfeited = new Set(forfeited.filter((seat) => !this.#stillIn.has(seat)));
    this.#awayBeforeRebuild = away;
  }

  get stillIn(): number[] {
    return [...this.#stillIn].filter((seat) => !this.forfeited.has(seat));
  }

  /** Call it while the clock runs. Asking the rules costs a copy of the state, so most seats wait for `isTurn`. */
  note(nowMs: number, isTurn: boolean): void {
    for (const seat of this.#stillIn) {
      if (!isTurn && this.#seats.isPresent(seat)) continue;
      if (this.#log.isIn(seat)) this.#seenInAtMs[seat] = nowMs;
      else this.#stillIn.delete(seat);
    }
  }

  /** The server has been out of reach until now. */
  excuse(nowMs: number): void {
    this.#excusedUntilMs = nowMs;
  }

  /** The clock has stopped, so those who are still in have missed nothing yet. */
  pardon(): void {
    for (const seat of this.#stillIn) this.#seenInAtMs[seat] = -Infinity;
  }

  silentMs(seat: number, nowMs: number): number {
    return nowMs - Math.max(this.#seats.heardAtMs(seat), this.#excusedUntilMs);
  }

  isHere(seat: number, nowMs: number): boolean {
    return this.#seats.isPresent(seat) && nowMs - this.#seats.heardAtMs(seat) <= SILENCE_MS;
  }

  wasAnyoneHeard(sinceMs: number): boolean {
    return this.#people.some((seat) => this.#seats.heardAtMs(seat) >= sinceMs - FORESIGHT_MS);
  }

  /** Some of them may only be slow to answer. */
  absentees(): number[] {
    const seats = this.#seats;
    return this.#people.filter((seat) => {
      if (this.forfeited.has(seat)) return false;
      if (!seats.hasCome(seat) && this.#awayBeforeRebuild.includes(seat)) return true;
      return seats.heardAtMs(seat) < (this.#seenInAtMs[seat] ?? -Infinity) - FORESIGHT_MS;
    });
  }

  isOut(seat: number): boolean {
    return !this.#stillIn.has(seat);
  }

  /** If the last people in a room all fall silent together, the fault is likelier the server's than theirs. */
  lostTogether(nowMs: number): number[] {
    const lastSilentMs = Math.min(...this.#people.map((seat) => this.silentMs(seat, nowMs)));
    if (lastSilentMs <= SILENCE_MS) return [];
    const togetherMs = (seat: number): number =>
      this.#seats.isPresent(seat) ? SILENCE_MS : CLOSED_TOGETHER_MS;
    const lost = this.absentees().filter(
      (seat) => this.#seats.hasCome(seat) && this.silentMs(seat, nowMs) <= lastSilentMs + togetherMs(seat),
    );
    return lost.length > 1 ? lost : [];
  }

  get #people(): number[] {
    return this.#everySeat.filter((seat) => !this.#seats.isBot(seat));
  }

  get #everySeat(): number[] {
    return Array.from({ length: this.#seats.count }, (_, seat) => seat);
  }
}
