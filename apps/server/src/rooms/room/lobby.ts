import { isDeepStrictEqual } from 'node:util';
import type { Mode } from '@hoofbeat/shared/engine/game.ts';
import { handicapsIn, withHandicaps } from '@hoofbeat/shared/engine/handicap.ts';
import type { Player } from '@hoofbeat/shared/protocol/api.ts';
import type { LobbyStatus } from '@hoofbeat/shared/protocol/frames.ts';
import { Refused } from '../../refused.ts';
import type { Opening, Search } from '../../store/journal-pages.ts';
import { botOf, occupantOf, type Seats } from './seats.ts';

/** How long a quick match that has enough players waits for more. */
const GATHER_MS = 10_000;
/** How long a seat is kept for one who is not heard from. Sending an invitation may take a while in another app. */
const QUICK_ABSENCE_MS = 15_000;
const INVITED_ABSENCE_MS = 60_000;

/** What a lobby needs of its room. */
export interface LobbyRoom {
  readonly opening: Opening;
  readonly seats: Seats;
  /** Who sits where is new. */
  rearrange(): void;
  /** Ends the lobby, with the seats as they are. */
  begin(): void;
  announce(): void;
}

/** The time before a run with several seats: who may sit, and when it starts. */
export class Lobby {
  readonly #room: LobbyRoom;
  readonly #seats: Seats;
  readonly #mode: Mode;
  readonly #now: () => number;
  readonly #openedAtMs: number;
  #startsAtMs: number | undefined;

  constructor(room: LobbyRoom, mode: Mode, now: () => number) {
    this.#room = room;
    this.#seats = room.seats;
    this.#mode = mode;
    this.#now = now;
    this.#openedAtMs = now();
  }

  get ageMs(): number {
    return this.#now() - this.#openedAtMs;
  }

  get isFull(): boolean {
    return this.#seats.count >= this.#room.opening.header.seats;
  }

  get isDeserted(): boolean {
    return this.#host() === undefined;
  }

  /** Strangers are not sent to wait with someone who has closed their page, or who is on call. */
  get takesStrangers(): boolean {
    if (this.#room.opening.search?.isOnCall) return false;
    return this.#seats.people().every((seat) => this.#seats.isPresent(seat) || !this.#seats.hasCome(seat));
  }

  /** A quick match's seats are not given by link, or friends could arrange their ratings. */
  admits(player: Player): boolean {
    // An event's seats are given as its room opens, each under its player's name there.
    if (this.#room.opening.event) return false;
    return this.#seats.seatOf(player.id) !== null || !(this.isFull || this.#isQuick);
  }

  sit(player: Player): void {
    if (!this.admits(player)) throw noFreeSeat();
    this.#seat(player);
  }

  /** Keeps a seat for a stranger whom quick match has sent, if there still is one. */
  reserve(player: Player, { withPrograms }: Search): boolean {
    if (this.isFull || !this.takesStrangers) return false;
    const { search } = this.#room.opening;
    if (search) search.withPrograms &&= withPrograms;
    this.#seat(player);
    return true;
  }

  /** One who is on call has no socket here, and keeps their seat by asking. */
  renew(player: Player, search: Search): void {
    const { opening } = this.#room;
    if (this.#seats.count > 1 || this.#seats.seatOf(player.id) === null) return;
    if (search.isOnCall || opening.search?.isOnCall) this.#seats.take(occupantOf(player), this.#now());
    if (isDeepStrictEqual(opening.search, search)) return;
    opening.search = search;
    this.#room.rearrange();
  }

  leave(player: Player): void {
    const seat = this.#seats.seatOf(player.id);
    if (seat !== null) this.free(seat);
  }

  free(seat: number): void {
    this.#seats.free(seat);
    // Those who move up keep their handicaps, and the freed seat's goes to the last.
    const handicaps = handicapsIn(this.#room.opening.header);
    handicaps.push(...handicaps.splice(seat, 1));
    this.#giveHandicaps(handicaps);
    this.#changed();
  }

  /** In a quick match only one who waits alone may, and bots then fill every seat. */
  addBot(by: Player, level: string): void {
    this.#requireHost(by);
    if (this.isFull) throw noFreeSeat();
    if (this.#isQuick && this.#seats.count > 1) throw quickMatch();
    do this.#seats.take(botOf(level), this.#now());
    while (this.#isQuick && !this.isFull);
    this.#changed();
  }

  remove(by: Player, seat: number): void {
    this.#requireHost(by);
    if (this.#isQuick) throw quickMatch();
    if (seat >= this.#seats.count) throw new Refused(404, 'unknown-seat', 'Nobody has this seat.');
    if (this.#seats.isPresent(seat))
      throw new Refused(409, 'seat-in-use', 'Only a bot or an absent player can be removed.');
    this.free(seat);
  }

  /** Of any seat, since a room starts as its last one is taken. */
  setHandicap(by: Player, seat: number, value: string): void {
    const { header, event } = this.#room.opening;
    const handicaps: readonly string[] = this.#mode.handicaps ?? [];
    this.#requireHost(by);
    if (this.#isQuick || event)
      throw new Refused(409, 'no-handicap', 'Only a private room or a rematch can have a handicap.');
    if (seat >= header.seats) throw new Refused(404, 'unknown-seat', 'This room has no such seat.');
    if (!handicaps.includes(value))
      throw new Refused(
        400,
        'unknown-handicap',
        `There is no handicap "${value}". Choose from: ${handicaps.join(', ') || 'none'}.`,
      );
    this.#giveHandicaps(handicapsIn(header).with(seat, value));
    this.#room.rearrange();
  }

  start(by: Player): void {
    this.#requireHost(by);
    if (this.#isQuick) throw quickMatch();
    if (this.#seats.count < this.#mode.seats.min)
      throw new Refused(409, 'too-few-seats', `This mode needs ${this.#mode.seats.min} players or bots.`);
    if (!this.#isEveryoneHere())
      throw new Refused(409, 'player-absent', 'A player is not here. Wait for them, or free their seat.');
    this.#room.begin();
  }

  tick(nowMs: number): void {
    const lapsed = this.#seats.people().find((seat) => this.#hasLapsed(seat, nowMs));
    if (lapsed !== undefined) this.free(lapsed);
    else this.startIfDue();
  }

  startIfDue(): void {
    const gathers = this.#isQuick && !this.isFull && this.#seats.count >= this.#mode.seats.min;
    if (gathers !== (this.#startsAtMs !== undefined)) {
      this.#startsAtMs = gathers ? this.#now() + GATHER_MS : undefined;
      this.#room.announce();
    }
    const isDue = this.isFull || this.#now() >= (this.#startsAtMs ?? Infinity);
    if (isDue && this.#isEveryoneHere()) this.#room.begin();
  }

  /** Null in a mode against bots, where there is nobody to meet. */
  status(): LobbyStatus | null {
    const { meeting } = this.#room.opening;
    const startsInMs = this.#startsAtMs === undefined ? null : Math.max(0, this.#startsAtMs - this.#now());
    return meeting && { meeting, host: this.#host() ?? null, startsInMs };
  }

  get #isQuick(): boolean {
    return this.#room.opening.meeting === 'quick';
  }

  /** Whoever opened the room, or else the person who has sat longest. */
  #host(): number | undefined {
    const opener = this.#seats.seatOf(this.#room.opening.opener ?? undefined);
    return opener ?? this.#seats.people().find((seat) => !this.#isKept(seat));
  }

  /** A rematch keeps a seat for each player of the last run until they come. */
  #isKept(seat: number): boolean {
    const { meeting, opener, occupants } = this.#room.opening;
    return meeting === 'rematch' && occupants[seat]?.player !== opener && !this.#seats.hasCome(seat);
  }

  /** The last person of an invited room holds up nobody, so their link goes on working. */
  #hasLapsed(seat: number, nowMs: number): boolean {
    const awayMs = nowMs - this.#seats.heardAtMs(seat);
    if (this.#isQuick) return awayMs > QUICK_ABSENCE_MS;
    if (awayMs <= INVITED_ABSENCE_MS || this.#isKept(seat)) return false;
    return this.#seats.people().some((other) => other !== seat && this.#seats.isPresent(other));
  }

  #isEveryoneHere(): boolean {
    return !this.isDeserted && this.#seats.people().every((seat) => this.#seats.isPresent(seat));
  }

  #requireHost(player: Player): void {
    if (this.#seats.seatOf(player.id) !== this.#host())
      throw new Refused(403, 'not-the-host', "Only the room's host can do this.");
  }

  #giveHandicaps(handicaps: (string | undefined)[]): void {
    const { opening } = this.#room;
    opening.header = {
      ...opening.header,
      options: withHandicaps(this.#mode, opening.header.options, handicaps),
    };
  }

  #seat(player: Player): void {
    this.#seats.take(occupantOf(player), this.#now());
    this.#changed();
  }

  #changed(): void {
    this.#room.rearrange();
    this.startIfDue();
  }
}

const noFreeSeat = (): Refused => new Refused(409, 'no-free-seat', 'This room has no free seat.');

const quickMatch = (): Refused =>
  new Refused(409, 'quick-match', 'A quick match with other people in it fills and starts by itself.');
