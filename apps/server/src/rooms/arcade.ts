import { createHmac } from 'node:crypto';
import { createHeader } from '@hoofbeat/shared/engine/header.ts';
import type { Header } from '@hoofbeat/shared/engine/log.ts';
import { SECRET_BYTES } from '@hoofbeat/shared/engine/salts.ts';
import type { Player, RoomRequest } from '@hoofbeat/shared/protocol/api.ts';
import type { CloseReason } from '@hoofbeat/shared/protocol/frames.ts';
import { gameNamed, levelNamed, modeNamed, optionsFrom } from '../games/find.ts';
import type { Limits } from '../limits.ts';
import { Refused } from '../refused.ts';
import { botOf, occupantOf } from '../store/journal-pages.ts';
import type { Store } from '../store/store.ts';
import { dayOf, newId, type World } from '../world.ts';
import { type Directory, LocalDirectory, roomMoving } from './matchmaking/directory.ts';
import { type Desk, Matchmaker, type RoomPlan } from './matchmaking/matchmaker.ts';
import { Quota } from './quota.ts';
import type { Peer } from './room/audience.ts';
import type { Room } from './room/room.ts';
import { type Attachment, Rooms, type RoomsMonitor } from './rooms.ts';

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

/** The front desk: it opens rooms within the limits, and decides who sits and who watches. */
export class Arcade implements Desk {
  readonly rooms: Rooms;
  readonly directory: Directory;
  readonly matchmaker: Matchmaker;
  readonly #options: ArcadeOptions;
  readonly #roomsByAddress: Quota;
  readonly #roomsByPlayer: Quota;
  readonly #releases = new Map<string, (() => void)[]>();

  constructor(options: ArcadeOptions) {
    this.#options = options;
    this.#roomsByAddress = new Quota(options.limits.roomsPerAddress);
    this.#roomsByPlayer = new Quota(options.limits.roomsPerPlayer);
    const { world, dailyKey, widen } = options;
    const local = new LocalDirectory(
      (id) => this.rooms.live.get(id),
      world.now,
      ({ opening }) => this.isHidden(opening.header),
    );
    this.directory = widen?.(local) ?? local;
    this.matchmaker = new Matchmaker(this, this.directory, dailyKey);
    this.rooms = new Rooms({
      ...options,
      claim: (opening) => this.directory.claim(opening),
      onOpen: (room) => local.add(room),
      onStart: (room) => this.#seatBots(room),
      onClose: (room) => {
        local.remove(room);
        this.#release(room.id);
      },
    });
  }

  /** In a mode for several people, the room's link invites the others. */
  async openRoom(request: RoomRequest, player: Player, address: string): Promise<string> {
    const hosted = gameNamed(request.game);
    const { seats, againstBots } = modeNamed(hosted.game, request.mode);
    const options = optionsFrom(hosted.game, request.options);
    const level = levelNamed(hosted, request.level);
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
    this.#reserve(id, opener, address);
    try {
      await this.rooms.open({ header, secretHex, occupants, meeting, opener: opener.id, started: false });
      return id;
    } finally {
      if (!this.rooms.live.has(id)) this.#release(id);
    }
  }

  /** A room that lives, but not here, is on its way to a new owner: its visitors are refused for now. */
  async findRoom(id: string): Promise<Room | undefined> {
    const livesElsewhere = !this.rooms.live.has(id) && (await this.directory.isLive(id));
    if (livesElsewhere) throw roomMoving();
    return this.rooms.find(id);
  }

  async requireRoom(id: string): Promise<Room> {
    const room = await this.findRoom(id);
    if (room) return room;
    throw new Refused(404, 'unknown-room', 'There is no room with this id.');
  }

  async exists(id: string): Promise<boolean> {
    return (await this.directory.isLive(id)) || (await this.#options.store.read.findRun(id)) !== undefined;
  }

  /** Gives a visitor their own seat, else a free one, else a place to watch from. */
  admit(
    room: Room,
    player: (Player & { banned?: boolean }) | undefined,
    peer: Peer,
  ): Attachment | CloseReason {
    if (player && !player.banned && room.lobby?.admits(player)) room.lobby.sit(player);
    const seat = room.seats.seatOf(player?.id);
    if (seat === null && this.isHidden(room.opening.header)) return 'hidden-today';
    const { spectatorsPerLobby, spectatorsPerRoom } = this.#options.limits;
    if (seat === null && room.audience.spectators >= (room.lobby ? spectatorsPerLobby : spectatorsPerRoom))
      return 'too-many-spectators';
    return this.rooms.attach(room, peer, seat, player?.id);
  }

  /** Whether only a run's own player may see its commits yet. */
  isHidden({ game, mode, day }: Pick<Header, 'game' | 'mode' | 'day'>): boolean {
    return (
      gameNamed(game).game.modes[mode]?.hiddenForTheDay === true && day === dayOf(this.#options.world.date())
    );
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

  #reserve(room: string, player: Player, address: string): void {
    const { limits } = this.#options;
    if (this.#roomsByPlayer.isFull(player.id)) this.#abandonOldest(player);
    if (this.#roomsByPlayer.isFull(player.id)) {
      throw new Refused(
        429,
        'too-many-rooms',
        `You have ${limits.roomsPerPlayer} runs open. Finish one first.`,
      );
    }
    if (this.#roomsByAddress.isFull(address)) {
      throw new Refused(
        429,
        'too-many-rooms',
        `Your network has ${limits.roomsPerAddress} runs open. Try again soon.`,
      );
    }
    if (Math.max(this.rooms.live.size, this.#releases.size) >= limits.rooms) {
      throw new Refused(503, 'server-full', 'The server has as many runs as it can hold. Try again soon.');
    }
    this.#releases.set(room, [this.#roomsByPlayer.take(player.id), this.#roomsByAddress.take(address)]);
  }

  /** Opening the page again and again must not lock a player out. */
  #abandonOldest(player: Player): void {
    for (const room of this.rooms.live.values()) {
      if (room.opening.opener !== player.id || !room.isUnplayed || room.seats.people().length > 1) continue;
      this.rooms.abandon(room);
      return;
    }
  }

  #release(room: string): void {
    for (const release of this.#releases.get(room) ?? []) release();
    this.#releases.delete(room);
  }
}
