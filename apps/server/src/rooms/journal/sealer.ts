import { writeReplay } from '@hoofbeat/shared/engine/replay-file.ts';
import { SEAL_EVERY_MS } from '@hoofbeat/shared/protocol/timing.ts';
import { klona } from 'klona/json';
import type { Opening, Page } from '../../store/journal-pages.ts';
import type { FinishedRun } from '../../store/runs.ts';
import { drawerOf, firstTurnAfter } from '../clock/sweep-schedule.ts';
import type { Cut, LiveLog } from './live-log.ts';

/** What a room hands to a flush. Nothing in it is told to a client before it is confirmed. */
export interface Unsaved {
  log: LiveLog;
  cut: Cut;
  page: Page;
  opening: Opening | undefined;
  finished: FinishedRun | undefined;
}

/** Knows when a room is due for a seal, and what of it the store does not have yet. */
export class Sealer {
  /** When the seal that is wanted fell due. */
  dueAtMs: number | undefined;
  readonly drawer: number;
  readonly #opening: Opening;
  #isOpeningStored: boolean;
  #nextTurnAtMs: number;
  #finished: FinishedRun | undefined;

  constructor(opening: Opening, isOpeningStored: boolean, nowMs: number) {
    this.drawer = drawerOf(opening.header.id);
    this.#opening = opening;
    this.#isOpeningStored = isOpeningStored;
    this.#nextTurnAtMs = firstTurnAfter(nowMs, opening.header.id);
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

  /** Packs up a run that has ended. It is done once, however long the store takes to accept it. */
  finish(log: LiveLog, countsAs: FinishedRun['countsAs'], endedAt: number): void {
    const replay = this.#finished ? undefined : log.replay();
    if (!replay) return;
    const { header, occupants } = this.#opening;
    this.#finished = {
      header,
      occupants,
      result: replay.result,
      countsAs,
      endedAt,
      file: writeReplay(replay),
    };
  }

  handOff(log: LiveLog, pauses: number): Unsaved {
    const [cut, page] = log.cut(pauses);
    const opening = this.#isOpeningStored ? undefined : klona(this.#opening);
    this.#isOpeningStored = true;
    return { log, cut, page, opening, finished: this.#finished };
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
