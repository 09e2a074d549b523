import type { Replay } from '@hoofbeat/shared/engine/replay.ts';
import { SEAL_EVERY_MS } from '@hoofbeat/shared/protocol/timing.ts';
import { klona } from 'klona/json';
import type { Opening, Page } from './journal.ts';
import type { Cut, LiveLog } from './live-log.ts';
import { firstTurnAfter } from './rota.ts';

/** What a room hands to a flush. Nothing in it is told to a client before it is confirmed. */
export interface Unsaved {
  log: LiveLog;
  cut: Cut;
  page: Page;
  opening: Opening | undefined;
  finished: { replay: Replay; ranked: boolean } | undefined;
}

/** Knows when a room is due for a seal, and what of it the store does not have yet. */
export class Sealer {
  /** When the seal that is wanted fell due. */
  dueAtMs: number | undefined;
  readonly #opening: Opening;
  #isOpeningStored: boolean;
  #nextTurnAtMs: number;

  constructor(opening: Opening, isOpeningStored: boolean, nowMs: number) {
    this.#opening = opening;
    this.#isOpeningStored = isOpeningStored;
    this.#nextTurnAtMs = firstTurnAfter(nowMs, opening.header);
  }

  get wantsFlush(): boolean {
    return this.dueAtMs !== undefined || !this.#isOpeningStored;
  }

  /** Once a second, gives the time at which the room's turn came. */
  takeTurn(nowMs: number): number | undefined {
    const turnAtMs = this.#nextTurnAtMs;
    if (nowMs < turnAtMs) return undefined;
    this.#nextTurnAtMs += Math.ceil((nowMs - turnAtMs + 1) / SEAL_EVERY_MS) * SEAL_EVERY_MS;
    return turnAtMs;
  }

  openingChanged(): void {
    this.#isOpeningStored = false;
  }

  handOff(log: LiveLog, pauses: number, ranked: boolean): Unsaved {
    const [cut, page] = log.cut(pauses);
    const replay = log.replay();
    const opening = this.#isOpeningStored ? undefined : klona(this.#opening);
    this.#isOpeningStored = true;
    return { log, cut, page, opening, finished: replay && { replay, ranked } };
  }

  /** The flush failed, so the next one must try again. */
  retry({ opening }: Unsaved): void {
    if (opening) this.openingChanged();
  }

  confirm({ log, cut }: Unsaved): void {
    log.confirm(cut);
    this.dueAtMs = undefined;
  }
}
