import { tagOf } from '@hoofbeat/shared/protocol/api.ts';
import type { Store } from '../store/store.ts';
import type { Rooms } from './rooms.ts';

const LOOK_EVERY_MS = 1000;

/** Carries renames, merges, bans and deletions into the rooms, whichever process made them. */
export class PlayerWatch {
  readonly #store: Store;
  readonly #rooms: Rooms;
  readonly #onFailure: (error: unknown) => void;
  #mark: number | undefined;
  #lastTags: string[] = [];
  #lookAtMs = 0;
  #isLooking = false;

  constructor(store: Store, rooms: Rooms, onFailure: (error: unknown) => void) {
    this.#store = store;
    this.#rooms = rooms;
    this.#onFailure = onFailure;
  }

  lookIfDue(nowMs: number): void {
    if (this.#isLooking || nowMs < this.#lookAtMs) return;
    this.#isLooking = true;
    this.#lookAtMs = nowMs + LOOK_EVERY_MS;
    this.look()
      .catch(this.#onFailure)
      .finally(() => {
        this.#isLooking = false;
      });
  }

  async look(): Promise<void> {
    const { last, tags } = await this.#store.read.readPlayerChanges(this.#mark);
    // Each change is seen to twice, for a room that was just being opened the first time.
    const due = new Set([...this.#lastTags, ...tags]);
    if (due.size > 0) {
      const rooms = [...this.#rooms.live.values()].filter(({ opening }) =>
        opening.occupants.some(({ player }) => player && due.has(tagOf(player))),
      );
      this.#rooms.ended.forget(due);
      await this.#rooms.updatePlayers(rooms);
    }
    this.#mark = last;
    this.#lastTags = tags;
  }
}
