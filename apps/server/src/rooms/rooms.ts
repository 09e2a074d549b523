import type { CloseReason } from '@hoofbeat/shared/protocol/frames.ts';
import { readUpFrame } from '@hoofbeat/shared/protocol/up-frame.ts';
import type { Opening } from '../store/journal-pages.ts';
import type { Store } from '../store/store.ts';
import type { World } from '../world.ts';
import { SweepSchedule } from './clock/sweep-schedule.ts';
import { EndedRooms } from './ended-rooms.ts';
import { readEventNames } from './events/names.ts';
import { Filer, fileAllShards } from './journal/filer.ts';
import { Flusher } from './journal/flusher.ts';
import { roomMoving } from './matchmaking/directory.ts';
import { charge, costOf, type Peer } from './room/audience.ts';
import { updateSeat } from './room/player-changes.ts';
import type { Room } from './room/room.ts';
import { JournalUnavailable, RoomBuilder } from './room-builder.ts';

/** How long a room in which nobody has played is kept with no player in it. */
const UNPLAYED_LIMIT_MS = 5 * 60_000;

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
  claim(opening: Opening, onClaimed?: () => Promise<void>): Promise<boolean>;
  /** Called for each room that begins to live here, new or rebuilt, and again when its seats change. */
  onSeats(room: Room): void;
  /** Called once a room's seats are final, also for a rebuilt one. */
  onStart(room: Room): void;
  /** `storedBytes` is the size of its replay, if that has just been stored. */
  onClose(room: Room, storedBytes?: number): void;
}

/** What a socket tells the room that it has joined. */
export interface Attachment {
  /** Without bytes, a mere sign of life. */
  receive(bytes?: Uint8Array): void;
  leave(): void;
}

/** All the live rooms of this process. None has a timer: one sweep moves and seals them all. */
export class Rooms {
  readonly ended: EndedRooms;
  readonly #options: RoomsOptions;
  readonly #live = new Map<string, Room>();
  readonly #schedule = new SweepSchedule<Room>();
  readonly #flusher: Flusher;
  readonly #filer: Filer;
  readonly #builder: RoomBuilder;
  #timesLetGo = 0;

  constructor(options: RoomsOptions) {
    const { store, world, monitor, onSeats, onStart } = options;
    this.#options = options;
    const flusher = new Flusher(store, world, {
      guard: (room, work) => this.guard(room, work),
      sealed: (lagMs) => monitor.sealed(lagMs),
      stored: (tookMs) => monitor.stored(tookMs),
      failed: (error) => monitor.failed('the journal could not be written', error),
    });
    this.#flusher = flusher;
    this.#filer = new Filer(store, world, flusher, (error) =>
      monitor.failed('runs could not be filed', error),
    );
    this.#builder = new RoomBuilder(store, { world, flusher, count: monitor.count, onSeats, onStart });
    this.ended = new EndedRooms(store, world, this.#builder);
  }

  get live(): ReadonlyMap<string, Room> {
    return this.#live;
  }

  countByPhase(): Map<string, number> {
    const counts = new Map<string, number>();
    for (const room of this.#live.values())
      this.guard(room.id, () => counts.set(room.phase, (counts.get(room.phase) ?? 0) + 1));
    return counts;
  }

  /** `onClaimed` may still refuse the room, by throwing. */
  async open(opening: Opening, onClaimed?: () => Promise<void>): Promise<void> {
    const room = await this.#builder.fromOpening(opening);
    // What `onClaimed` stores would go with the last room of this id.
    if (onClaimed && this.#flusher.isDiscarding(room.id)) throw roomMoving();
    const timesLetGo = this.#timesLetGo;
    const isClaimed = await this.#options.claim(opening, onClaimed).catch((error) => {
      // The claim may have been stored all the same, and would be a room that nobody plays.
      // But if all rooms were let go meanwhile, it is an orphan like them, which may have been adopted and played.
      if (timesLetGo === this.#timesLetGo && !this.#live.has(room.id)) this.#flusher.discard(opening);
      throw error;
    });
    if (!isClaimed) return;
    this.#flusher.storeOpening(opening);
    this.#add(room);
  }

  /** Rebuilds the rooms that the last process left in the journal, a batch at a time. */
  async restore(): Promise<void> {
    const { read } = this.#options.store;
    await fileAllShards(this.#options.store);
    const batches: string[][] = [];
    for (
      let ids = await read.listLiveRooms('');
      ids.length > 0;
      ids = await read.listLiveRooms(ids.at(-1) ?? '')
    )
      batches.push(ids);
    // Two at a time, so that the store reads one batch while another is played.
    const remaining = batches.values();
    const work = async (): Promise<void> => {
      for (const ids of remaining) await this.rebuild(ids);
    };
    await Promise.all([work(), work()]);
  }

  /** Rebuilds rooms whose pages are all filed. One that failed before is tried again, since its code may be mended. */
  async rebuild(ids: string[]): Promise<void> {
    const { read } = this.#options.store;
    const rooms: Room[] = [];
    for (const journaled of await read.readLiveRooms(ids)) {
      try {
        rooms.push(await this.#builder.fromJournal(journaled));
        if (journaled.fault !== null) this.#flusher.noteFault(journaled.id, null);
      } catch (error) {
        if (error instanceof JournalUnavailable) throw error;
        this.#fail(journaled.id, 'a room could not be rebuilt', error);
      }
    }
    await this.updatePlayers(rooms, (room) => this.#add(room));
  }

  /** Looks up the players of these rooms anew. `prepare` is called for each room just before it is updated. */
  async updatePlayers(rooms: Room[], prepare?: (room: Room) => void): Promise<void> {
    const ids = [...new Set(rooms.flatMap(({ seats }) => seats.players()))];
    const found = await this.#options.store.read.findPlayers(ids);
    const accounts = new Map(ids.map((id, index) => [id, found[index]]));
    const named = await readEventNames(this.#options.store, rooms);
    for (const room of rooms) {
      prepare?.(room);
      this.guard(room.id, () => {
        for (const player of room.seats.players()) {
          const seat = room.seats.seatOf(player);
          if (seat === null || !accounts.has(player) || this.#live.get(room.id) !== room) continue;
          if (updateSeat(room, seat, named(room, accounts.get(player)))) this.#options.onSeats(room);
          else this.abandon(room);
        }
      });
    }
  }

  attach(room: Room, peer: Peer, seat: number | null, player?: string): Attachment {
    const member = this.guard(room.id, () => room.join(peer, seat, player));
    if (!member) {
      peer.close('room-failed');
      return { receive() {}, leave() {} };
    }
    // One who comes to a room that has ended or gone gets its last state, and no more.
    if (this.#live.get(room.id) !== room) room.audience.closeAll();
    const receive = (bytes?: Uint8Array): void => {
      if (!room.audience.has(member)) return;
      const nowMs = this.#options.world.now();
      const frame = bytes && readUpFrame(bytes);
      if (bytes && !frame) room.expel(member, 'bad-frame');
      else if (!charge(member, costOf(frame), nowMs)) room.expel(member, 'flooding');
      else if (frame) {
        room.receive(member, frame, nowMs);
        if (room.needsSweep) this.#schedule.watch(room);
      }
    };
    return {
      receive: (bytes) => this.guard(room.id, () => receive(bytes)),
      leave: () => this.guard(room.id, () => room.leave(member)),
    };
  }

  sweep(): void {
    const nowMs = this.#options.world.now();
    this.#schedule.visitDue(nowMs, (room, turn) => {
      try {
        room.tick(nowMs, turn);
        this.#finishIfEnded(room, nowMs);
        if (room.needsSweep) this.#schedule.watch(room);
        const isForgotten = turn && room.isUnplayed && room.seats.awayMs(nowMs) > UNPLAYED_LIMIT_MS;
        if (isForgotten || room.lobby?.isDeserted) this.abandon(room);
      } catch (error) {
        this.#fail(room.id, 'a room failed and was stopped', error);
      }
    });
    this.#flusher.flushIfReady();
    this.#filer.workIfReady();
  }

  /** Closes a room, and keeps nothing of it. */
  abandon(room: Room): void {
    this.#remove(room, 'abandoned');
    this.#flusher.discard(room.opening);
  }

  /** Sends everyone away, and stores all that has been played for the next start. Rejects if it cannot. */
  async handOver(): Promise<void> {
    const nowMs = this.#options.world.now();
    for (const room of this.#live.values()) {
      this.guard(room.id, () => this.#finishIfEnded(room, nowMs, true));
      const sealer = room.referee?.sealer;
      if (sealer?.hasNews) this.#flusher.seal(sealer, nowMs);
      this.#remove(room);
    }
    await this.#flusher.flushAll();
    await this.#filer.saveAll();
  }

  /** Sends everyone away and stores nothing more, since the rooms may have another owner by now. */
  async letGo(): Promise<void> {
    this.#timesLetGo++;
    for (const room of this.#live.values()) this.#remove(room);
    await Promise.all([this.#flusher.forget(), this.#filer.forget()]);
  }

  #finishIfEnded(room: Room, nowMs: number, mustAnswer = false): void {
    const ending = room.takeEnding(nowMs, mustAnswer);
    if (!ending) return;
    const { run, draft, isKept, publish } = ending;
    const saved = (storedBytes?: number): void => {
      this.guard(room.id, publish);
      this.#remove(room, undefined, storedBytes);
    };
    if (isKept) {
      this.#flusher.stopSealing(room.id);
      const rejected = (error: unknown): void => this.#fail(room.id, 'the store rejects a run', error);
      this.#filer.add({ run, draft, saved, rejected });
    } else {
      this.#flusher.discard(room.opening);
      this.ended.keep(room);
      saved();
    }
  }

  #add(room: Room): void {
    this.#live.set(room.id, room);
    this.#schedule.add(room);
    this.#options.onSeats(room);
    if (room.opening.started) this.#options.onStart(room);
  }

  #remove(room: Room, reason?: CloseReason, storedBytes?: number): void {
    room.audience.closeAll(reason);
    this.#schedule.remove(room);
    if (this.#live.get(room.id) !== room) return;
    this.#live.delete(room.id);
    this.#options.onClose(room, storedBytes);
  }

  /** For all work that may call a game's code. If that throws, its room is stopped and there is no answer. */
  guard<Answer>(id: string, work: () => Answer): Answer | undefined {
    try {
      return work();
    } catch (error) {
      this.#fail(id, 'a room failed and was stopped', error);
      return undefined;
    }
  }

  /** What the room had sealed stays in the journal, for a start with mended code or until it is called off. */
  #fail(id: string, what: string, error: unknown): void {
    const room = this.#live.get(id);
    this.#options.monitor.failed(what, error, id);
    this.#flusher.noteFault(id, `${what}: ${error instanceof Error ? error.message : error}`);
    if (room) this.#remove(room, 'room-failed');
  }
}
