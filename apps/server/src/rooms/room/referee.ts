import type { Game, Mode } from '@hoofbeat/shared/engine/game.ts';
import { MAX_ENTRIES, MAX_RUN_MS } from '@hoofbeat/shared/engine/limits.ts';
import { RESIGN } from '@hoofbeat/shared/engine/log.ts';
import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import {
  Down,
  type DownFrame,
  encodeFrame,
  type OpenEntry,
  Up,
  type UpFrame,
} from '@hoofbeat/shared/protocol/frames.ts';
import { SALT_LEAD_MS } from '@hoofbeat/shared/protocol/timing.ts';
import type { Check } from '../../games/hosted.ts';
import type { Opening, Progress } from '../../store/journal-pages.ts';
import type { PacedRoom } from '../clock/pacer.ts';
import { SaltDealer } from '../clock/salt-dealer.ts';
import { SoloPacer } from '../clock/solo-pacer.ts';
import { WallPacer } from '../clock/wall-pacer.ts';
import { LiveLog } from '../journal/live-log.ts';
import type { Audience, Member } from './audience.ts';
import type { Seats } from './seats.ts';

export interface RefereeParts {
  game: Game;
  mode: Mode;
  check: Check | undefined;
  now(): number;
  count(event: 'correction' | 'desync'): void;
}

/** What a referee needs of its room. */
export interface RefereedRoom {
  readonly opening: Opening;
  readonly seats: Seats;
  readonly audience: Audience;
  announce(): void;
}

/** Runs the game in a room: what enters the log, how its time moves on, and which salts are out. */
export class Referee implements PacedRoom {
  readonly log: LiveLog;
  readonly pacer: SoloPacer | WallPacer;
  readonly salts: SaltDealer;
  readonly seats: Seats;
  wasCalledOff = false;
  readonly #parts: RefereeParts;
  readonly #room: RefereedRoom;

  constructor(parts: RefereeParts, room: RefereedRoom, progress: Progress, rebuilt: boolean) {
    const { game, mode, now } = parts;
    const { header, secretHex, started } = room.opening;
    const nowMs = now();
    this.#parts = parts;
    this.#room = room;
    this.seats = room.seats;
    const secret = Buffer.from(secretHex, 'hex');
    this.log = new LiveLog(game.rules, header, secret, progress);
    this.salts = new SaltDealer(secret, this.log.timeMs + SALT_LEAD_MS);
    this.pacer =
      mode.seats.max === 1
        ? new SoloPacer(this.log, this, { nowMs, rebuilt, realTime: mode.realTime, pauses: progress.pauses })
        : new WallPacer(this.log, this, { nowMs, rebuilt, started, stamps: !!game.checked });
  }

  receive(member: Member, frame: UpFrame, nowMs: number): void {
    const solo = member.seat !== null && this.pacer instanceof SoloPacer ? this.pacer : undefined;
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
        this.dealSalts(nowMs);
        member.peer.send(encodeFrame([Down.go]));
        break;
    }
    // After a crash a lone player can be past the salts dealt, and whoever joins next needs them.
    if (this.log.timeMs > this.salts.dealtMs) this.dealSalts(nowMs);
  }

  /** The wall clock is followed at every sweep, and all else is seen to once a second. */
  tick(nowMs: number, isNewSecond: boolean): void {
    const { log, pacer } = this;
    if (!(isNewSecond || pacer instanceof WallPacer) || log.hasEnded) return;
    pacer.tick(nowMs);
    if (log.timeMs >= MAX_RUN_MS || log.entryCount >= MAX_ENTRIES) this.#resignAll();
  }

  /** Sends the salts that are due, on the end of `frame`, or else in a frame of their own if there are any. */
  dealSalts(nowMs: number, frame?: DownFrame): void {
    const dueMs = Math.max(this.pacer.clockMs(nowMs) + SALT_LEAD_MS, this.log.timeMs);
    if (frame || dueMs > this.salts.dealtMs)
      this.#room.audience.broadcast(this.salts.deal(dueMs, frame ?? [Down.salts]));
  }

  resign(seat: number): void {
    const sequence = (this.log.received[seat] ?? 0) + 1;
    this.#enter({ seat, sequence, timeMs: this.log.timeMs, commit: RESIGN }, this.#parts.now());
  }

  callOff(): void {
    this.wasCalledOff = true;
    this.#resignAll();
  }

  announce(): void {
    this.#room.announce();
  }

  halt(): void {
    this.#room.audience.sendTo(0, [Down.halt]);
  }

  refuse({ seat, sequence }: OpenEntry, refusal: Refusal): void {
    this.#parts.count('correction');
    this.#room.audience.sendTo(seat, [Down.refused, sequence, refusal]);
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
    const refusal = this.log.hasEnded ? 'run-ended' : this.pacer.take(entry, nowMs);
    if (refusal) return refusal;
    const wasMoved = entry.timeMs !== claimedMs;
    if (wasMoved && predictor) this.#parts.count('correction');
    const { seat, sequence, timeMs, commit } = entry;
    this.#room.audience.broadcast(
      [Down.commit, seat, sequence, timeMs, commit],
      wasMoved ? undefined : predictor,
    );
    return undefined;
  }

  #resignAll(): void {
    for (let seat = 0; seat < this.seats.count; seat++) this.resign(seat);
  }
}
