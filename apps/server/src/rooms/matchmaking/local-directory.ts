import type { Score } from '@hoofbeat/shared/engine/measure.ts';
import { measureIn } from '@hoofbeat/shared/engine/timeline.ts';
import { kindOf, type Player } from '@hoofbeat/shared/protocol/api.ts';
import type { LiveRun } from '@hoofbeat/shared/protocol/together.ts';
import { NEWCOMER, pointsOf } from '../../players/rating.ts';
import type { Search } from '../../store/journal-pages.ts';
import type { Room } from '../room/room.ts';
import {
  type Candidate,
  type Directory,
  LIST_KEPT_MS,
  type RoomInfo,
  RUNS_PER_GAME,
  type SeatedRoom,
} from './directory.ts';

/** For a lobby that an older release opened. */
const ANY_SEARCH: Search = { rating: pointsOf(NEWCOMER), withPrograms: false, isOnCall: false };

/** Reads from a room, and gives nothing if its game throws. */
type Read = <Answer>(room: Room, read: (room: Room) => Answer) => Answer | undefined;

/** The directory of one process's own rooms. */
export class LocalDirectory implements Directory {
  readonly eventRooms = new Set<Room>();
  readonly #find: (id: string) => Room | undefined;
  readonly #read: Read;
  readonly #now: () => number;
  readonly #isHidden: (room: Room) => boolean;
  readonly #quick = new Set<Room>();
  readonly #listedByGame = new Map<string, Set<Room>>();
  readonly #byPlayer = new Map<string, Room[]>();
  readonly #playersOf = new Map<Room, string[]>();
  #list = { runs: [] as LiveRun[], madeAtMs: -Infinity };

  constructor(
    find: (id: string) => Room | undefined,
    now: () => number,
    isHidden: (room: Room) => boolean,
    read: Read,
  ) {
    this.#read = read;
    this.#find = find;
    this.#now = now;
    this.#isHidden = isHidden;
  }

  /** Takes in a room that is new here, or whose seats have changed. */
  update(room: Room): void {
    const { meeting, header, event } = room.opening;
    const players = room.seats.players();
    this.#unseat(room);
    this.#playersOf.set(room, players);
    for (const player of players) this.#byPlayer.set(player, [room].concat(this.#byPlayer.get(player) ?? []));
    if (meeting === 'quick') this.#quick.add(room);
    if (event) this.eventRooms.add(room);
    if ((meeting && meeting !== 'quick') || event || header.draws || this.#isHidden(room)) return;
    this.#listedByGame.set(header.game, (this.#listedByGame.get(header.game) ?? new Set<Room>()).add(room));
  }

  remove(room: Room): void {
    this.#unseat(room);
    this.#quick.delete(room);
    this.eventRooms.delete(room);
    this.#listedByGame.get(room.opening.header.game)?.delete(room);
  }

  async candidates(): Promise<Candidate[]> {
    for (const room of this.#quick) if (!room.lobby || room.lobby.isDeserted) this.#quick.delete(room);
    return [...this.#quick].map(({ id, lobby, opening: { header, occupants, search = ANY_SEARCH } }) => ({
      ...search,
      id,
      game: header.game,
      mode: header.mode,
      options: header.options,
      occupants: [...occupants],
      waitedMs: lobby?.ageMs ?? 0,
      hasPlace: lobby?.takesStrangers === true && !lobby.isFull,
    }));
  }

  /** However many ask, the rooms are looked through once a second. */
  async runs(): Promise<LiveRun[]> {
    const nowMs = this.#now();
    if (nowMs - this.#list.madeAtMs >= LIST_KEPT_MS)
      this.#list = {
        runs: [...this.#listedByGame.values()]
          .flatMap((rooms) => mostWatchable(rooms, this.#read))
          .flatMap((room) => this.#read(room, rowOf) ?? []),
        madeAtMs: nowMs,
      };
    return this.#list.runs;
  }

  async roomsOf(player: string): Promise<SeatedRoom[]> {
    return (this.#byPlayer.get(player) ?? []).flatMap(
      (room) => this.#read(room, () => seatedRoomOf(room, player)) ?? [],
    );
  }

  async scoresIn(event: string): Promise<[string, Score][]> {
    return [...this.eventRooms]
      .filter(({ opening }) => opening.event === event)
      .map((room) => [room.id, this.#read(room, countingScoreOf) ?? null]);
  }

  async isLive(id: string): Promise<boolean> {
    return this.#find(id) !== undefined;
  }

  async infoOf(id: string): Promise<RoomInfo | undefined> {
    const room = this.#find(id);
    const summary = room && this.#read(room, () => room.summary());
    if (!room || !summary) return undefined;
    const { header, occupants, meeting, started } = room.opening;
    const { game, mode, status, scores } = summary;
    return {
      game,
      mode,
      status,
      scores,
      measure: measureIn(room.timeline),
      occupants,
      isInEvent: room.opening.event !== undefined,
      hasFreeSeat: !started && meeting !== 'quick' && occupants.length < header.seats,
    };
  }

  async reserveSeat(id: string, player: Player, search: Search): Promise<boolean> {
    return this.#find(id)?.lobby?.reserve(player, search) ?? false;
  }

  async renewSearch(id: string, player: Player, search: Search): Promise<void> {
    this.#find(id)?.lobby?.renew(player, search);
  }

  async freeSeat(id: string, player: Player): Promise<void> {
    this.#find(id)?.lobby?.leave(player);
  }

  async claim(_opening: unknown, onClaimed?: () => Promise<void>): Promise<boolean> {
    await onClaimed?.();
    return true;
  }

  exclusively<Answer>(_queue: string, work: () => Promise<Answer>): Promise<Answer> {
    return work();
  }

  #unseat(room: Room): void {
    for (const player of this.#playersOf.get(room) ?? []) {
      const others = this.#byPlayer.get(player)?.filter((other) => other !== room) ?? [];
      if (others.length > 0) this.#byPlayer.set(player, others);
      else this.#byPlayer.delete(player);
    }
    this.#playersOf.delete(room);
  }
}

/** The biggest crowd first, players included, and then the oldest. */
function mostWatchable(rooms: Set<Room>, read: Read): Room[] {
  const best: Room[] = [];
  for (const room of rooms) {
    const crowd = room.audience.size;
    if (crowd <= (best[RUNS_PER_GAME - 1]?.audience.size ?? 0) || !read(room, isInProgress)) continue;
    best.splice(best.findLastIndex(({ audience }) => audience.size >= crowd) + 1, 0, room);
    best.length = Math.min(best.length, RUNS_PER_GAME);
  }
  return best;
}

/** A lone player's game also waits between their commits, where it has no clock. */
const isInProgress = ({ phase, hasEnded, isUnplayed, seats }: Room): boolean =>
  !hasEnded &&
  (phase === 'playing' || (phase === 'waiting' && seats.count === 1 && !isUnplayed && seats.isPresent(0)));

/** Null for a try that will not count as it stands. */
const countingScoreOf = ({ isUnplayed, judgement, timeline }: Room): Score =>
  isUnplayed || judgement.countsAs !== 'contest' ? null : (timeline.rules.scores(timeline.state)[0] ?? null);

/** Undefined until something has been played. */
function seatedRoomOf(room: Room, player: string): SeatedRoom | undefined {
  const { id, opening, seats, referee, timeline, phase } = room;
  const seat = seats.seatOf(player);
  const withPeople = seats.people().length > 1;
  if (seat === null || !referee || !(withPeople || referee.log.commitCounts[seat])) return undefined;
  const { game, mode, options } = opening.header;
  const score = timeline.rules.scores(timeline.state)[seat] ?? null;
  return {
    id,
    game,
    mode,
    options,
    ...measureIn(timeline),
    status: phase,
    score,
    withPeople,
    isIn: referee.log.isIn(seat),
    rated: room.judgement.countsAs === 'rated',
  };
}

function rowOf({ id, opening, timeline, audience }: Room): LiveRun {
  const { game, mode, version, options } = opening.header;
  const scores = timeline.rules.scores(timeline.state);
  return {
    id,
    game,
    mode,
    version,
    options,
    ...measureIn(timeline),
    timeMs: timeline.state.timeMs,
    seats: opening.occupants.map(({ name, bot, program }, seat) => ({
      name,
      bot,
      ...kindOf({ program }),
      score: scores[seat] ?? null,
    })),
    spectators: audience.spectators,
  };
}
