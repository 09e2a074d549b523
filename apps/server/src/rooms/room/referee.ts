import { digest } from '@hoofbeat/shared/engine/digest.ts';
import { answersCommits, type Game, type Mode } from '@hoofbeat/shared/engine/game.ts';
import type { Check } from '@hoofbeat/shared/engine/host.ts';
import { MAX_ENTRIES, MAX_RUN_MS, mostCommitsBy } from '@hoofbeat/shared/engine/limits.ts';
import { RESIGN, type Sample } from '@hoofbeat/shared/engine/log.ts';
import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import {
  Down,
  type DownFrame,
  type OpenEntry,
  type ShortWelcome,
  Up,
  type UpFrame,
  type Welcome,
} from '@hoofbeat/shared/protocol/frames.ts';
import { SALT_LEAD_MS } from '@hoofbeat/shared/protocol/timing.ts';
import { type Opening, secretOf } from '../../store/journal-pages.ts';
import type { World } from '../../world.ts';
import type { CutShort, PacedRun, Pacer } from '../clock/pacer.ts';
import { SaltDealer } from '../clock/salt-dealer.ts';
import { SoloPacer } from '../clock/solo-pacer.ts';
import type { Turn } from '../clock/sweep-schedule.ts';
import { WallPacer } from '../clock/wall-pacer.ts';
import type { Flusher } from '../journal/flusher.ts';
import { LiveLog, type Progress } from '../journal/live-log.ts';
import { Sealer, type SealListeners } from '../journal/sealer.ts';
import type { Audience, Member } from './audience.ts';
import type { Seats } from './seats.ts';

/** How far a lone player can have been ahead of their salts' lead at a crash, if the store kept up. */
const UNSEALED_MS = 3000;
/** A welcome repeats this many of a seat's latest refusals, in case their frames were lost. */
const REFUSALS_KEPT = 8;

type CommitFrame = Extract<UpFrame, [typeof Up.commit, ...unknown[]]>;

type Briefing = Pick<Welcome, 'received' | 'refusals' | 'salts'> &
  (Pick<Welcome, 'sealed' | 'open'> | Pick<ShortWelcome, 'digest'>);

export interface RefereeParts {
  game: Game;
  mode: Mode;
  check: Check | undefined;
  world: World;
  flusher: Flusher;
  count(event: 'correction' | 'desync'): void;
}

/** What a referee needs of its room. */
export interface RefereedRoom {
  readonly opening: Opening;
  readonly seats: Seats;
  readonly audience: Audience;
  announce(): void;
  rewind(): void;
}

/** Runs the game in a room: what enters the log, how its time moves on, and which salts are out. */
export class Referee implements PacedRun, SealListeners {
  readonly log: LiveLog;
  readonly salts: SaltDealer;
  readonly seats: Seats;
  readonly pacer: Pacer;
  readonly sealer: Sealer;
  cutShortAs: CutShort | undefined;
  /** A lone player sends batches and nobody watches, so nobody waits for the next seal. */
  sealsSlowly = false;
  readonly #parts: RefereeParts;
  readonly #room: RefereedRoom;
  readonly #refusals: Welcome['refusals'][] = [];

  constructor(parts: RefereeParts, room: RefereedRoom, progress: Progress, isRebuilt: boolean) {
    const { game, mode, world } = parts;
    const { header } = room.opening;
    const { record } = progress;
    const isSolo = mode.seats.max === 1;
    this.#parts = parts;
    this.#room = room;
    this.seats = room.seats;
    this.log = new LiveLog(header, progress);
    const leadMs = SALT_LEAD_MS + (isRebuilt && isSolo ? UNSEALED_MS : 0);
    this.salts = new SaltDealer(secretOf(room.opening), this.log.timeMs + leadMs);
    this.pacer = isSolo
      ? new SoloPacer(this, world, { record, isRebuilt, mode })
      : new WallPacer(this, game, { record, isRebuilt, nowMs: world.now() });
    this.sealer = new Sealer(this.log, this.pacer, progress, this);
  }

  receive(member: Member, seat: number, frame: UpFrame, nowMs: number): void {
    if (frame[0] !== Up.commit) this.pacer.follow(frame, nowMs);
    else if (frame[1] > (this.log.received[seat] ?? 0)) this.#takeCommit(member, seat, frame, nowMs);
  }

  tick(nowMs: number, turn: Turn | undefined): void {
    const { log, pacer, sealer } = this;
    const { flusher } = this.#parts;
    if (!turn && !pacer.needsSweep) return;
    pacer.tick(nowMs, turn !== undefined);
    if (!turn || log.hasEnded) return;
    // With several seats, the order of their resignations would pick the winner.
    if (log.timeMs >= MAX_RUN_MS || log.entryCount >= MAX_ENTRIES)
      this.cutShort(this.seats.count === 1 ? 'timed-out' : 'called-off');
    if (this.sealsSlowly && !turn.isMain && pacer.phase === 'playing') return;
    // Salts ride on seals, but never wait for one.
    const sendsSeal = sealer.hasNews && this.isAnyoneThere && !flusher.isBehindOn(sealer.id);
    if (!sendsSeal) this.dealSalts(this.#saltsDueMs());
    if (sealer.hasNews) flusher.seal(sealer, turn.atMs);
  }

  /** The referee's share of a welcome. */
  briefing(seat: number | null, isShort: boolean): Briefing {
    const { log, sealer } = this;
    const state = isShort ? log.timeline.state : sealer.sealedState();
    return {
      ...(isShort ? { digest: digest(state) } : { sealed: state, open: sealer.openEntries() }),
      received: seat === null ? 0 : (log.received[seat] ?? 0),
      refusals: (seat !== null && this.#refusals[seat]) || [],
      salts: this.salts.after(state.timeMs),
    };
  }

  get isAnyoneThere(): boolean {
    return this.#room.audience.size > 0;
  }

  sendSeal(seal: DownFrame): void {
    this.#room.audience.broadcast(this.salts.deal(this.#saltsDueMs(), seal));
  }

  dealSalts(untilMs: number): void {
    if (untilMs > this.salts.dealtMs) this.#room.audience.broadcast(this.salts.deal(untilMs, [Down.salts]));
  }

  resign(seat: number): void {
    const sequence = (this.log.received[seat] ?? 0) + 1;
    this.#enter({ seat, sequence, timeMs: this.log.timeMs, commit: RESIGN }, this.#parts.world.now());
  }

  cutShort(ending: CutShort): void {
    if (this.cutShortAs || (this.log.hasEnded && ending === 'timed-out')) return;
    this.cutShortAs = ending;
    for (let seat = 0; seat < this.seats.count; seat++) this.resign(seat);
    // At once, since an outage would drop what is queued.
    this.log.playTo(this.log.queue.at(-1)?.timeMs ?? this.log.timeMs);
  }

  sealEnd(): void {
    this.sealer.sealsEnd = true;
    if (this.sealer.hasNews) this.#parts.flusher.seal(this.sealer, this.#parts.world.now());
  }

  sendTo(seat: number, frame: DownFrame): void {
    this.#room.audience.sendTo(seat, frame);
  }

  refuse({ seat, sequence }: OpenEntry, refusal: Refusal): void {
    // Where commits are answered a refusal stays unsettled, or after a crash it would read as accepted.
    const settles = this.seats.count === 1 && !answersCommits(this.#parts.game);
    // The server's own resignation, at a daily's closing, can have overtaken this commit.
    if (settles) this.log.settled[seat] = Math.max(sequence, this.log.settled[seat] ?? 0);
    this.#parts.count('correction');
    this.#refusals[seat] = [...(this.#refusals[seat] ?? []).slice(1 - REFUSALS_KEPT), [sequence, refusal]];
    this.sendTo(seat, [Down.refused, sequence, refusal]);
  }

  announce(): void {
    this.#room.announce();
  }

  rewind(): void {
    this.#room.rewind();
  }

  #takeCommit(member: Member, seat: number, frame: CommitFrame, nowMs: number): void {
    const [, sequence, timeMs, sent, samples] = frame;
    const { game, check } = this.#parts;
    const parsed = sent === RESIGN ? undefined : game.commit.safeParse(sent);
    const entry = { seat, sequence, timeMs, commit: parsed?.data ?? RESIGN };
    const flaw =
      parsed && (parsed.success ? (this.#findHaste(entry) ?? check?.(parsed.data)) : 'malformed-commit');
    this.log.received[seat] = sequence;
    const refusal = flaw ?? this.#enter(entry, nowMs, answersCommits(game) ? undefined : member, samples);
    if (refusal) this.refuse(entry, refusal);
  }

  #saltsDueMs(): number {
    return this.pacer.clockMs(this.#parts.world.now()) + SALT_LEAD_MS;
  }

  /** A log grows no faster than its game time, on however many sockets its commits come. */
  #findHaste({ seat, timeMs }: OpenEntry): Refusal | undefined {
    const { log, salts } = this;
    const queued = log.queue.reduce((sum, entry) => sum + Number(entry.seat === seat), 0);
    const byMs = Math.max(log.timeMs, Math.min(timeMs, salts.dealtMs));
    return (log.commitCounts[seat] ?? 0) + queued < mostCommitsBy(byMs) ? undefined : 'too-fast';
  }

  /** Puts an entry in the log, and tells all but the member who predicted it rightly. */
  #enter(entry: OpenEntry, nowMs: number, predictor?: Member, samples?: Sample[]): Refusal | undefined {
    const claimedMs = entry.timeMs;
    this.log.received[entry.seat] = entry.sequence;
    const refusal = this.log.hasEnded ? 'run-ended' : this.pacer.take(entry, nowMs, samples);
    if (refusal) return refusal;
    const { seat, sequence, timeMs, commit } = entry;
    const wasMoved = timeMs !== claimedMs;
    if (wasMoved && predictor) this.#parts.count('correction');
    // A resignation stands even if a rewind has overtaken it, and its client has taken it back.
    const mustEcho = wasMoved || (commit === RESIGN && this.seats.count > 1);
    this.#room.audience.broadcast(
      [Down.commit, seat, sequence, timeMs, commit],
      mustEcho ? undefined : predictor,
    );
    return undefined;
  }
}
