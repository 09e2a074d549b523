import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { SEAL_EVERY_MS } from '@hoofbeat/shared/protocol/timing.ts';

export const SWEEP_EVERY_MS = 50;

/** Each room takes its turn in one slot of every second, so that the work is spread. */
const SLOTS = 10;
const SLOT_MS = SEAL_EVERY_MS / SLOTS;

const slotOf = (id: string): number => digest(id) % SLOTS;

/** A room that seals every other turn does so in these. They leave out every other slot, and so half the flushes. */
export function isSlowTurn(turnAtMs: number): boolean {
  const turn = turnAtMs / SLOT_MS;
  return (turn + Math.floor(turn / SLOTS)) % 2 === 0;
}

/** Says which rooms a sweep must visit. Merely looking at all of them would cost more than running them. */
export class SweepSchedule<Room extends { id: string }> {
  readonly #slots = Array.from({ length: SLOTS }, () => new Set<Room>());
  #watched = new Set<Room>();
  #lastTurn: number | undefined;

  add(room: Room): void {
    this.#slots[slotOf(room.id)]?.add(room);
    this.watch(room);
  }

  remove(room: Room): void {
    this.#slots[slotOf(room.id)]?.delete(room);
    this.#watched.delete(room);
  }

  /** The next sweep visits it, whether it is its turn or not. */
  watch(room: Room): void {
    this.#watched.add(room);
  }

  /** `turnAtMs` is given for a room whose turn has come, and says when. */
  visitDue(nowMs: number, visit: (room: Room, turnAtMs?: number) => void): void {
    const watched = this.#watched;
    this.#watched = new Set();
    const turn = Math.floor(nowMs / SLOT_MS);
    // The first sweep has missed no turn, and must not seal every rebuilt room at once.
    this.#lastTurn ??= turn - 1;
    for (let passed = Math.max(this.#lastTurn, turn - SLOTS) + 1; passed <= turn; passed++) {
      for (const room of this.#slots[passed % SLOTS] ?? []) {
        watched.delete(room);
        visit(room, passed * SLOT_MS);
      }
    }
    this.#lastTurn = turn;
    for (const room of watched) visit(room);
  }
}
