import { createHmac } from 'node:crypto';
import { hasFirstTries } from '@hoofbeat/shared/engine/game.ts';
import { createHeader, type Deal } from '@hoofbeat/shared/engine/header.ts';
import type { Header } from '@hoofbeat/shared/engine/log.ts';
import { splittingBoards } from '@hoofbeat/shared/engine/options.ts';
import { SECRET_BYTES } from '@hoofbeat/shared/engine/salts.ts';
import type { Player, RoomRequest } from '@hoofbeat/shared/protocol/api.ts';
import type { CloseReason } from '@hoofbeat/shared/protocol/frames.ts';
import { gameNamed, levelNamed, modeNamed, optionsFrom } from '../games/find.ts';
import type { Limits } from '../limits.ts';
import { Refused } from '../refused.ts';
import { boardOf } from '../store/boards.ts';
import { dailyContest } from '../store/first-tries.ts';
import type { Opening } from '../store/journal-pages.ts';
import type { Store } from '../store/store.ts';
import type { Contest } from '../store/tries.ts';
import { closingOf, dayOf, idFrom, newId, type World } from '../world.ts';
import { challengeTerms } from './challenge-terms.ts';
import type { Visitor } from './ended-rooms.ts';
import { eventTerms } from './events/terms.ts';
import { type Directory, roomMoving } from './matchmaking/directory.ts';
import { LocalDirectory } from './matchmaking/local-directory.ts';
import { Matchmaker, type RoomOpener, type RoomPlan } from './matchmaking/matchmaker.ts';
import { PlayerWatch } from './player-watch.ts';
import type { Peer } from './room/audience.ts';
import type { Room } from './room/room.ts';
import { botOf, occupantOf } from './room/seats.ts';
import { RoomLimits } from './room-limits.ts';
import { type Attachment, Rooms, type RoomsMonitor } from './rooms.ts';
import type { Terms } from './terms.ts';
import { TrySpender, TryUnderWay } from './try-spender.ts';
import { requireUnlocked } from './unlocks.ts';

/** The store learns a moment later that a try's room has gone, and the directory that it has come. */
const TRY_ROOM_LOOKS = { count: 20, everyMs: 100 };

type HiddenAs = 'hidden-in-event' | 'hidden-today';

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
  /** Those of this process's rooms that belong to an event. */
  readonly eventRooms: ReadonlySet<Room>;
  readonly #options: ArcadeOptions;
  readonly #roomLimits: RoomLimits;
  readonly #playerWatch: PlayerWatch;
  readonly #trySpender: TrySpender;

  constructor(options: ArcadeOptions) {
    this.#options = options;
    const { store, world, monitor, limits, dailyKey, widen } = options;
    const local = new LocalDirectory(
      (id) => this.rooms.live.get(id),
      world.now,
      ({ opening }) => this.isHidden(opening.header),
      (room, read) => this.rooms.guard(room.id, () => read(room)),
    );
    this.eventRooms = local.eventRooms;
    this.directory = widen?.(local) ?? local;
    this.matchmaker = new Matchmaker(this, this.directory, store, dailyKey);
    this.rooms = new Rooms({
      ...options,
      claim: (opening, onClaimed) => this.directory.claim(opening, onClaimed),
      onSeats: (room) => local.update(room),
      onStart: (room) => this.#seatBots(room),
      onClose: (room, storedBytes) => {
        local.remove(room);
        this.#roomLimits.release(room.id, storedBytes);
      },
    });
    this.#trySpender = new TrySpender(store);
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

  /** In a mode for several people, the room's link invites the others. One whose try is under way gets its room. */
  async openRoom(request: RoomRequest, player: Player, address: string, id?: string): Promise<string> {
    const hosted = gameNamed(request.game);
    const { seats, againstBots } = modeNamed(hosted.game, request.mode);
    const {
      level: asked = request.level,
      name = player.name,
      ...terms
    } = await this.#termsOf(request, player);
    const level = againstBots || asked !== undefined ? levelNamed(hosted, asked) : '';
    const bots = Array.from({ length: againstBots ? seats.max - 1 : 0 }, () => botOf(level));
    const occupants = [occupantOf({ ...player, name }), ...bots];
    const meeting = occupants.length < seats.max ? 'invite' : null;
    const { game, mode } = request;
    for (let look = 0; look < TRY_ROOM_LOOKS.count; look++) {
      try {
        return await this.open(
          { ...terms, id: look === 0 ? id : undefined, game, mode, seats: seats.max, occupants, meeting },
          player,
          address,
        );
      } catch (error) {
        if (!(error instanceof TryUnderWay)) throw error;
        if (await this.directory.infoOf(error.room)) return error.room;
        await this.#options.world.sleep(TRY_ROOM_LOOKS.everyMs);
      }
    }
    throw roomMoving();
  }

  async #termsOf(request: RoomRequest, player: Player): Promise<Terms> {
    const { store, world } = this.#options;
    const { event, challenge } = request;
    if (event !== undefined && challenge !== undefined)
      throw new Refused(400, 'bad-request', 'A run is for an event or for a challenge, not for both.');
    if (challenge !== undefined)
      return challengeTerms(store, { ...request, challenge }, player, world.date());
    const seedFor = (name: string): number => this.seedFor(name);
    if (event !== undefined)
      return eventTerms({ ...request, event }, player, { store, date: world.date(), seedFor });
    const { game } = gameNamed(request.game);
    const options = optionsFrom(game, request.mode, request.options);
    await requireUnlocked(store, game, options, player.id);
    return { options };
  }

  async open(
    plan: RoomPlan & Pick<Terms, 'deal' | 'contests' | 'event'>,
    opener: Player,
    address: string,
  ): Promise<string> {
    const { world } = this.#options;
    const { mode, seats, options, occupants, meeting, event } = plan;
    const { game } = gameNamed(plan.game);
    const secret = world.randomBytes(SECRET_BYTES);
    const id = plan.id ?? newId(world);
    const deal =
      plan.deal ?? (modeNamed(game, mode).daily ? this.#dailyDeal(game.name, dayOf(world.date())) : null);
    const header = createHeader(game, { id, mode, seats, options, deal }, secret);
    const secretHex = secret.toString('hex');
    const opening = {
      header,
      secretHex,
      occupants,
      meeting,
      event,
      opener: opener.id,
      started: false,
      ...(plan.search && { search: plan.search }),
    };
    const contests = [...(plan.contests ?? []), ...this.#firstTryOf(header)];
    const spend = (): Promise<void> =>
      this.#trySpender.spend({ opening, player: opener.id, contests, date: world.date() });
    this.#roomLimits.reserve(id, opener.id, address);
    try {
      await this.rooms.open(opening, contests.length > 0 ? spend : undefined);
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

  /** Gives a visitor their own seat, else a free one, else a place to watch from, unless the room is hidden. */
  admit(
    room: Room,
    player: (Player & { banned?: boolean }) | undefined,
    peer: Peer,
    hiddenAs?: HiddenAs,
  ): Attachment | CloseReason {
    if (player && !player.banned && room.lobby?.admits(player)) room.lobby.sit(player);
    const seat = room.seats.seatOf(player?.id);
    if (seat !== null && player?.banned) return 'banned';
    if (seat === null && hiddenAs) return hiddenAs;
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

  /** A try in an event is hidden until the bell, also from its host. `opening` spares most rooms a look-up. */
  async whyHidden(
    run: Pick<Header, 'id' | 'game' | 'mode' | 'day'>,
    opening?: Opening,
  ): Promise<HiddenAs | undefined> {
    const { store, world } = this.#options;
    if (opening?.event && opening.isTry) return 'hidden-in-event';
    if (!opening || opening.header.draws) {
      const isBeforeBell = await store.read.isEventTryHidden(run.id, world.date());
      if (isBeforeBell !== undefined) return isBeforeBell ? 'hidden-in-event' : undefined;
    }
    return this.isHidden(run) ? 'hidden-today' : undefined;
  }

  /** The seed of a deal, which nobody can work out from its name. */
  seedFor(name: string): number {
    return this.#sign(name).readInt32BE();
  }

  /** The same for the id of a room, which every node gives to whoever asks for that room again. */
  idFor(name: string): string {
    return idFrom(this.#sign(name));
  }

  #sign(name: string): Buffer {
    return createHmac('sha256', this.#options.dailyKey).update(name).digest();
  }

  #seatBots(room: Room): void {
    for (const [seat, { bot }] of room.opening.occupants.entries()) {
      if (bot !== null)
        this.#options.seatBot(room.opening.header, bot, (peer) => this.rooms.attach(room, peer, seat));
    }
  }

  #dailyDeal(game: string, day: string): Deal {
    return { day, seed: this.seedFor(`${game} ${day}`) };
  }

  /** A day's deal as a known deal is no try, but nor can it be practised while a try at it is under way. */
  #firstTryOf(header: Header): Contest[] {
    const { mode, day, draws, dealSeed } = header;
    const { game } = gameNamed(header.game);
    if (day === null || !hasFirstTries(modeNamed(game, mode))) return [];
    const options = splittingBoards(game, mode, header.options);
    const contest = dailyContest(boardOf({ ...header, options }), day);
    if (!draws) return [contest];
    return dealSeed === this.#dailyDeal(game.name, day).seed ? [{ ...contest, tries: 0 }] : [];
  }
}
