import type { Result } from '@hoofbeat/shared/engine/log.ts';
import { resultOf } from '@hoofbeat/shared/engine/timeline.ts';
import type { RoomSummary } from '@hoofbeat/shared/protocol/api.ts';
import {
  type CloseReason,
  Down,
  encodeFrame,
  type Phase,
  type RoomStatus,
  Up,
  type UpFrame,
} from '@hoofbeat/shared/protocol/frames.ts';
import { MAX_RANKED_PAUSES } from '@hoofbeat/shared/protocol/timing.ts';
import { type Opening, type Progress, progressOf } from '../../store/journal-pages.ts';
import type { LiveLog } from '../journal/live-log.ts';
import { Sealer, type Unsaved } from '../journal/sealer.ts';
import { Audience, type Member, type Peer } from './audience.ts';
import { Lobby, type LobbyRoom } from './lobby.ts';
import { Referee, type RefereedRoom, type RefereeParts } from './referee.ts';
import { Seats } from './seats.ts';

export interface RoomParts extends RefereeParts {
  date(): number;
  /** The lobby is over, and the seats are final. */
  onStart(room: Room): void;
}

export interface RoomRecord {
  opening: Opening;
  progress: Progress;
  /** Where the room comes from: a request, the journal, or the finished runs. */
  origin: 'new' | 'journal' | { ranked: boolean };
}

/** One live run. It joins the parts that keep its seats, clock and log, and tells its audience of them. */
export class Room implements LobbyRoom, RefereedRoom {
  readonly audience = new Audience();
  readonly opening: Opening;
  readonly seats: Seats;
  readonly sealer: Sealer;
  lobby: Lobby | undefined;
  readonly #parts: RoomParts;
  readonly #builtAtMs: number;
  readonly #wasStoredRanked: boolean | undefined;
  /** It is made from the header, and so made again when a lobby changes. */
  #referee: Referee;
  #saved: Result | null = null;

  constructor(parts: RoomParts, { opening, progress, origin }: RoomRecord) {
    const { mode, now } = parts;
    this.#parts = parts;
    this.#builtAtMs = now();
    this.opening = opening;
    this.seats = new Seats(opening.occupants, this.audience, this.#builtAtMs);
    this.sealer = new Sealer(opening, origin !== 'new', this.#builtAtMs);
    this.#referee = new Referee(parts, this, progress, origin === 'journal');
    if (mode.seats.max > 1 && !opening.started) this.lobby = new Lobby(this, mode.seats.min, now);
    if (typeof origin === 'object') {
      this.#saved = resultOf(this.log.timeline) ?? null;
      this.#wasStoredRanked = origin.ranked;
    }
  }

  get log(): LiveLog {
    return this.#referee.log;
  }

  get id(): string {
    return this.opening.header.id;
  }

  get phase(): Phase {
    return this.#saved ? 'ended' : this.#referee.pacer.phase;
  }

  get isSaved(): boolean {
    return this.#saved !== null;
  }

  /** Whether there is nothing in it yet that anyone would miss. */
  get isUnplayed(): boolean {
    return this.log.entryCount === 0 && !this.opening.started;
  }

  /** Whether it has something to do before its next turn. */
  get isRestless(): boolean {
    return this.#parts.mode.seats.max > 1 || this.log.hasEnded;
  }

  get wantsFlush(): boolean {
    return !this.#saved && (this.sealer.wantsFlush || this.log.hasEnded);
  }

  join(peer: Peer, seat: number | null, player?: string): Member {
    const member = this.audience.add(peer, seat, player, this.#parts.now());
    this.#welcome(member);
    if (seat !== null) this.audience.broadcast([Down.status, this.#status()], member);
    this.lobby?.startIfDue();
    return member;
  }

  leave(member: Member): void {
    if (this.audience.remove(member) && member.seat !== null) this.announce();
  }

  expel(member: Member, reason: CloseReason): void {
    this.leave(member);
    member.peer.close(reason);
  }

  rearrange(): void {
    this.sealer.openingChanged();
    this.#referee = new Referee(this.#parts, this, progressOf([]), false);
    for (const member of this.audience.members) this.#welcome(member);
  }

  begin(): void {
    this.lobby = undefined;
    this.opening.started = true;
    this.opening.header = { ...this.opening.header, seats: this.seats.count };
    this.rearrange();
    this.#parts.onStart(this);
    this.#referee.tick(this.#parts.now(), false);
  }

  receive(member: Member, frame: UpFrame, nowMs: number): void {
    if (frame[0] === Up.ping) {
      member.peer.send(encodeFrame([Down.pong, frame[1], nowMs]));
    } else if (frame[0] === Up.desync) {
      this.#parts.count('desync');
      this.#welcome(member);
    } else {
      this.#referee.receive(member, frame, nowMs);
    }
  }

  tick(nowMs: number): void {
    const { log, sealer } = this;
    const turnAtMs = sealer.takeTurn(nowMs);
    this.#referee.tick(nowMs, turnAtMs !== undefined);
    if (this.#finishIfEnded() || turnAtMs === undefined) return;
    // Salts ride on seals, but never wait for one.
    if (sealer.dueAtMs !== undefined || !log.hasNews) this.#referee.dealSalts(nowMs);
    if (log.hasNews) sealer.dueAtMs ??= turnAtMs;
    this.lobby?.tick(nowMs);
  }

  unsaved(): Unsaved {
    this.#finishIfEnded();
    return this.sealer.handOff(this.log, this.#referee.pacer.pauses);
  }

  confirm(unsaved: Unsaved): void {
    const { log, cut, finished } = unsaved;
    this.sealer.confirm(unsaved);
    // The lobby has changed while this was being stored.
    if (log !== this.log) return;
    this.#referee.dealSalts(this.#parts.now(), [Down.seal, cut.timeMs, cut.digest, cut.settled]);
    if (!finished) return;
    this.#saved = finished.result;
    this.announce();
  }

  summary(): RoomSummary {
    const { game, mode, version } = this.opening.header;
    const { rules } = this.log.timeline;
    const state = this.log.sealedState();
    return {
      game,
      mode,
      version,
      status: this.phase,
      timeMs: state.timeMs,
      scores: rules.scores(state),
      scene: rules.scene(state),
    };
  }

  announce(): void {
    this.audience.broadcast([Down.status, this.#status()]);
  }

  #finishIfEnded(): boolean {
    const { hasEnded } = this.log;
    if (hasEnded) this.sealer.finish(this.log, this.#countsAs(), this.#parts.date());
    return hasEnded;
  }

  #welcome({ peer, seat }: Member): void {
    const sealed = this.log.sealedState();
    const welcome = {
      header: this.opening.header,
      seat,
      epoch: this.#builtAtMs,
      serverMs: this.#parts.now(),
      sealed,
      open: this.log.openEntries(),
      reachedMs: this.log.timeMs,
      received: seat === null ? 0 : (this.log.received[seat] ?? 0),
      salts: this.#referee.salts.after(sealed.timeMs),
      status: this.#status(),
    };
    peer.send(encodeFrame([Down.welcome, welcome]));
  }

  /** A rating counts only against people whom the player did not choose. */
  #isRanked(): boolean {
    const { ranking } = this.#parts.mode;
    if (this.#wasStoredRanked !== undefined) return this.#wasStoredRanked;
    if (ranking === null || this.#referee.wasCalledOff) return false;
    if (ranking === 'score') return this.#referee.pacer.pauses <= MAX_RANKED_PAUSES;
    return this.opening.meeting === 'quick' && !this.seats.hasBots;
  }

  #countsAs(): RoomStatus['countsAs'] {
    if (!this.#isRanked()) return this.#referee.wasCalledOff ? 'called-off' : 'unranked';
    return this.#parts.mode.ranking === 'score' ? 'scored' : 'rated';
  }

  #status(): RoomStatus {
    return {
      phase: this.phase,
      lobby: this.lobby?.status() ?? null,
      seats: this.seats.statuses(),
      pauses: this.#referee.pacer.pauses,
      pauseCause: this.phase === 'paused' ? 'player' : null,
      countsAs: this.#countsAs(),
      isKept: true,
      ranked: this.#isRanked(),
      clock: this.#saved ? null : this.#referee.pacer.wallClock,
      result: this.#saved,
    };
  }
}
