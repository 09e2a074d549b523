import { SEAL_EVERY_MS } from '@hoofbeat/shared/protocol/timing.ts';

export const SWEEP_EVERY_MS = 50;
/** Turns fall on every second sweep, since each flush has a cost of its own. */
export const TURN_GRID_MS = 2 * SWEEP_EVERY_MS;
const SLOTS = SEAL_EVERY_MS / TURN_GRID_MS;

/** Says which rooms a sweep must visit. Merely looking at all of them would cost more than running them. */
export class Rota<Room> {
  /** Those whose turn comes in each part of every second. */
  readonly #slots = Array.from({ length: SLOTS }, () => new Set<Room>());
  readonly #watched = new Set<Room>();
  #lastTurn = 0;

  add(room: Room, turnAtMs: number): void {
    this.#slots[(turnAtMs / TURN_GRID_MS) % SLOTS]?.add(room);
  }

  remove(room: Room): void {
    for (const slot of this.#slots) slot.delete(room);
    this.#watched.delete(room);
  }

  /** The next sweep visits it, whether it is its turn or not. */
  watch(room: Room): void {
    this.#watched.add(room);
  }

  takeDue(nowMs: number): Set<Room> {
    const due = new Set(this.#watched);
    this.#watched.clear();
    const turn = Math.floor(nowMs / TURN_GRID_MS);
    for (let passed = Math.max(this.#lastTurn, turn - SLOTS) + 1; passed <= turn; passed++) {
      for (const room of this.#slots[passed % SLOTS] ?? []) due.add(room);
    }
    this.#lastTurn = turn;
    return due;
  }
}
