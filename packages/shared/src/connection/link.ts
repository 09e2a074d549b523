import {
  CLOSED_FOR_GOOD,
  type CloseReason,
  Down,
  type DownFrame,
  decodeDownFrame,
  encodeFrame,
  Up,
  type UpBatch,
  type UpFrame,
} from '../protocol/frames.ts';

export interface Socket {
  send(bytes: Uint8Array<ArrayBuffer>): void;
  close(): void;
}

export interface SocketEvents {
  message(bytes: Uint8Array): void;
  /** Also for a socket that never opened. */
  close(code: number, reason: string): void;
}

/** Opens the room's socket. Nothing is sent on it before its first message. `isShort` asks for a short welcome. */
export type Dial = (events: SocketEvents, isShort: boolean) => Socket;

const PING_AFTER_MS = 3000;
/** Each try allows a slow server longer. */
const FIRST_ANSWERS_WITHIN_MS = [5200, 5400, 5800, 6600];
const LAST_ANSWER_WITHIN_MS = 7000;
/** The waits between dials stay short for as long as another node may need to take a room over. */
const FIRST_RETRIES_MS = [200, 400, 800, 800, 800, 800, 800, 800];
const LAST_RETRY_MS = 2000;
const PINGS_KEPT = 8;
/** More than two clocks drift apart, or are rounded by, while a ping is kept. */
const DRIFT_MS = 50;
/** The dial of a page that was reloaded can still arrive this long after the new page's. */
const OVERTAKEN_WITHIN_MS = 60_000;

/** A socket that comes back by itself, and knows the server's clock. It has no timer: `tend` it often. */
export class Link {
  online = false;
  failure: CloseReason | undefined;
  /** Pings also while frames arrive, for a room that follows the server's clock. */
  keepsTime = false;
  /** Whether the next dial asks for a short welcome. */
  asksShort = false;
  readonly #dial: Dial;
  readonly #now: () => number;
  readonly #receive: (frame: DownFrame) => void;
  #socket: Socket | undefined;
  #dialAtMs = -Infinity;
  /** Since the last welcome. */
  #hangUps = 0;
  /** Since when an answer is owed, to a dial or a ping. */
  #askedAtMs: number | undefined;
  #pingAtMs = 0;
  #pings: { roundTripMs: number; offsetMs: number }[] = [];
  #offsetMs = 0;
  #welcomedAtMs = 0;
  #retakes = 0;
  /** When each of the last dials that got no answer was given up. */
  #givenUpAtMs: number[] = [];

  constructor(dial: Dial, now: () => number, receive: (frame: DownFrame) => void) {
    this.#dial = dial;
    this.#now = now;
    this.#receive = receive;
  }

  get serverMs(): number {
    return this.#now() + this.#offsetMs;
  }

  /** A ping that took more than twice the median met a stall or a busy page, and says nothing of the next. */
  get slowestRoundTripMs(): number {
    const sorted = this.#pings.map(({ roundTripMs }) => roundTripMs).sort((a, b) => a - b);
    const medianMs = sorted[Math.floor((sorted.length - 1) / 2)] ?? 0;
    return sorted.findLast((roundTripMs) => roundTripMs <= 2 * medianMs) ?? 0;
  }

  tend(): void {
    const nowMs = this.#now();
    if (!this.#socket) {
      if (nowMs >= this.#dialAtMs) this.#open();
    } else if (this.#askedAtMs !== undefined) {
      const withinMs = FIRST_ANSWERS_WITHIN_MS[this.#hangUps] ?? LAST_ANSWER_WITHIN_MS;
      if (nowMs - this.#askedAtMs <= withinMs) return;
      if (!this.online) this.#givenUpAtMs = [...this.#givenUpLately(), nowMs];
      this.#hangUp(nowMs);
    } else if (nowMs >= this.#pingAtMs) {
      // One fraction would have the server's decoder box every number that it reads afterwards.
      this.send([Up.ping, Math.floor(nowMs)]);
      this.#askedAtMs = nowMs;
      this.#pingAtMs = nowMs + PING_AFTER_MS;
    }
  }

  /** The server's clock has passed this time. An estimate that has not is stale, as after the device slept. */
  notePassed(serverMs: number): void {
    if (serverMs > this.serverMs + DRIFT_MS) this.#pingAtMs = -Infinity;
  }

  send(frame: UpFrame | UpBatch): void {
    if (this.online) this.#socket?.send(encodeFrame(frame));
  }

  close(): void {
    this.#hangUp(Infinity);
  }

  /** For when a short welcome has turned out not to do. */
  dialForWhole(): void {
    this.asksShort = false;
    this.#hangUp(this.#now());
  }

  #open(): void {
    this.#askedAtMs = this.#now();
    const events: SocketEvents = {
      message: (bytes) => {
        if (socket === this.#socket) this.#hear(decodeDownFrame(bytes));
      },
      close: (code, reason) => {
        if (socket !== this.#socket) return;
        if (code === CLOSED_FOR_GOOD && !this.#retakesSeat(reason)) this.failure = reason as CloseReason;
        const retryMs = FIRST_RETRIES_MS[this.#hangUps] ?? LAST_RETRY_MS;
        this.#hangUp(this.failure ? Infinity : this.#now() + retryMs);
      },
    };
    const socket = this.#dial(events, this.asksShort);
    this.#socket = socket;
  }

  /**
   * A dial that was given up can still arrive and take the seat. It is taken back once for the page before a reload,
   * and once for each such dial of this page's, but no oftener, so that two tabs do not fight.
   */
  #retakesSeat(reason: string): boolean {
    const mayBeOvertaken =
      this.#givenUpAtMs.length > 0 || this.#now() - this.#welcomedAtMs < OVERTAKEN_WITHIN_MS;
    if (reason !== 'seat-taken' || !mayBeOvertaken) return false;
    return this.#retakes++ <= this.#givenUpLately().length;
  }

  #givenUpLately(): number[] {
    return this.#givenUpAtMs.filter((atMs) => this.#now() - atMs < OVERTAKEN_WITHIN_MS);
  }

  #hangUp(dialAtMs: number): void {
    const socket = this.#socket;
    this.#socket = undefined;
    this.online = false;
    this.#dialAtMs = dialAtMs;
    this.#hangUps++;
    socket?.close();
  }

  #hear(frame: DownFrame): void {
    const nowMs = this.#now();
    this.#askedAtMs = undefined;
    if (frame[0] === Down.welcome && !this.online) {
      this.online = true;
      this.#welcomedAtMs = nowMs;
      this.#hangUps = 0;
      this.#pings = [];
      this.#pingAtMs = nowMs;
      this.#offsetMs = frame[1].serverMs - nowMs;
    }
    if (frame[0] === Down.pong) this.#learnClock(nowMs - frame[1], frame[2] - nowMs);
    else this.#receive(frame);
    if (!this.keepsTime) this.#pingAtMs = nowMs + PING_AFTER_MS;
    // A hidden tab's timers are throttled, but its messages are not.
    if (this.online) this.tend();
  }

  /** The quickest ping says most about the clock, since it had the least room for uneven delay. */
  #learnClock(roundTripMs: number, seenOffsetMs: number): void {
    const offsetMs = seenOffsetMs + roundTripMs / 2;
    // A ping errs by half its round trip at most. One that differs by more is from before this clock stood still.
    const agreeing = this.#pings.filter(
      (ping) => Math.abs(ping.offsetMs - offsetMs) <= (ping.roundTripMs + roundTripMs) / 2 + DRIFT_MS,
    );
    this.#pings = [...agreeing.slice(1 - PINGS_KEPT), { roundTripMs, offsetMs }];
    this.#offsetMs = this.#pings.reduce((best, ping) =>
      ping.roundTripMs < best.roundTripMs ? ping : best,
    ).offsetMs;
  }
}
