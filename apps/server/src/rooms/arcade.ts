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
import { dayOf, newId, type World } from '../world.ts';
import type { Peer } from './audience.ts';
import type { Occupant } from './journal.ts';
import { Quota } from './quota.ts';
import type { Room } from './room.ts';
import { type Attachment, Rooms, type RoomsMonitor } from './rooms.ts';

/** Has a bot play a seat. `attach` connects it to the room, as a socket would. */
export type SeatBot = (header: Header, level: string, attach: (peer: Peer) => Attachment) => void;

export interface ArcadeOptions {
  store: Store;
  world: World;
  monitor: RoomsMonitor;
  limits: Limits;
  seatBot: SeatBot;
  /** Keeps the deals of days to come unknown. */
  dailyKey: string;
}

/** The front desk: it opens rooms within the limits, and decides who sits and who watches. */
export class Arcade {
  readonly rooms: Rooms;
  readonly #options: ArcadeOptions;
  readonly #roomsByAddress: Quota;
  readonly #roomsByPlayer: Quota;
  readonly #releases = new Map<string, (() => void)[]>();

  constructor(options: ArcadeOptions) {
    this.#options = options;
    this.#roomsByAddress = new Quota(options.limits.roomsPerAddress);
    this.#roomsByPlayer = new Quota(options.limits.roomsPerPlayer);
    this.rooms = new Rooms({
      ...options,
      onOpen: (room) => this.#seatBots(room),
      onClose: ({ id }) => this.#release(id),
    });
  }

  async openRoom(request: RoomRequest, player: Player, address: string): Promise<Room> {
    const { world } = this.#options;
    const hosted = gameNamed(request.game);
    const { game } = hosted;
    const mode = modeNamed(game, request.mode);
    const options = optionsFrom(game, request.options);
    const bot = { player: null, name: null, bot: levelNamed(hosted, request.level) };
    const bots = mode.againstBots ? Array.from({ length: mode.seats.max - 1 }, () => bot) : [];
    const secret = world.randomBytes(SECRET_BYTES);
    const daily = mode.daily ? this.#dailyDeal(game.name) : null;
    const choices = { id: newId(world), mode: request.mode, seats: mode.seats.max, options, daily };
    const header = createHeader(game, choices, secret);
    this.#reserve(header.id, player, address);
    try {
      const occupants = [occupantOf(player), ...bots];
      return await this.rooms.open({ header, secretHex: secret.toString('hex'), occupants, started: false });
    } catch (error) {
      this.#release(header.id);
      throw error;
    }
  }

  /** Gives a visitor their own seat, else a free one, else a place to watch from. */
  admit(room: Room, player: Player | undefined, peer: Peer): Attachment | CloseReason {
    const { header, occupants, started } = room.opening;
    let seat = occupants.findIndex((occupant) => occupant.player === player?.id);
    if (seat < 0 && player && !started && occupants.length < header.seats)
      seat = room.addOccupant(occupantOf(player));
    if (seat >= 0) return this.#seat(room, peer, seat);
    if (this.isHidden(header)) return 'hidden-today';
    if (room.audience.size >= this.#options.limits.spectatorsPerRoom + occupants.length)
      return 'too-many-spectators';
    return this.rooms.attach(room, peer, null);
  }

  /** Whether only a run's own player may see its commits yet. */
  isHidden({ game, mode, day }: Pick<Header, 'game' | 'mode' | 'day'>): boolean {
    return (
      gameNamed(game).game.modes[mode]?.hiddenForTheDay === true && day === dayOf(this.#options.world.date())
    );
  }

  #seat(room: Room, peer: Peer, seat: number): Attachment {
    const attachment = this.rooms.attach(room, peer, seat);
    const { header, started } = room.opening;
    const present = room.attendance().filter((attendee) => attendee.present);
    if (!started && present.length === header.seats) room.start();
    return attachment;
  }

  #seatBots(room: Room): void {
    for (const [seat, { bot }] of room.opening.occupants.entries()) {
      if (bot !== null)
        this.#options.seatBot(room.opening.header, bot, (peer) => this.#seat(room, peer, seat));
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
      if (room.opening.occupants[0]?.player !== player.id || !room.isUnplayed) continue;
      this.rooms.abandon(room);
      return;
    }
  }

  #release(room: string): void {
    for (const release of this.#releases.get(room) ?? []) release();
    this.#releases.delete(room);
  }
}

const occupantOf = ({ id, name }: Player): Occupant => ({ player: id, name, bot: null });
