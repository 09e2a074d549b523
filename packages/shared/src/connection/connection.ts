import { answersCommits, type Game, isSolo } from '../engine/game.ts';
import { type Header, RESIGN, type Result, type Track } from '../engine/log.ts';
import type { BaseCue, Refusal } from '../engine/rules.ts';
import { entryNow, measureIn, resultOf, standsStill, type Timeline, waits } from '../engine/timeline.ts';
import {
  type CloseReason,
  Down,
  type DownFrame,
  type OpenEntry,
  type PauseCause,
  type Phase,
  type RoomStatus,
  type ShortWelcome,
  Up,
  type UpFrame,
  type Welcome,
} from '../protocol/frames.ts';
import { Batcher } from './batcher.ts';
import { CueFilter } from './cue-filter.ts';
import { KnownSalts } from './known-salts.ts';
import { type Dial, Link } from './link.ts';
import { Outbox } from './outbox.ts';
import { OwnClock } from './own-clock.ts';
import { ownPace, trailingPace, wallPace } from './pace.ts';
import { Prediction } from './prediction.ts';
import { carriesOn, completed, type Unsealed } from './unsealed.ts';

export interface ConnectionOptions {
  game: Game;
  dial: Dial;
  /** A clock that never goes back, in milliseconds. */
  now(): number;
  /** What `unsealed` gave on the page before a reload. */
  unsealed?: Unsealed;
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
  readonly #batcher: Batcher;
  readonly #clock: OwnClock;
  readonly #outbox = new Outbox();
  readonly #cues = new CueFilter();
  readonly #salts = new KnownSalts();
  #session: Session | undefined;
  #updatedAtMs = 0;
  /** The latest game time that the server has spoken of. */
  #knownMs = 0;
  #awaitsWelcome = false;

  constructor(options: ConnectionOptions) {
    this.#options = options;
    this.#link = new Link(options.dial, options.now, (frame) => this.#receive(frame));
    this.#batcher = new Batcher(this.#link);
    this.#clock = new OwnClock(this.#link, this.#batcher, options.now);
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
    if (waits(prediction.shown)) return 'waiting';
    return (seat === null ? status.phase === 'paused' : !this.#clock.isRunning) ? 'paused' : 'playing';
  }

  get pauseCause(): PauseCause {
    return leads(this.#session) ? this.#clock.pauseCause : (this.#session?.status.pauseCause ?? 'player');
  }

  get countdownMs(): number {
    const clock = this.#session?.status.clock;
    return clock ? Math.max(0, clock.startsAtMs - this.#link.serverMs) : 0;
  }

  /** Where the server answers each, whether a commit is sent and neither accepted nor refused yet. */
  get awaitsAnswer(): boolean {
    return answersCommits(this.#options.game) && this.#outbox.awaitsEcho;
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
    const { dealtMs } = this.#salts;
    session.prediction.moveTo(Math.min(dealtMs, Math.max(this.#timeMs, this.#pace(session, elapsedMs))));
    if (leads(session)) this.#clock.follow(session.prediction.shown, dealtMs);
  }

  /** What a page should keep when it may be about to go, for the option of the same name. */
  unsealed(): Unsealed | undefined {
    const session = this.#session;
    // Until it has been welcomed, what the last page kept is still owed.
    if (!session) return this.#options.unsealed;
    if (!leads(session) || session.status.result) return undefined;
    const hasNews = this.#outbox.entries.length > 0 || this.#timeMs > this.#knownMs;
    return hasNews ? this.#ownPlay(session) : undefined;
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
    const { game } = this.#options;
    const isOpen = session.solo ? this.#clock.isRunning : phase === 'playing';
    if (phase === 'ended') return 'run-ended';
    if (!isOpen && commit !== RESIGN) return 'not-playing';
    const nowMs = entryNow(session.prediction.shown, session.seat, commit).timeMs;
    // Only an untimed run's moves can outrun their salts.
    if (nowMs > this.#salts.dealtMs && commit !== RESIGN && measureIn(session.prediction.shown).untimed)
      return 'too-fast';
    // With several seats the time 0 means "whenever it arrives".
    const timeMs = session.solo || commit === RESIGN ? nowMs : Math.max(1, nowMs);
    const entry = { seat: session.seat, sequence: this.#outbox.nextSequence, timeMs, commit };
    const stoodStill = standsStill(session.prediction.shown);
    const refusal = game.predicted === false ? undefined : session.prediction.predict(entry);
    if (refusal) return refusal;
    this.#outbox.add(entry);
    // One that starts or stops the game's clock does so for the room's.
    this.#sendCommit(entry, !stoodStill && !standsStill(session.prediction.shown));
    return undefined;
  }

  resign(): void {
    this.commit(RESIGN);
  }

  /** Records a cosmetic sample of a one-seat run. It travels with the next frame. */
  sample(track: Track, value: number): void {
    if (leads(this.#session)) this.#clock.sample([this.#timeMs, track, value]);
  }

  pause(cause: PauseCause = 'player'): void {
    this.update();
    if (this.shown && leads(this.#session)) this.#clock.pause(this.shown, cause);
  }

  resume(): void {
    this.#clock.resume();
  }

  close(): void {
    this.#batcher.flush();
    this.#link.close();
  }

  get #timeMs(): number {
    return this.shown?.state.timeMs ?? 0;
  }

  #ownPlay({ header, prediction }: Session): Unsealed {
    const timeMs = this.#timeMs;
    // The outbox has let go of what the latest seal holds, so the sealed state must take it in.
    prediction.moveTo(timeMs);
    const sealed = prediction.copySealed();
    const entries = [...this.#outbox.entries];
    return { room: header.id, sealed, salts: this.#salts.after(sealed.timeMs), entries, timeMs };
  }

  #pace(session: Session, elapsedMs: number): number {
    const { solo, seat, status } = session;
    if (measureIn(session.prediction.shown).untimed) return this.#knownMs;
    if (solo && seat === null) return trailingPace(this.#timeMs, elapsedMs, this.#knownMs);
    const ownMs = ownPace(this.#timeMs, this.#clock.isRunning ? elapsedMs : 0);
    if (solo) return status.result?.durationMs ?? ownMs;
    const roundTripMs =
      seat === null || this.#options.game.stampedOnArrival ? 0 : this.#link.slowestRoundTripMs;
    return status.clock ? wallPace(status.clock, this.#link.serverMs, roundTripMs) : this.#knownMs;
  }

  #sendCommit({ sequence, timeMs, commit }: OpenEntry, mayWait: boolean): void {
    const isHeld = mayWait && this.#clock.batches;
    const frame: UpFrame = [Up.commit, sequence, timeMs, commit, ...this.#clock.claim(timeMs, isHeld)];
    if (isHeld) this.#batcher.hold(frame);
    else this.#batcher.send(frame);
  }

  #takeStatus(session: Session, status: RoomStatus): void {
    session.status = status;
    // A server of protocol 1 does not say whether anyone watches, and takes no batch.
    this.#clock.batches = leads(session) && status.isWatched === false && !answersCommits(this.#options.game);
  }

  #receive(frame: DownFrame): void {
    if (frame[0] === Down.welcome) this.#takeWelcome(frame[1]);
    const session = this.#session;
    if (!session) return;
    switch (frame[0]) {
      case Down.commit: {
        const [, seat, sequence, timeMs, commit] = frame;
        session.prediction.place({ seat, sequence, timeMs, commit });
        if (seat === session.seat) this.#outbox.echo(sequence);
        this.#knownMs = Math.max(this.#knownMs, timeMs);
        break;
      }
      case Down.refused:
        this.#takeRefusal(frame[1], frame[2]);
        break;
      case Down.seal: {
        const [, timeMs, digest, settled, ...salts] = frame;
        session.prediction.seal({ timeMs, digest, settled });
        this.#outbox.seal(settled);
        this.#knownMs = Math.max(this.#knownMs, timeMs);
        this.#salts.take(salts);
        const { clock } = session.status;
        if (clock && timeMs > clock.fromMs) this.#link.notePassed(clock.startsAtMs + timeMs - clock.fromMs);
        break;
      }
      case Down.salts:
        this.#salts.take(frame.slice(1));
        break;
      case Down.status:
        this.#takeStatus(session, frame[1]);
        if (session.status.result) this.#end();
        break;
      case Down.halt:
        this.#clock.halt(session.prediction.shown);
        break;
      case Down.go:
        this.update();
        this.#clock.go();
        break;
    }
  }

  #takeWelcome(welcome: Welcome | ShortWelcome): void {
    const session = this.#session;
    const { rules } = this.#options.game;
    const whole =
      'sealed' in welcome ? welcome : session && completed(welcome, this.#ownPlay(session), rules);
    if (whole) this.#join(whole);
    else this.#link.dialForWhole();
  }

  #join(welcome: Welcome): void {
    const { header, seat, epoch, status, sealed } = welcome;
    const { game } = this.#options;
    const solo = isSolo(game, header.mode);
    // The outbox has them too, and sends them again after those that were lost.
    this.#batcher.drop();
    const isFirst = !this.#session;
    const wasRebuilt = !isFirst && epoch !== this.#session?.epoch;
    // With several seats, a crash decides nothing: what was not sealed did not happen.
    const rewinds = wasRebuilt && !(solo && seat !== null);
    const keptMs = isFirst && solo && seat !== null ? this.#takeUnsealed(welcome) : 0;
    for (const [sequence, refusal] of welcome.refusals) this.#takeRefusal(sequence, refusal);
    if (status.result) this.#end();
    else if (rewinds) this.#giveUpUnanswered('interrupted', welcome.received);
    const unsent = this.#outbox.rejoin(welcome);
    const timeMs = Math.max(rewinds ? 0 : this.#timeMs, keptMs, welcome.reachedMs);
    this.#knownMs = welcome.reachedMs;
    this.#awaitsWelcome = false;
    this.#link.keepsTime = !solo;
    this.#link.asksShort = solo && seat !== null;
    this.#salts.takeAfter(sealed.timeMs, welcome.salts);

    const timeline = { rules: game.rules, setup: header, saltAt: this.#salts.at, state: sealed };
    const open = [...welcome.open, ...(game.predicted === false ? [] : unsent)];
    const prediction = new Prediction(timeline, open, timeMs, this.#cues, {
      corrected: () => this.corrections++,
      desynced: () => this.#reportDesync(),
    });
    this.#session = { header, seat, epoch, status, solo, prediction };
    this.#takeStatus(this.#session, status);
    if (isFirst) this.#cues.take();
    // A rebuilt room does not know how far it had dealt, and the last salt proves it.
    const { proof } = this.#salts;
    if (proof && leads(this.#session)) this.#link.send([Up.salt, ...proof]);
    for (const entry of unsent) this.#sendCommit(entry, true);
    if (!status.result && leads(this.#session))
      this.#clock.rejoin(prediction.shown, { isFirst, wasRebuilt, pausedBy: status.pauseCause });
  }

  /** Takes up what the page before a reload had played, and says how far it had got. */
  #takeUnsealed(welcome: Welcome): number {
    const { unsealed, game } = this.#options;
    if (!unsealed || !carriesOn(unsealed, welcome, game.rules)) return 0;
    for (const entry of unsealed.entries) this.#outbox.add(entry);
    this.#salts.takeAfter(unsealed.sealed.timeMs, unsealed.salts);
    return unsealed.timeMs;
  }

  #takeRefusal(sequence: number, refusal: Refusal): void {
    const refused = this.#outbox.remove(sequence);
    if (!refused) return;
    this.#session?.prediction.drop(refused.seat, sequence);
    this.#options.onRefusal?.(refusal, refused.commit);
  }

  /** Only a player whose commits are answered waits to hear of each. Any other sees their commits taken back. */
  #giveUpUnanswered(refusal: Refusal, received = 0): void {
    const unanswered = this.#outbox.clear().filter(({ sequence }) => sequence > received);
    if (answersCommits(this.#options.game))
      for (const { commit } of unanswered) this.#options.onRefusal?.(refusal, commit);
  }

  /** The room has closed with its result. */
  #end(): void {
    this.#giveUpUnanswered('run-ended');
    this.close();
  }

  #reportDesync(): void {
    if (this.#awaitsWelcome) return;
    this.#awaitsWelcome = true;
    this.desyncs++;
    this.#link.send([Up.desync]);
  }
}

/** Whether the room follows this client's clock. */
const leads = (session: Session | undefined): boolean => session?.solo === true && session.seat !== null;
