import { createHmac } from 'node:crypto';
import { handicapsIn, withHandicaps } from '@hoofbeat/shared/engine/handicap.ts';
import { optionsOf, splittingBoards } from '@hoofbeat/shared/engine/options.ts';
import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import type { MatchRequest } from '@hoofbeat/shared/protocol/together.ts';
import { gameNamed, modeNamed, optionsFrom } from '../../games/find.ts';
import { Refused } from '../../refused.ts';
import { boardOf } from '../../store/boards.ts';
import type { Opening, Search } from '../../store/journal-pages.ts';
import type { Store } from '../../store/store.ts';
import { idFrom } from '../../world.ts';
import type { Room } from '../room/room.ts';
import { occupantOf } from '../room/seats.ts';
import { requireUnlocked } from '../unlocks.ts';
import type { Directory } from './directory.ts';
import { includes, rankFor, seeksSame } from './pairing.ts';

/** How far a series of rematches is followed for one of its players, and for anyone who only asks. */
const STEPS = { toJoin: 100, toLook: 3 };

/** What a room is opened with. */
export interface RoomPlan extends Pick<Opening, 'occupants' | 'meeting' | 'search'> {
  id?: string;
  game: string;
  mode: string;
  options: Record<string, string>;
  seats: number;
}

export interface RoomOpener {
  open(plan: RoomPlan, opener: Player, address: string): Promise<string>;
}

/** Brings people into one room: strangers by quick match, and a finished run's players by rematch. */
export class Matchmaker {
  readonly #opener: RoomOpener;
  readonly #directory: Directory;
  readonly #store: Store;
  readonly #key: string;
  readonly #queues = new Map<string, Promise<unknown>>();

  constructor(opener: RoomOpener, directory: Directory, store: Store, key: string) {
    this.#opener = opener;
    this.#directory = directory;
    this.#store = store;
    this.#key = key;
  }

  /** Asking again is safe: it leads back to a game in progress, and moves one who waits alone to a room that suits. */
  quickMatch(request: MatchRequest, player: Player, address: string): Promise<string> {
    const { game } = gameNamed(request.game);
    const { seats, againstBots } = modeNamed(game, request.mode);
    if (seats.max === 1 || againstBots)
      throw new Refused(400, 'no-quick-match', 'This mode is not played against other people.');
    const kind = {
      game: game.name,
      mode: request.mode,
      options: optionsFrom(game, request.mode, request.options),
    };
    return this.#inTurn(JSON.stringify(kind), async () => {
      await requireUnlocked(this.#store, game, kind.options, player.id);
      const playing = (await this.#directory.roomsOf(player.id)).find(
        (room) => room.isIn && room.rated && room.game === kind.game && room.mode === kind.mode,
      );
      if (playing) return playing.id;
      const options = splittingBoards(game, kind.mode, kind.options);
      const board = boardOf({ ...kind, options, version: game.rules.version });
      const search = {
        rating: await this.#store.read.readRating(player.id, board),
        withPrograms: player.program ?? request.withPrograms ?? false,
        isOnCall: request.onCall ?? false,
      };
      const occupants = [occupantOf(player)];
      const plan = { ...kind, seats: seats.max, occupants, meeting: 'quick', search } as const;
      return (await this.#findPlace(plan, player)) ?? this.#opener.open(plan, player, address);
    });
  }

  /** The rematch of a run between people, while it is live. */
  async findRematch(run: string): Promise<string | undefined> {
    const people = (await this.#store.read.findRun(run))?.seats.flatMap(({ player }) => player?.id ?? []);
    const next = people && (await this.#followRematches(run, people, STEPS.toLook));
    return next?.isLive ? next.id : undefined;
  }

  /** The same people and bots in the same seats. The first to ask opens the room. */
  rematch(last: Room, player: Player, address: string): Promise<string> {
    const { header, occupants, started } = last.opening;
    const people = last.seats.players();
    if (!people.includes(player.id))
      throw new Refused(403, 'not-your-run', "Only a run's own players can ask for a rematch.");
    if (header.seats === 1) throw new Refused(400, 'no-rematch', 'A run with one seat has no rematch.');
    // One who is out need not wait for bots to finish.
    const mayGo = last.phase === 'ended' || (started && last.seats.people().length === 1);
    if (!mayGo) throw new Refused(409, 'run-unfinished', 'This run has not ended yet.');
    const hosted = gameNamed(header.game);
    const { rules, state } = last.timeline;
    // Since that run, a deploy may have dropped an option or a value.
    const offered = optionsOf(hosted.game, header.mode);
    const kept = Object.entries(header.options).filter(([name, value]) => offered[name]?.includes(value));
    const plan = {
      game: header.game,
      mode: header.mode,
      options: withHandicaps(
        modeNamed(hosted.game, header.mode),
        { ...Object.fromEntries(kept), ...hosted.rematchOptions?.(rules.scene(state)) },
        handicapsIn(header),
      ),
      seats: header.seats,
      // A player who has deleted their data leaves a free seat.
      occupants: occupants.filter(({ player, bot }) => player !== null || bot !== null),
    };
    if (people.length === 1) {
      const meeting = modeNamed(hosted.game, header.mode).againstBots ? null : 'invite';
      return this.#opener.open({ ...plan, meeting }, player, address);
    }
    return this.#inTurn(`rematch ${people.toSorted()}`, async () => {
      const { id, isLive } = await this.#followRematches(header.id, people, STEPS.toJoin);
      return id && isLive ? id : this.#opener.open({ ...plan, id, meeting: 'rematch' }, player, address);
    });
  }

  /** The room that suits best and has kept a seat for the player, or else the one in which they wait already. */
  async #findPlace(plan: RoomPlan & { search: Search }, player: Player): Promise<string | undefined> {
    const { search } = plan;
    const candidates = (await this.#directory.candidates()).filter((other) => seeksSame(other, plan));
    const own = candidates.find((candidate) => includes(candidate, player.id));
    if (own && own.occupants.length > 1) return own.id;
    const open = candidates.filter((other) => other !== own && other.hasPlace && !search.isOnCall);
    for (const { id } of rankFor({ ...plan, ...search, waitedMs: own?.waitedMs ?? 0 }, open)) {
      if (!(await this.#directory.reserveSeat(id, player, search))) continue;
      if (own) await this.#directory.freeSeat(own.id, player);
      return id;
    }
    if (own) await this.#directory.renewSearch(own.id, player, search);
    return own?.id;
  }

  /**
   * A rematch's id follows from its run's and its people, so that they find one room with nothing stored.
   * From any game of a series this leads to the first that is not over, unless it is very far back.
   */
  async #followRematches(
    run: string,
    people: string[],
    steps: number,
  ): Promise<{ id?: string; isLive: boolean }> {
    for (let [id, step] = [run, 0]; step < steps; step++) {
      id = idFrom(createHmac('sha256', this.#key).update(`rematch ${id} ${people.toSorted()}`).digest());
      // Asked first, because a run that ends meanwhile is stored before its room goes.
      const isLive = await this.#directory.isLive(id);
      const isOver = (await this.#store.read.findRun(id)) || (await this.#store.read.hasRoomFailed(id));
      if (!isOver) return { id, isLive };
    }
    return { isLive: false };
  }

  /** Opening a room takes a moment, in which a second asker must not open another. */
  #inTurn<Answer>(queue: string, work: () => Promise<Answer>): Promise<Answer> {
    const alone = (): Promise<Answer> => this.#directory.exclusively(queue, work);
    const turn = (this.#queues.get(queue) ?? Promise.resolve()).then(alone, alone).finally(() => {
      if (this.#queues.get(queue) === turn) this.#queues.delete(queue);
    });
    this.#queues.set(queue, turn);
    return turn;
  }
}
