import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { SEAL_EVERY_MS } from '@hoofbeat/shared/protocol/timing.ts';

export const SWEEP_EVERY_MS = 50;

const SWEEPS_PER_TURN = SEAL_EVERY_MS / SWEEP_EVERY_MS;
/** A room has two turns in a cycle: its main one, and another half a cycle later. */
const SWEEPS_PER_CYCLE = 2 * SWEEPS_PER_TURN;
/** Rooms are spread by their ids over this many slots of a second. */
const SLOTS = 10;
/** Each flush has a fixed cost, so a slot's rooms share a sweep until sealing them takes several times that. */
export const ROOMS_PER_SWEEP = 200;

export interface Turn {
  atMs: number;
  /** A room that seals every other turn does so in its main ones. */
  isMain: boolean;
}

/** The sweeps of a cycle that a room may have for its main turn, in the order in which they fill. */
function sweepsFor(id: string): number[] {
  const slot = digest(id) % SLOTS;
  const first = slot * (SWEEPS_PER_TURN / SLOTS) + (slot % 2) * SWEEPS_PER_TURN;
  return [0, SWEEPS_PER_TURN + 1, SWEEPS_PER_TURN, 1].map((later) => first + later);
}

/** Says which rooms a sweep must visit. Merely looking at all of them would cost more than running them. */
export class SweepSchedule<Room extends { id: string }> {
  readonly #byMainSweep = Array.from({ length: SWEEPS_PER_CYCLE }, () => new Set<Room>());
  #watched = new Set<Room>();
  #lastSweep: number | undefined;

  add(room: Room): void {
    const groups = sweepsFor(room.id).map((sweep) => this.#groupOf(sweep));
    const group = groups.reduce((best, next) =>
      best.size < ROOMS_PER_SWEEP || best.size <= next.size ? best : next,
    );
    group.add(room);
    this.watch(room);
  }

  remove(room: Room): void {
    for (const sweep of sweepsFor(room.id)) this.#groupOf(sweep).delete(room);
    this.#watched.delete(room);
  }

  /** The next sweep visits it, whether it is its turn or not. */
  watch(room: Room): void {
    this.#watched.add(room);
  }

  /** `turn` is given for a room whose turn has come. */
  visitDue(nowMs: number, visit: (room: Room, turn?: Turn) => void): void {
    const watched = this.#watched;
    this.#watched = new Set();
    const sweep = Math.floor(nowMs / SWEEP_EVERY_MS);
    // The first sweep has missed no turn, and must not seal every rebuilt room at once.
    this.#lastSweep ??= sweep - 1;
    for (let passed = Math.max(this.#lastSweep, sweep - SWEEPS_PER_TURN) + 1; passed <= sweep; passed++) {
      for (const isMain of [true, false]) {
        const turn = { atMs: passed * SWEEP_EVERY_MS, isMain };
        for (const room of this.#groupOf(isMain ? passed : passed + SWEEPS_PER_TURN)) {
          watched.delete(room);
          visit(room, turn);
        }
      }
    }
    this.#lastSweep = sweep;
    for (const room of watched) visit(room);
  }

  #groupOf(mainSweep: number): Set<Room> {
    return this.#byMainSweep[mainSweep % SWEEPS_PER_CYCLE] as Set<Room>;
  }
}
