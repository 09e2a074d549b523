import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { SEAL_EVERY_MS } from '@hoofbeat/shared/protocol/timing.ts';

export const SWEEP_EVERY_MS = 50;

/** Rooms take their turns in shifts, each in its own part of every second, so that the work is spread. */
const SHIFTS = 10;
const SHIFT_MS = SEAL_EVERY_MS / SHIFTS;

/** The journal is filed a drawer at a time. Each shift has three, so that no flush waits long for that. */
export const DRAWERS = 3 * SHIFTS;

/** By id, so that a room's pages stay in one drawer, and so in order, however often it is rebuilt. */
export const drawerOf = (id: string): number => digest(id) % DRAWERS;
const shiftOf = (id: string): number => drawerOf(id) % SHIFTS;

export function firstTurnAfter(nowMs: number, id: string): number {
  const offsetMs = shiftOf(id) * SHIFT_MS;
  return (Math.floor((nowMs - offsetMs) / SEAL_EVERY_MS) + 1) * SEAL_EVERY_MS + offsetMs;
}

/** Says which rooms a sweep must visit. Merely looking at all of them would cost more than running them. */
export class Rota<Room extends { id: string }> {
  readonly #shifts = Array.from({ length: SHIFTS }, () => new Set<Room>());
  readonly #watched = new Set<Room>();
  #lastTurn = 0;

  add(room: Room): void {
    this.#shifts[shiftOf(room.id)]?.add(room);
    this.watch(room);
  }

  remove(room: Room): void {
    this.#shifts[shiftOf(room.id)]?.delete(room);
    this.#watched.delete(room);
  }

  /** The next sweep visits it, whether it is its turn or not. */
  watch(room: Room): void {
    this.#watched.add(room);
  }

  takeDue(nowMs: number): Set<Room> {
    const due = new Set(this.#watched);
    this.#watched.clear();
    const turn = Math.floor(nowMs / SHIFT_MS);
    for (let passed = Math.max(this.#lastTurn, turn - SHIFTS) + 1; passed <= turn; passed++) {
      for (const room of this.#shifts[passed % SHIFTS] ?? []) due.add(room);
    }
    this.#lastTurn = turn;
    return due;
  }
}
