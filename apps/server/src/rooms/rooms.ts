import type { CloseReason } from '@hoofbeat/shared/protocol/frames.ts';
import { Up } from '@hoofbeat/shared/protocol/frames.ts';
import { readUpFrame } from '@hoofbeat/shared/protocol/up-frame.ts';
import { hostedAtVersion, modeNamed } from '../games/find.ts';
import { type JournaledRoom, type Opening, progressOf } from '../store/journal-pages.ts';
import type { Store } from '../store/store.ts';
import type { World } from '../world.ts';
import { Rota } from './clock/sweep-schedule.ts';
import { EndedRooms } from './ended-rooms.ts';
import { Flusher } from './journal/flusher.ts';
import { charge, type Peer } from './room/audience.ts';
import { Room, type RoomRecord } from './room/room.ts';

const TIDY_EVERY_MS = 5000;
/** How long a room in which nobody has played is kept with no player in it. */
const UNPLAYED_LIMIT_MS = 5 * 60_000;
/** A snapshot costs the server as much as this many ordinary frames. */
const DESYNC_FRAMES = 100;

/** What the rooms tell their operator. */
export interface RoomsMonitor {
  count(event: 'correction' | 'desync'): void;
  sealed(lagMs: number): void;
  stored(tookMs: number): void;
  failed(what: string, error: unknown, room?: string): void;
}

export interface RoomsOptions {
  store: Store;
  world: World;
  monitor: RoomsMonitor;
  /** Whether a new room may live here. */
  claim(opening: Opening): Promise<boolean>;
  /** Called for each room that begins to live here, new or rebuilt. */
  onOpen(room: Room): void;
  /** Called once a room's seats are final, also for a rebuilt one. */
  onStart(room: Room): void;
  onClose(room: Room): void;
}

/** What a socket tells the room that it has joined. */
export interface Attachment {
  receive(bytes: Uint8Array): void;
  leave(): void;
}

/** All the live rooms of this process. None has a timer: one sweep moves and seals them all. */
export class Rooms {
  readonly #options: RoomsOptions;
  readonly #live = new Map<string, Room>();
  readonly #ended: EndedRooms;
  readonly #rota = new Rota<Room>();
  readonly #flusher: Flusher;
  #tidyAtMs = 0;

  constructor(options: RoomsOptions) {
    const { store, world, monitor } = options;
    this.#options = options;
    this.#ended = new EndedRooms(store, world, (record) => this.#build(record));
    this.#flusher = new Flusher(store, world, {
      guard: (room, work) => this.#guard(room, work),
      sealed: (lagMs) => monitor.sealed(lagMs),
      stored: (tookMs) => monitor.stored(tookMs),
      failed: (error) => monitor.failed('the journal could not be written', error),
    });
  }

  get live(): ReadonlyMap<string, Room> {
    return this.#live;
  }

  countByPhase(): Map<string, number> {
    const counts = new Map<string, number>();
    for (const { phase } of this.#live.values()) counts.set(phase, (counts.get(phase) ?? 0) + 1);
    return counts;
  }

  async open(opening: Opening): Promise<void> {
    const room = await this.#build({ opening, progress: progressOf([]), origin: 'new' });
    if (await this.#options.claim(opening)) this.#add(room);
  }

  /** Rebuilds the rooms that the last process left in the journal. */
  async restore(): Promise<void> {
    await this.rebuild(await this.#options.store.write.readJournal());
  }

  async rebuild(journaled: JournaledRoom[]): Promise<void> {
    for (const { opening, pages } of journaled) {
      try {
        this.#add(await this.#build({ opening, progress: progressOf(pages), origin: 'journal' }));
      } catch (error) {
        this.#options.monitor.failed('a room could not be rebuilt', error, opening.header.id);
      }
    }
  }

  /** A live room, or a finished run as a room that has ended. */
  async find(id: string): Promise<Room | undefined> {
    return this.#live.get(id) ?? this.#ended.find(id);
  }

  attach(room: Room, peer: Peer, seat: number | null, player?: string): Attachment {
    const member = room.join(peer, seat, player);
    // One who comes to a room that has ended or gone gets its last state, and no more.
    if (room.isSaved || this.#live.get(room.id) !== room) room.audience.closeAll();
    const receive = (bytes: Uint8Array): void => {
      if (!room.audience.has(member)) return;
      const nowMs = this.#options.world.now();
      const frame = readUpFrame(bytes);
      if (!frame) room.expel(member, 'bad-frame');
      else if (!charge(member, frame[0] === Up.desync ? DESYNC_FRAMES : 1, nowMs))
        room.expel(member, 'flooding');
      else
        this.#guard(room, () => {
          room.receive(member, frame, nowMs);
          if (room.isRestless) this.#rota.watch(room);
        });
    };
    return { receive, leave: () => room.leave(member) };
  }

  sweep(): void {
    const nowMs = this.#options.world.now();
    const mayFlush = this.#flusher.isReady;
    const flushing: Room[] = [];
    for (const room of this.#rota.takeDue(nowMs)) {
      try {
        room.tick(nowMs);
        const { wantsFlush } = room;
        if (room.isRestless || (wantsFlush && !mayFlush)) this.#rota.watch(room);
        if (room.isSaved) this.#remove(room);
        else if (room.lobby?.isDeserted) this.abandon(room);
        else if (mayFlush && wantsFlush) flushing.push(room);
      } catch (error) {
        this.#stop(room, error);
      }
    }
    if (mayFlush) this.#flusher.flush(flushing);
    if (nowMs >= this.#tidyAtMs) this.#tidy(nowMs);
  }

  /** Closes a room in which nobody has played, and keeps nothing of it. */
  abandon(room: Room): void {
    this.#remove(room, 'abandoned');
    this.#flusher.discard(room);
  }

  /** Sends everyone away, and stores all that has been played for the next start. */
  async handOver(): Promise<void> {
    const rooms = [...this.#live.values()];
    for (const room of rooms) this.#remove(room);
    await this.#flusher.idle();
    this.#flusher.flush(rooms.filter((room) => !room.isSaved));
    await this.#flusher.idle();
  }

  /** Sends everyone away and stores nothing more, since the rooms may have another owner by now. */
  async letGo(): Promise<void> {
    for (const room of this.#live.values()) this.#remove(room);
    await this.#flusher.forget();
  }

  async #build(record: RoomRecord): Promise<Room> {
    const { header } = record.opening;
    const { world, monitor, onStart } = this.#options;
    const { game, loadCheck } = await hostedAtVersion(header.game, header.version);
    const check = typeof record.origin === 'object' ? undefined : await loadCheck?.(header);
    const mode = modeNamed(game, header.mode);
    return new Room(
      { game, mode, check, now: world.now, date: world.date, count: monitor.count, onStart },
      record,
    );
  }

  #add(room: Room): void {
    this.#live.set(room.id, room);
    this.#rota.add(room);
    this.#options.onOpen(room);
    if (room.opening.started) this.#options.onStart(room);
  }

  #remove(room: Room, reason?: CloseReason): void {
    room.audience.closeAll(reason);
    this.#rota.remove(room);
    if (this.#live.delete(room.id)) this.#options.onClose(room);
  }

  #tidy(nowMs: number): void {
    this.#tidyAtMs = nowMs + TIDY_EVERY_MS;
    for (const room of this.#live.values()) {
      if (!room.isUnplayed) continue;
      const { seats } = room;
      if (seats.people().every((seat) => nowMs - seats.heardAtMs(seat) > UNPLAYED_LIMIT_MS))
        this.abandon(room);
    }
  }

  #guard(room: Room, work: () => void): void {
    try {
      work();
    } catch (error) {
      this.#stop(room, error);
    }
  }

  /** What the room had sealed stays in the journal, for a start with mended code. */
  #stop(room: Room, error: unknown): void {
    this.#options.monitor.failed('a room failed and was stopped', error, room.id);
    this.#remove(room, 'room-failed');
  }
}
