import { type Game, isSolo } from '../engine/game.ts';
import { type Header, RESIGN, type Result, type Sample, type Track } from '../engine/log.ts';
import type { BaseCue, Refusal } from '../engine/rules.ts';
import { secondOf } from '../engine/salts.ts';
import { resultOf, standsStill, type Timeline } from '../engine/timeline.ts';
import {
  type CloseReason,
  Down,
  type DownFrame,
  MAX_SAMPLES_PER_FRAME,
  type OpenEntry,
  type Phase,
  type RoomStatus,
  Up,
  type Welcome,
} from '../protocol/frames.ts';
import { HEARTBEAT_MS } from '../protocol/timing.ts';
import { CueFilter } from './cue-filter.ts';
import { type Dial, Link } from './link.ts';
import { ownPace, trailingPace, wallPace } from './pace.ts';
import { Prediction } from './prediction.ts';

export interface ConnectionOptions {
  game: Game;
  dial: Dial;
  /** A clock that never goes back, in milliseconds. */
  now(): number;
  /** The server refused a commit that `commit` had sent. */
  onRefusal?(refusal: Refusal, commit: unknown): void;
}

/** What a client knows of its room, from the first welcome on. */
export interface Joined {
  header: Header;
  /** Null for a spectator. */
  seat: number | null;
  status: RoomStatus;
}

interface Session extends Joined {
  epoch: number;
  prediction: Prediction;
  solo: boolean;
}

/** One client's side of a room, for browsers and bots alike. It has no timer: `update` it every frame. */
export class Connection {
  corrections = 0;
  desyncs = 0;
  readonly #options: ConnectionOptions;
  readonly #link: Link;
  readonly #cues = new CueFilter();
  #session: Session | undefined;
  /** By second. A rebuilt room may have dealt fewer than this client has used. */
  readonly #salts: number[] = [];
  #dealtSeconds = 0;
  #timeMs = 0;
  #updatedAtMs = 0;
  /** The latest game time that the server has spoken of. */
  #knownMs = 0;
  /** Own commits, until they are sealed. */
  #outbox: OpenEntry[] = [];
  #sequence = 0;
  #echoed = 0;
  #samples: Sample[] = [];
  #claim = { timeMs: 0, sentAtMs: 0 };
  /** A lone player's own clock. It restarts on the server's word, which brings new salts. */
  #clock: 'running' | 'paused' | 'resuming' = 'running';
  #awaitsWelcome = false;

  constructor(options: ConnectionOptions) {
    this.#options = options;
    this.#link = new Link(options.dial, options.now, (frame) => this.#receive(frame));
    this.#link.tend();
  }

  get joined(): Joined | undefined {
    return this.#session;
  }

  /** The run as it is to be shown now. Read it and do not keep it. */
  get shown(): Timeline | undefined {
    return this.#session?.prediction.shown;
  }

  /** The result as predicted. `joined.status.result` is the server's, once the run is saved. */
  get result(): Result | undefined {
    return this.shown && resultOf(this.shown);
  }

  get phase(): Phase | 'connecting' | 'countdown' {
    if (!this.#session) return 'connecting';
    const { prediction, solo, seat, status } = this.#session;
    const { rules, state } = prediction.shown;
    if (rules.outcome(state)) return 'ended';
    if (!solo)
      return status.clock || status.result ? (this.countdownMs > 0 ? 'countdown' : 'playing') : status.phase;
    if (rules.waits(state)) return 'waiting';
    return (seat === null ? status.phase === 'paused' : this.#clock !== 'running') ? 'paused' : 'playing';
  }

  get countdownMs(): number {
    const clock = this.#session?.status.clock;
    return clock ? Math.max(0, clock.startsAtMs - this.#link.serverMs) : 0;
  }

  /** In a `checked` game, whether a commit is sent and neither accepted nor refused yet. */
  get awaitsVerdict(): boolean {
    return this.#options.game.checked === true && (this.#outbox.at(-1)?.sequence ?? 0) > this.#echoed;
  }

  get online(): boolean {
    return this.#link.online;
  }

  /** Why the server closed the socket for good. */
  get failure(): CloseReason | undefined {
    return this.#link.failure;
  }

  update(): void {
    this.#link.tend();
    const nowMs = Math.floor(this.#options.now());
    const elapsedMs = nowMs - this.#updatedAtMs;
    this.#updatedAtMs = nowMs;
    const session = this.#session;
    if (!session) return;
    const dealtMs = this.#dealtSeconds * 1000 - 1;
    session.prediction.moveTo(Math.min(dealtMs, Math.max(this.#timeMs, this.#pace(session, elapsedMs))));
    this.#timeMs = session.prediction.shown.state.timeMs;
    if (!leads(session)) return;
    const stopped = standsStill(session.prediction.shown);
    if (this.#timeMs === dealtMs && this.#clock === 'running') this.#halt();
    // There is nothing to hide while the game waits, so that is never a pause.
    if (stopped && !this.result) this.resume();
    const hasNews = this.#timeMs > this.#claim.timeMs;
    const isDue = nowMs - this.#claim.sentAtMs >= HEARTBEAT_MS;
    if (hasNews ? stopped || isDue : isDue && this.#samples.length > 0) this.#reach();
  }

  /** The cues since the last call. None is given twice. */
  takeCues(): BaseCue[] {
    return this.#cues.take();
  }

  /** Plays a commit now. One that the rules refuse here is not sent. */
  commit(commit: unknown): Refusal | undefined {
    this.update();
    const session = this.#session;
    if (!session || session.seat === null) return 'no-seat';
    const { phase } = this;
    const isOpen = session.solo ? this.#clock === 'running' : phase === 'playing';
    if (phase === 'ended') return 'run-ended';
    if (!isOpen && commit !== RESIGN) return 'not-playing';
    const entry = { seat: session.seat, sequence: this.#sequence + 1, timeMs: this.#timeMs, commit };
    const refusal = this.#options.game.checked ? undefined : session.prediction.predict(entry);
    if (refusal) return refusal;
    this.#sequence++;
    this.#outbox.push(entry);
    this.#sendCommit(entry);
    return undefined;
  }

  resign(): void {
    this.commit(RESIGN);
  }

  /** Records a cosmetic sample of a one-seat run. It travels with the next frame. */
  sample(track: Track, value: number): void {
    if (!this.#session || !leads(this.#session)) return;
    const others = this.#samples.filter((sample) => sample[0] !== this.#timeMs || sample[1] !== track);
    this.#samples = [...others.slice(1 - MAX_SAMPLES_PER_FRAME), [this.#timeMs, track, value]];
  }

  pause(): void {
    this.update();
    if (this.#session && leads(this.#session) && this.#clock !== 'paused') this.#halt();
  }

  resume(): void {
    if (this.#clock !== 'paused' || !this.online) return;
    this.#clock = 'resuming';
    this.#link.send([Up.resume]);
  }

  close(): void {
    this.#link.close();
  }

  #pace(session: Session, elapsedMs: number): number {
    const { solo, seat, status } = session;
    if (solo && seat === null) return trailingPace(this.#timeMs, elapsedMs, this.#knownMs);
    const ownMs = ownPace(this.#timeMs, this.#clock === 'running' ? elapsedMs : 0);
    if (solo) return status.result?.durationMs ?? ownMs;
    const roundTripMs = seat === null || this.#options.game.checked ? 0 : this.#link.slowestRoundTripMs;
    return status.clock ? wallPace(status.clock, this.#link.serverMs, roundTripMs) : this.#knownMs;
  }

  #halt(): void {
    if (this.#clock === 'running' && this.shown && standsStill(this.shown)) return;
    this.#clock = 'paused';
    this.#link.send([Up.pause, this.#timeMs]);
  }

  #sendCommit({ sequence, timeMs, commit }: OpenEntry): void {
    this.#link.send([Up.commit, sequence, timeMs, commit, ...this.#claimTo(timeMs)]);
  }

  #reach(): void {
    this.#link.send([Up.reach, this.#timeMs, ...this.#claimTo(this.#timeMs)]);
  }

  /** Notes a claim, and gives the samples that go with it. */
  #claimTo(timeMs: number): [] | [Sample[]] {
    this.#claim = { timeMs, sentAtMs: this.#updatedAtMs };
    return this.online && this.#samples.length > 0 ? [this.#samples.splice(0)] : [];
  }

  #receive(frame: DownFrame): void {
    if (frame[0] === Down.welcome) this.#join(frame[1]);
    const session = this.#session;
    if (!session) return;
    switch (frame[0]) {
      case Down.commit: {
        const [, seat, sequence, timeMs, commit] = frame;
        session.prediction.place({ seat, sequence, timeMs, commit });
        if (seat === session.seat) this.#echoed = sequence;
        this.#knownMs = Math.max(this.#knownMs, timeMs);
        break;
      }
      case Down.refused: {
        const [, sequence, refusal] = frame;
        const refused = this.#outbox.find((entry) => entry.sequence === sequence);
        if (!refused) break;
        this.#outbox = this.#outbox.filter((entry) => entry !== refused);
        session.prediction.drop(refused.seat, sequence);
        this.#options.onRefusal?.(refusal, refused.commit);
        break;
      }
      case Down.seal: {
        const [, timeMs, digest, settled, ...salts] = frame;
        session.prediction.seal({ timeMs, digest, settled });
        this.#outbox = this.#outbox.filter(({ seat, sequence }) => sequence > (settled[seat] ?? 0));
        this.#knownMs = Math.max(this.#knownMs, timeMs);
        this.#takeSalts(salts);
        break;
      }
      case Down.salts:
        this.#takeSalts(frame.slice(1));
        break;
      case Down.status:
        session.status = frame[1];
        if (session.status.result) this.close();
        break;
      case Down.halt:
        this.#clock = 'paused';
        this.#link.send([Up.pause, this.#timeMs]);
        break;
      case Down.go:
        this.update();
        if (this.#clock === 'resuming') this.#clock = 'running';
        break;
    }
  }

  #join(welcome: Welcome): void {
    const { header, seat, epoch, status, sealed } = welcome;
    const { game } = this.#options;
    const solo = isSolo(game, header.mode);
    const isFirst = !this.#session;
    const wasRebuilt = !isFirst && epoch !== this.#session?.epoch;
    // With several seats, a crash decides nothing: what was not sealed did not happen.
    const rewinds = wasRebuilt && !(solo && seat !== null);
    const unsent = rewinds ? [] : this.#outbox.filter(({ sequence }) => sequence > welcome.received);
    // What the room has but has not sealed, a crash can still take from it.
    this.#outbox = [...welcome.open.filter((entry) => entry.seat === seat), ...unsent];
    this.#sequence = unsent.at(-1)?.sequence ?? welcome.received;
    this.#echoed = welcome.received;
    this.#knownMs = welcome.reachedMs;
    this.#timeMs = Math.max(rewinds ? 0 : this.#timeMs, welcome.reachedMs);
    this.#awaitsWelcome = false;
    this.#link.keepsTime = !solo;

    this.#dealtSeconds = secondOf(sealed.timeMs) + 1;
    this.#takeSalts(welcome.salts);

    const saltAt = (second: number): number => this.#salts[second] as number;
    const timeline = { rules: game.rules, setup: header, saltAt, state: sealed };
    const open = [...welcome.open, ...(game.checked ? [] : unsent)];
    const prediction = new Prediction(timeline, open, this.#timeMs, this.#cues, {
      corrected: () => this.corrections++,
      desynced: () => this.#reportDesync(),
    });
    this.#session = { header, seat, epoch, status, solo, prediction };
    if (isFirst) this.#cues.take();
    for (const entry of unsent) this.#sendCommit(entry);
    if (status.result) this.close();
    else if (leads(this.#session)) this.#agreeOnClock(isFirst, wasRebuilt, status.phase === 'paused');
  }

  /** A player who has just arrived finds the run paused. One who played on through a drop goes on playing. */
  #agreeOnClock(isFirst: boolean, wasRebuilt: boolean, isPaused: boolean): void {
    const carriesOn = this.#clock === 'running' && !isFirst && (wasRebuilt || !isPaused);
    if (isPaused && !carriesOn) this.#clock = 'paused';
    if (carriesOn) this.#reach();
    else this.#halt();
    if (carriesOn && isPaused) this.#link.send([Up.resume]);
  }

  #takeSalts(salts: number[]): void {
    for (const salt of salts) this.#salts[this.#dealtSeconds++] = salt;
  }

  #reportDesync(): void {
    if (this.#awaitsWelcome) return;
    this.#awaitsWelcome = true;
    this.desyncs++;
    this.#link.send([Up.desync]);
  }
}

/** Whether the room follows this client's clock. */
const leads = ({ solo, seat }: Session): boolean => solo && seat !== null;
