import type { Header } from '@hoofbeat/shared/engine/log.ts';
import type { Replay } from '@hoofbeat/shared/engine/replay.ts';
import { kindOf, type RunSummary } from '@hoofbeat/shared/protocol/api.ts';
import { hostedAtVersion, modeNamed } from '../games/find.ts';
import { type Opening, readOpening } from '../store/journal-pages.ts';
import type { JournaledRoom } from '../store/live-rooms.ts';
import type { Store } from '../store/store.ts';
import { startProgress } from './journal/live-log.ts';
import { rebuildProgress } from './journal/rebuild.ts';
import { TimeSlicer } from './journal/time-slicer.ts';
import { Room, type RoomParts } from './room/room.ts';

type SharedParts = Omit<RoomParts, 'game' | 'mode' | 'check'>;

/** The store could not be asked, which says nothing against the room. */
export class JournalUnavailable extends Error {}

/** Makes a room under the rules of its own version: a new one, one from the journal, or one from a replay. */
export class RoomBuilder {
  readonly #store: Store;
  readonly #shared: SharedParts;
  readonly #slicer: TimeSlicer;

  constructor(store: Store, shared: SharedParts) {
    this.#store = store;
    this.#shared = shared;
    this.#slicer = new TimeSlicer(shared.world);
  }

  async fromOpening(opening: Opening): Promise<Room> {
    return new Room(await this.#partsFor(opening.header, { isLive: true }), opening, { kind: 'new' });
  }

  async fromJournal(journaled: JournaledRoom): Promise<Room> {
    await this.#slicer.turn();
    const opening = readOpening(journaled.opening);
    const parts = await this.#partsFor(opening.header, { isLive: true });
    const progress = await rebuildProgress(journaled, {
      opening,
      rules: parts.game.rules,
      slicer: this.#slicer,
      readAllPages: () =>
        this.#store.read.readPages(journaled.id).catch((cause) => {
          throw new JournalUnavailable(cause.message, { cause });
        }),
    });
    return new Room(parts, opening, { kind: 'rebuilt', progress });
  }

  async fromReplay(run: RunSummary, { header, secret, entries }: Replay): Promise<Room> {
    const { seats, countsAs, ending, places, badges, scores, durationMs } = run;
    const occupants = seats.map(({ player, bot }) => ({
      player: player?.id ?? null,
      name: player?.name ?? null,
      bot,
      ...kindOf(player),
    }));
    const secretHex = Buffer.from(secret).toString('hex');
    const opening = { header, secretHex, occupants, meeting: null, opener: null, started: true };
    const parts = await this.#partsFor(header, { isLive: false });
    const { timeline } = startProgress(parts.game.rules, opening);
    await this.#slicer.play(timeline, entries, durationMs);
    const judgement = { countsAs, isKept: true, result: { ending, places, badges, scores, durationMs } };
    return new Room(parts, opening, { kind: 'stored', timeline, judgement });
  }

  async #partsFor(header: Header, { isLive }: { isLive: boolean }): Promise<RoomParts> {
    const { game, loadCheck } = await hostedAtVersion(header.game, header.version);
    const check = isLive ? await loadCheck?.(header) : undefined;
    const { world, flusher, count, onSeats, onStart } = this.#shared;
    return { game, mode: modeNamed(game, header.mode), check, world, flusher, count, onSeats, onStart };
  }
}
