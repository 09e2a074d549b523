import { createHmac } from 'node:crypto';
import { createHeader } from '@hoofbeat/shared/engine/header.ts';
import type { Header } from '@hoofbeat/shared/engine/log.ts';
import { SECRET_BYTES } from '@hoofbeat/shared/engine/salts.ts';
import type { Player, RoomRequest } from '@hoofbeat/shared/protocol/api.ts';
import type { CloseReason } from '@hoofbeat/shared/protocol/frames.ts';
import { gameNamed, levelNamed, modeNamed, optionsFrom } from '../games/find.ts';
import type { Limits } from '../limits.ts';
import { Refused } from '../refused.ts';
import type { Store } from '../store/store.ts';
import { closingOf, dayOf, newId, type World } from '../world.ts';
import type { Visitor } from './ended-rooms.ts';
import { type Directory, roomMoving } from './matchmaking/directory.ts';
import { LocalDirectory } from './matchmaking/local-directory.ts';
import { Matchmaker, type RoomOpener, type RoomPlan } from './matchmaking/matchmaker.ts';
import { PlayerWatch } from './player-watch.ts';
import type { Peer } from './room/audience.ts';
import type { Room } from './room/room.ts';
import { botOf, occupantOf } from './room/seats.ts';
import { RoomLimits } from './room-limits.ts';
import { type Attachment, Rooms, type RoomsMonitor } from './rooms.ts';
import { requireUnlocked } from './unlocks.ts';

/** Has a bot play a seat. `attach` connects it to the room, as a socket would. */
export type SeatBot = (header: Header, level: string, attach: (peer: Peer) => Attachment) => void;

export interface ArcadeOptions {
  store: Store;
  world: World;
  monitor: RoomsMonitor;
  limits: Limits;
  seatBot: SeatBot;
  /** Keeps the deals of days to come, and the ids of rematches, unknown. */
  dailyKey: string;
  /** Where there are other processes, makes a directory of all rooms from that of this one's. */
  widen?: (local: Directory) => Directory;
}

/** The way into the rooms: it opens and finds them, and decides who sits and who watches. */
export class Arcade implements RoomOpener {
  readonly rooms: Rooms;
  readonly directory: Directory;
  readonly matchmaker: Matchmaker;
  readonly #options: ArcadeOptions;
  readonly #roomLimits: RoomLimits;
  readonly #playerWatch: PlayerWatch;

  constructor(options: ArcadeOptions) {
    this.#options = options;
    const { store, world, monitor, limits, dailyKey, widen } = options;
    const local = new LocalDirectory(
      (id) => this.rooms.live.get(id),
      world.now,
      ({ opening }) => this.isHidden(opening.header),
      (room, read) => this.rooms.guard(room.id, () => read(room)),
    );
    this.directory = widen?.(local) ?? local;
    this.matchmaker = new Matchmaker(this, this.directory, store, dailyKey);
    this.rooms = new Rooms({
      ...options,
      claim: (opening) => this.directory.claim(opening),
      onSeats: (room) => local.update(room),
      onStart: (room) => this.#seatBots(room),
      onClose: (room, storedBytes) => {
        local.remove(room);
        this.#roomLimits.release(room.id, storedBytes);
      },
    });
    this.#roomLimits = new RoomLimits(limits, world, this.rooms);
    this.#playerWatch = new PlayerWatch(store, this.rooms, (error) =>
      monitor.failed("players' changes could not be read", error),
    );
  }

  /** Call it before any room lives here, so that no change to a player is missed. */
  watchPlayers(): Promise<void> {
    return this.#playerWatch.look();
  }

  sweep(): void {
    this.rooms.sweep();
    this.#playerWatch.lookIfDue(this.#options.world.now());
  }

  /** In a mode for several people, the room's link invites the others. */
  async openRoom(request: RoomRequest, player: Player, address: string): Promise<string> {
    const hosted = gameNamed(request.game);
    const { seats, againstBots } = modeNamed(hosted.game, request.mode);
    const options = optionsFrom(hosted.game, request.mode, request.options);
    await requireUnlocked(this.#options.store, hosted.game, options, player.id);
    const level = againstBots || request.level !== undefined ? levelNamed(hosted, request.level) : '';
    const bots = Array.from({ length: againstBots ? seats.max - 1 : 0 }, () => botOf(level));
    const occupants = [occupantOf(player), ...bots];
    const meeting = occupants.length < seats.max ? 'invite' : null;
    const { game, mode } = request;
    return this.open({ game, mode, options, seats: seats.max, occupants, meeting }, player, address);
  }

  async open(plan: RoomPlan, opener: Player, address: string): Promise<string> {
    const { world } = this.#options;
    const { mode, seats, options, occupants, meeting } = plan;
    const { game } = gameNamed(plan.game);
    const secret = world.randomBytes(SECRET_BYTES);
    const id = plan.id ?? newId(world);
    const daily = modeNamed(game, mode).daily ? this.#dailyDeal(game.name) : null;
    const header = createHeader(game, { id, mode, seats, options, daily }, secret);
    const secretHex = secret.toString('hex');
    this.#roomLimits.reserve(id, opener.id, address);
    try {
      await this.rooms.open({ header, secretHex, occupants, meeting, opener: opener.id, started: false });
      return id;
    } finally {
      if (!this.rooms.live.has(id)) this.#roomLimits.release(id);
    }
  }

  /** A live room, or a finished run as a room that has ended. One that has failed or is moving is refused. */
  async findRoom(id: string, visitor: Visitor): Promise<Room | undefined> {
    const { live, ended } = this.rooms;
    if (live.has(id)) return live.get(id);
    if (await this.#options.store.read.hasRoomFailed(id))
      throw new Refused(409, 'room-failed', "A fault has stopped this room. The server's log has it.");
    // It lives, but not here, so it is on its way to a new owner.
    if ((await this.directory.isLive(id)) && !live.has(id)) throw roomMoving();
    return live.get(id) ?? ended.find(id, visitor);
  }

  async requireRoom(id: string, visitor: Visitor): Promise<Room> {
    const room = await this.findRoom(id, visitor);
    if (room) return room;
    throw new Refused(404, 'unknown-room', 'There is no room with this id.');
  }

  /** Gives a visitor their own seat, else a free one, else a place to watch from. */
  admit(
    room: Room,
    player: (Player & { banned?: boolean }) | undefined,
    peer: Peer,
  ): Attachment | CloseReason {
    if (player && !player.banned && room.lobby?.admits(player)) room.lobby.sit(player);
    const seat = room.seats.seatOf(player?.id);
    if (seat !== null && player?.banned) return 'banned';
    if (seat === null && this.isHidden(room.opening.header)) return 'hidden-today';
    const { spectatorsPerLobby, spectatorsPerRoom } = this.#options.limits;
    if (seat === null && room.audience.spectators >= (room.lobby ? spectatorsPerLobby : spectatorsPerRoom))
      return 'too-many-spectators';
    return this.rooms.attach(room, peer, seat, player?.id);
  }

  /** Whether only a run's own player may see its commits yet, since another run of its deal could still count. */
  isHidden({ game, mode, day }: Pick<Header, 'game' | 'mode' | 'day'>): boolean {
    const hides = day !== null && gameNamed(game).game.modes[mode]?.hiddenForTheDay === true;
    return hides && this.#options.world.date() < closingOf(day);
  }

  #seatBots(room: Room): void {
    for (const [seat, { bot }] of room.opening.occupants.entries()) {
      if (bot !== null)
        this.#options.seatBot(room.opening.header, bot, (peer) => this.rooms.attach(room, peer, seat));
    }
  }

  #dailyDeal(game: string): { day: string; seed: number } {
    const day = dayOf(this.#options.world.date());
    return {
      day,
      seed: createHmac('sha256', this.#options.dailyKey).update(`${game} ${day}`).digest().readInt32BE(),
    };
  }
}
