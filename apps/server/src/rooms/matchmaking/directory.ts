import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import type { Phase } from '@hoofbeat/shared/protocol/frames.ts';
import type { Live, LiveRun, QuickLobby } from '@hoofbeat/shared/protocol/together.ts';
import { Refused } from '../../refused.ts';
import type { Occupant, Opening } from '../../store/journal-pages.ts';
import type { Room } from '../room/room.ts';

export const RUNS_PER_GAME = 20;
export const LIST_KEPT_MS = 1000;

export interface Candidate extends Omit<QuickLobby, 'waiting'> {
  id: string;
  players: string[];
  hasPlace: boolean;
}

/** What anyone may know of a live room. */
export interface Glimpse {
  game: string;
  mode: string;
  status: Phase;
  occupants: Occupant[];
  hasFreeSeat: boolean;
  scores: number[];
}

/** Reaches live rooms, which need not be in this process. Its answers are plain data, and may be a moment old. */
export interface Directory {
  /** The quick matches that have not started, oldest first. */
  candidates(): Promise<Candidate[]>;
  /** The public runs in progress that are most worth watching. */
  runs(): Promise<LiveRun[]>;
  isLive(room: string): Promise<boolean>;
  glimpse(room: string): Promise<Glimpse | undefined>;
  /** Whether the room had a seat to keep for them. */
  reserveSeat(room: string, player: Player): Promise<boolean>;
  freeSeat(room: string, player: Player): Promise<void>;
  /** Makes a new room this process's. False if another has opened it first. */
  claim(opening: Opening): Promise<boolean>;
  /** Does the work while no other process works on this queue. */
  exclusively<Answer>(queue: string, work: () => Promise<Answer>): Promise<Answer>;
}

export const roomMoving = (): Refused =>
  new Refused(503, 'room-moving', 'This room is moving to another server. Try again in a moment.');

export async function readLive(directory: Directory): Promise<Live> {
  const lobbies = (await directory.candidates())
    .filter(({ hasPlace }) => hasPlace)
    .slice(0, RUNS_PER_GAME)
    .map(({ game, mode, options, players }) => ({ game, mode, options, waiting: players.length }));
  return { runs: await directory.runs(), lobbies };
}

/** The directory of one process's own rooms. */
export class LocalDirectory implements Directory {
  readonly #find: (id: string) => Room | undefined;
  readonly #now: () => number;
  readonly #isHidden: (room: Room) => boolean;
  readonly #quick = new Set<Room>();
  readonly #listedByGame = new Map<string, Set<Room>>();
  #list = { runs: [] as LiveRun[], madeAtMs: -Infinity };

  constructor(find: (id: string) => Room | undefined, now: () => number, isHidden: (room: Room) => boolean) {
    this.#find = find;
    this.#now = now;
    this.#isHidden = isHidden;
  }

  add(room: Room): void {
    const { meeting, header } = room.opening;
    if (meeting === 'quick') this.#quick.add(room);
    if ((meeting && meeting !== 'quick') || this.#isHidden(room)) return;
    this.#listedByGame.set(header.game, (this.#listedByGame.get(header.game) ?? new Set<Room>()).add(room));
  }

  remove(room: Room): void {
    this.#quick.delete(room);
    this.#listedByGame.get(room.opening.header.game)?.delete(room);
  }

  async candidates(): Promise<Candidate[]> {
    for (const room of this.#quick) if (!room.lobby || room.lobby.isDeserted) this.#quick.delete(room);
    return [...this.#quick].map(({ id, lobby, opening: { header, occupants } }) => ({
      id,
      game: header.game,
      mode: header.mode,
      options: header.options,
      players: occupants.flatMap(({ player }) => player ?? []),
      hasPlace: lobby?.takesStrangers === true && !lobby.isFull,
    }));
  }

  /** However many ask, the rooms are looked through once a second. */
  async runs(): Promise<LiveRun[]> {
    const nowMs = this.#now();
    if (nowMs - this.#list.madeAtMs >= LIST_KEPT_MS)
      this.#list = {
        runs: [...this.#listedByGame.values()].flatMap(mostWatchable).map(rowOf),
        madeAtMs: nowMs,
      };
    return this.#list.runs;
  }

  async isLive(id: string): Promise<boolean> {
    return this.#find(id) !== undefined;
  }

  async glimpse(id: string): Promise<Glimpse | undefined> {
    const room = this.#find(id);
    if (!room) return undefined;
    const { header, occupants, meeting, started } = room.opening;
    const { game, mode, status, scores } = room.summary();
    return {
      game,
      mode,
      status,
      scores,
      occupants,
      hasFreeSeat: !started && meeting !== 'quick' && occupants.length < header.seats,
    };
  }

  async reserveSeat(id: string, player: Player): Promise<boolean> {
    return this.#find(id)?.lobby?.reserve(player) ?? false;
  }

  async freeSeat(id: string, player: Player): Promise<void> {
    this.#find(id)?.lobby?.leave(player);
  }

  async claim(): Promise<boolean> {
    return true;
  }

  exclusively<Answer>(_queue: string, work: () => Promise<Answer>): Promise<Answer> {
    return work();
  }
}

/** The biggest crowd first, players included, and then the oldest. */
function mostWatchable(rooms: Set<Room>): Room[] {
  const best: Room[] = [];
  for (const room of rooms) {
    const crowd = room.audience.size;
    if (crowd <= (best[RUNS_PER_GAME - 1]?.audience.size ?? 0) || !isInProgress(room)) continue;
    best.splice(best.findLastIndex(({ audience }) => audience.size >= crowd) + 1, 0, room);
    best.length = Math.min(best.length, RUNS_PER_GAME);
  }
  return best;
}

/** A lone player's game also waits between their commits, where it has no clock. */
const isInProgress = ({ phase, log, seats }: Room): boolean =>
  !log.hasEnded && (phase === 'playing' || (phase === 'waiting' && log.entryCount > 0 && seats.isPresent(0)));

function rowOf({ id, opening, log, audience }: Room): LiveRun {
  const { game, mode, version, options } = opening.header;
  const scores = log.timeline.rules.scores(log.timeline.state);
  return {
    id,
    game,
    mode,
    version,
    options,
    timeMs: log.timeMs,
    seats: opening.occupants.map(({ name, bot }, seat) => ({ name, bot, score: scores[seat] ?? 0 })),
    spectators: audience.spectators,
  };
}
