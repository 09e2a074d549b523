import type { Game, Mode } from '@hoofbeat/shared/engine/game.ts';
import { MAX_ENTRIES, MAX_RUN_MS } from '@hoofbeat/shared/engine/limits.ts';
import { RESIGN, type Result } from '@hoofbeat/shared/engine/log.ts';
import type { Replay } from '@hoofbeat/shared/engine/replay.ts';
import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import { secondOf } from '@hoofbeat/shared/engine/salts.ts';
import { resultOf } from '@hoofbeat/shared/engine/timeline.ts';
import type { RoomSummary } from '@hoofbeat/shared/protocol/api.ts';
import {
  type CloseReason,
  Down,
  encodeFrame,
  type OpenEntry,
  type Phase,
  type RoomStatus,
  Up,
  type UpFrame,
} from '@hoofbeat/shared/protocol/frames.ts';
import { MAX_RANKED_PAUSES, SALT_LEAD_MS, SEAL_EVERY_MS } from '@hoofbeat/shared/protocol/timing.ts';
import type { Check } from '../games/hosted.ts';
import { Audience, type Member, type Peer } from './audience.ts';
import type { Occupant, Opening, Page, Progress } from './journal.ts';
import { type Cut, LiveLog } from './live-log.ts';
import type { PacedRoom } from './pacer.ts';
import { SoloPacer } from './solo-pacer.ts';
import { WallPacer } from './wall-pacer.ts';

export interface RoomParts {
  game: Game;
  mode: Mode;
  check: Check | undefined;
  now(): number;
  count(event: 'correction' | 'desync'): void;
}

export interface RoomRecord {
  opening: Opening;
  progress: Progress;
  /** Where the room comes from: a request, the journal, or the finished runs. */
  origin: 'new' | 'journal' | { ranked: boolean };
}

/** What a room hands to a flush. Nothing in it is told to a client before `confirm`. */
export interface Unsaved {
  cut: Cut;
  page: Page;
  opening: Opening | undefined;
  finished: { replay: Replay; ranked: boolean } | undefined;
}

/** One live run: its seats, spectators, clock and log. */
export class Room implements PacedRoom {
  readonly audience = new Audience();
  readonly log: LiveLog;
  readonly opening: Opening;
  /** When the seal that is wanted fell due. */
  sealDueAtMs: number | undefined;
  readonly #parts: RoomParts;
  readonly #pacer: SoloPacer | WallPacer;
  readonly #builtAtMs: number;
  #nextSealAtMs: number;
  #dealtSeconds: number;
  #isJournaled: boolean;
  #calledOff = false;
  #saved: Result | null = null;

  constructor(parts: RoomParts, { opening, progress, origin }: RoomRecord) {
    const { game, mode } = parts;
    const nowMs = parts.now();
    this.#parts = parts;
    this.opening = opening;
    this.log = new LiveLog(game.rules, opening.header, Buffer.from(opening.secretHex, 'hex'), progress);
    const rebuilt = origin === 'journal';
    this.#pacer =
      mode.seats.max === 1
        ? new SoloPacer(this.log, this, { nowMs, rebuilt, realTime: mode.realTime, pauses: progress.pauses })
        : new WallPacer(this.log, this, {
            nowMs,
            rebuilt: rebuilt && opening.started,
            stamps: !!game.checked,
          });
    this.#builtAtMs = nowMs;
    // Rooms that are rebuilt together would otherwise all seal in the same sweep.
    this.#nextSealAtMs = nowMs + ((opening.header.luckSeed >>> 0) % SEAL_EVERY_MS);
    this.#dealtSeconds = secondOf(this.log.timeMs + SALT_LEAD_MS) + 1;
    this.#isJournaled = origin !== 'new';
    if (typeof origin === 'object') {
      this.#saved = resultOf(this.log.timeline) ?? null;
      this.#calledOff = !origin.ranked;
    }
  }

  get id(): string {
    return this.opening.header.id;
  }

  get phase(): Phase {
    return this.#saved ? 'ended' : this.#pacer.phase;
  }

  get isSaved(): boolean {
    return this.#saved !== null;
  }

  /** Whether there is nothing in it yet that anyone would miss. */
  get isUnplayed(): boolean {
    return this.log.entryCount === 0 && !this.opening.started;
  }

  get wantsFlush(): boolean {
    return !this.#saved && (this.sealDueAtMs !== undefined || !this.#isJournaled || this.log.hasEnded);
  }

  join(peer: Peer, seat: number | null): Member {
    const member = this.audience.add(peer, seat, this.#parts.now());
    this.#welcome(member);
    if (seat !== null) this.audience.broadcast([Down.status, this.#status()], member);
    return member;
  }

  leave(member: Member): void {
    if (this.audience.remove(member) && member.seat !== null) this.announce();
  }

  expel(member: Member, reason: CloseReason): void {
    this.leave(member);
    member.peer.close(reason);
  }

  /** Leaves the lobby with a countdown. */
  start(): void {
    if (!(this.#pacer instanceof WallPacer)) return;
    this.opening.started = true;
    this.#isJournaled = false;
    this.#pacer.start(this.#parts.now());
  }

  addOccupant(occupant: Occupant): number {
    this.#isJournaled = false;
    return this.opening.occupants.push(occupant) - 1;
  }

  receive(member: Member, frame: UpFrame, nowMs: number): void {
    const solo = member.seat !== null && this.#pacer instanceof SoloPacer ? this.#pacer : undefined;
    switch (frame[0]) {
      case Up.commit:
        this.#takeCommit(member, frame[1], frame[2], frame[3], nowMs);
        if (solo && frame[4]) this.log.addSamples(frame[4]);
        break;
      case Up.reach:
        if (solo?.reach(frame[1], nowMs) && frame[2]) this.log.addSamples(frame[2]);
        break;
      case Up.pause:
        solo?.reach(frame[1], nowMs);
        solo?.pause(nowMs);
        break;
      case Up.resume:
        solo?.resume(nowMs);
        this.#dealSalts(nowMs);
        member.peer.send(encodeFrame([Down.go]));
        break;
      case Up.ping:
        member.peer.send(encodeFrame([Down.pong, frame[1], nowMs]));
        break;
      case Up.desync:
        this.#parts.count('desync');
        this.#welcome(member);
        break;
    }
  }

  tick(nowMs: number): void {
    if (this.#pacer.wallClock && !this.log.hasEnded) this.#pacer.tick(nowMs);
    if (nowMs < this.#nextSealAtMs || this.log.hasEnded) return;
    const dueAtMs = this.#nextSealAtMs;
    this.#nextSealAtMs += Math.ceil((nowMs - dueAtMs + 1) / SEAL_EVERY_MS) * SEAL_EVERY_MS;
    if (!this.#pacer.wallClock) this.#pacer.tick(nowMs);
    if (this.log.timeMs >= MAX_RUN_MS || this.log.entryCount >= MAX_ENTRIES) this.#resignAll();
    // Salts ride on seals, but never wait for one.
    if (this.sealDueAtMs !== undefined || !this.log.hasNews) this.#dealSalts(nowMs);
    if (this.log.hasNews) this.sealDueAtMs ??= dueAtMs;
  }

  unsaved(): Unsaved {
    const [cut, page] = this.log.cut(this.#pacer.pauses);
    const replay = this.log.replay();
    const opening = this.#isJournaled ? undefined : structuredClone(this.opening);
    this.#isJournaled = true;
    return { cut, page, opening, finished: replay && { replay, ranked: this.#isRanked() } };
  }

  /** The flush failed, so the next one must try again. */
  retry({ opening }: Unsaved): void {
    if (opening) this.#isJournaled = false;
  }

  confirm({ cut, finished }: Unsaved): void {
    this.log.confirm(cut);
    this.sealDueAtMs = undefined;
    const salts = this.#newSalts(this.#parts.now());
    this.audience.broadcast([Down.seal, cut.timeMs, cut.digest, cut.settled, ...salts]);
    if (!finished) return;
    this.#saved = finished.replay.result;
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

  dealtMs(): number {
    return this.#dealtSeconds * 1000 - 1;
  }

  attendance(): ReturnType<PacedRoom['attendance']> {
    return this.opening.occupants.map(({ bot }, seat) => {
      const member = this.audience.lastIn(seat);
      return {
        heardAtMs: member?.heardAtMs ?? this.#builtAtMs,
        present: this.audience.has(member),
        isBot: bot !== null,
      };
    });
  }

  resign(seat: number): void {
    const sequence = (this.log.received[seat] ?? 0) + 1;
    this.#enter({ seat, sequence, timeMs: this.log.timeMs, commit: RESIGN }, this.#parts.now());
  }

  callOff(): void {
    this.#calledOff = true;
    this.#resignAll();
  }

  announce(): void {
    this.audience.broadcast([Down.status, this.#status()]);
  }

  halt(): void {
    this.audience.sendTo(0, [Down.halt]);
  }

  refuse({ seat, sequence }: OpenEntry, refusal: Refusal): void {
    this.#parts.count('correction');
    this.audience.sendTo(seat, [Down.refused, sequence, refusal]);
  }

  #takeCommit(member: Member, sequence: number, timeMs: number, sent: unknown, nowMs: number): void {
    const { seat } = member;
    if (seat === null) {
      member.peer.send(encodeFrame([Down.refused, sequence, 'no-seat']));
    } else if (sequence > (this.log.received[seat] ?? 0)) {
      const { game, check } = this.#parts;
      const parsed = sent === RESIGN ? undefined : game.commit.safeParse(sent);
      const entry = { seat, sequence, timeMs, commit: parsed?.data ?? RESIGN };
      const flaw = parsed && (parsed.success ? check?.(parsed.data) : 'malformed-commit');
      this.log.received[seat] = sequence;
      const refusal = flaw ?? this.#enter(entry, nowMs, game.checked ? undefined : member);
      if (refusal) this.refuse(entry, refusal);
    }
  }

  /** Puts an entry in the log, and tells all but the member who predicted it rightly. */
  #enter(entry: OpenEntry, nowMs: number, predictor?: Member): Refusal | undefined {
    const claimedMs = entry.timeMs;
    this.log.received[entry.seat] = entry.sequence;
    const refusal = this.log.hasEnded ? 'run-ended' : this.#pacer.take(entry, nowMs);
    if (refusal) return refusal;
    const wasMoved = entry.timeMs !== claimedMs;
    if (wasMoved && predictor) this.#parts.count('correction');
    const { seat, sequence, timeMs, commit } = entry;
    this.audience.broadcast([Down.commit, seat, sequence, timeMs, commit], wasMoved ? undefined : predictor);
    return undefined;
  }

  #resignAll(): void {
    for (const seat of this.opening.occupants.keys()) this.resign(seat);
  }

  #newSalts(nowMs: number): number[] {
    const first = this.#dealtSeconds;
    const lastMs = Math.max(this.#pacer.clockMs(nowMs) + SALT_LEAD_MS, this.log.timeMs);
    this.#dealtSeconds = Math.max(first, secondOf(lastMs) + 1);
    return this.#saltsFrom(first);
  }

  #dealSalts(nowMs: number): void {
    const salts = this.#newSalts(nowMs);
    if (salts.length > 0) this.audience.broadcast([Down.salts, ...salts]);
  }

  #saltsFrom(first: number): number[] {
    const salts = [];
    for (let second = first; second < this.#dealtSeconds; second++)
      salts.push(this.log.timeline.saltAt(second));
    return salts;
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
      salts: this.#saltsFrom(secondOf(sealed.timeMs) + 1),
      status: this.#status(),
    };
    peer.send(encodeFrame([Down.welcome, welcome]));
  }

  #isRanked(): boolean {
    return (
      this.#parts.mode.ranking === 'score' && !this.#calledOff && this.#pacer.pauses <= MAX_RANKED_PAUSES
    );
  }

  #status(): RoomStatus {
    return {
      phase: this.phase,
      seats: this.opening.occupants.map((occupant, seat) => ({
        ...occupant,
        present: this.audience.has(this.audience.lastIn(seat)),
      })),
      pauses: this.#pacer.pauses,
      ranked: this.#isRanked(),
      clock: this.#saved ? null : this.#pacer.wallClock,
      result: this.#saved,
    };
  }
}
