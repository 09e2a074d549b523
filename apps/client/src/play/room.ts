import { gameFault } from '@hoofbeat/kit/board/feed.ts';
import { tellApart } from '@hoofbeat/kit/board/seats.ts';
import type { Frame, Input, Source } from '@hoofbeat/kit/board/source.ts';
import { t } from '@hoofbeat/kit/texts/texts.ts';
import { Connection, type Joined } from '@hoofbeat/shared/connection/connection.ts';
import type { Unsealed } from '@hoofbeat/shared/connection/unsealed.ts';
import { findMode, type Game } from '@hoofbeat/shared/engine/game.ts';
import type { Score } from '@hoofbeat/shared/engine/measure.ts';
import type { Refusal } from '@hoofbeat/shared/engine/rules.ts';
import type { Timeline } from '@hoofbeat/shared/engine/timeline.ts';
import type { CloseReason, RoomStatus } from '@hoofbeat/shared/protocol/frames.ts';
import { signal } from '@preact/signals-core';
import { finishedRoom } from '../shell/own-rooms.ts';
import { suggestFor } from '../site/checks.ts';
import { isAnswering } from '../site/on-call.ts';
import { describeProblem, Problem } from '../site/problem.ts';
import { startTicker } from '../site/ticker.ts';
import { dialRoom } from './dial.ts';
import { occupantName } from './roster.tsx';
import { keepUnsealed, readUnsealed } from './unsealed.ts';

/** Animation frames stop in a hidden tab, and the connection must go on. */
const TEND_EVERY_MS = 250;
/** How long a run that has ended stays connected after its page is left, so that its last commits arrive. */
const LINGER_MS = 30_000;
/** Game time that passes between two frames only when they were not drawn, as in a hidden tab. */
const JUMP_MS = 1500;

/** This browser's stay in a room, from dialling until `signal` aborts. */
export class Room {
  readonly connection: Connection;
  /** For what is shown without a board, whose frames would otherwise bring the news. */
  readonly status = signal<RoomStatus | undefined>(undefined);
  readonly online = signal(false);
  readonly failure = signal<CloseReason | undefined>(undefined);
  /** Why dials fail, where waiting will not help. */
  readonly blockedBy = signal<Problem | undefined>(undefined);
  /** Counts the server's messages. */
  readonly #heard = signal(0);
  readonly #id: string;
  readonly #game: Game;
  #waiting: { holds(): boolean; go(): void }[] = [];
  #refusal: Refusal | undefined;
  /** What the game threw. The stay is over then. */
  #fault: Error | undefined;
  /** The browser has lost its network. A server on the same machine may still be heard, which clears this. */
  #seemsCut = false;

  constructor(id: string, game: Game, signal: AbortSignal, { onlyWatches = false } = {}) {
    this.#id = id;
    this.#game = game;
    const dial = dialRoom(id, onlyWatches, (cause) => {
      this.blockedBy.value = cause;
      this.#wake();
    });
    this.connection = new Connection({
      game,
      dial: (events, isShort) =>
        dial(
          {
            message: (bytes) => {
              this.#seemsCut = false;
              this.#attempt(() => events.message(bytes));
              this.#wake();
              this.#heard.value++;
            },
            close: events.close,
          },
          isShort,
        ),
      now: () => performance.now(),
      unsealed: onlyWatches ? undefined : readUnsealed(id),
      onRefusal: (refusal) => {
        this.#refusal = refusal;
      },
    });
    const stopTending = startTicker(TEND_EVERY_MS, () => this.#update());
    // A phone ends a hidden page without another word.
    const onVisibility = (): void => (document.hidden ? this.#putAside() : this.#keep(undefined));
    document.addEventListener('visibilitychange', onVisibility, { signal });
    addEventListener('pagehide', () => this.#putAside(), { signal });
    addEventListener('offline', () => this.#noteCut(), { signal });
    signal.addEventListener('abort', () => this.#leave().then(stopTending));
  }

  /** What the server has said of the room. It is there once `join` has answered. */
  get joined(): Joined {
    return this.connection.joined as Joined;
  }

  /** What to tell the player while the room is not online. */
  get offlineText(): string {
    return this.blockedBy.value ? describeProblem(this.blockedBy.value) : t('room.reconnecting');
  }

  /** This seat's score as it is shown. */
  get score(): number {
    return this.#scores[this.joined.seat ?? 0] ?? 0;
  }

  get #scores(): Score[] {
    const { rules, state } = this.connection.shown as Timeline;
    return rules.scores(state);
  }

  get #stop(): Frame['stop'] {
    const { phase, failure } = this.connection;
    if (phase === 'paused') return this.#resumesByItself && !failure ? undefined : 'paused';
    return phase === 'ended' || failure ? 'ended' : undefined;
  }

  /** Where time is worth nothing, a pause is only an interruption, and the board keeps its controls. */
  get #resumesByItself(): boolean {
    const { joined } = this.connection;
    return (
      joined !== undefined &&
      joined.seat !== null &&
      findMode(this.#game, joined.header.mode)?.realTime === false
    );
  }

  /** Waits for the server's welcome, and gives the run as a board's source. */
  async join(): Promise<Source> {
    const { connection } = this;
    await this.#until(() =>
      Boolean(this.#fault ?? connection.joined ?? connection.failure ?? this.blockedBy.value),
    );
    if (this.#fault) throw this.#fault;
    if (connection.failure) throw new Problem(connection.failure);
    if (!connection.joined) {
      connection.close();
      throw this.blockedBy.value;
    }
    this.#keep(undefined);
    const room = this;
    const input: Input = {
      commit: (commit) => this.#commit(commit),
      suggest: (commit) => suggestFor(room.joined.header, commit),
      sample: (track, value) => connection.sample(track, value),
    };
    let shownMs = (connection.shown as Timeline).state.timeMs;
    return {
      // A lobby can change all of these.
      get header() {
        return room.joined.header;
      },
      get seat() {
        return room.joined.seat;
      },
      get names() {
        const { header, status } = room.joined;
        return tellApart(status.seats.map((occupant, seat) => occupantName(header.game, occupant, seat)));
      },
      get input() {
        return room.joined.seat === null ? undefined : input;
      },
      scores: () => room.#scores,
      onNews: (listener) => this.#heard.subscribe(listener),
      next: (elapsedMs) => {
        this.#update();
        if (this.#fault) throw this.#fault;
        const { rules, state } = connection.shown as Timeline;
        const jumped = Math.abs(state.timeMs - shownMs) > JUMP_MS;
        const cues = connection.takeCues();
        shownMs = state.timeMs;
        return {
          scene: rules.scene(state),
          timeMs: shownMs,
          elapsedMs: connection.phase === 'paused' ? 0 : elapsedMs,
          cues: jumped ? [] : cues,
          jumped,
          stop: this.#stop,
        };
      },
    };
  }

  resign(): void {
    this.#attempt(() => this.connection.resign());
    finishedRoom.value = this.#id;
  }

  /** Answers once the run has ended, as this page predicts it. */
  ended(): Promise<void> {
    return this.#until(() => !this.#fault && this.connection.phase === 'ended');
  }

  /** Answers once the server has stored the finished run. */
  saved(): Promise<void> {
    return this.#until(() => Boolean(this.connection.joined?.status.result));
  }

  async #commit(commit: unknown): Promise<Refusal | undefined> {
    this.#refusal = this.#attempt(() => this.connection.commit(commit));
    if (this.connection.awaitsAnswer) await this.#until(() => !this.connection.awaitsAnswer);
    return this.#refusal;
  }

  #attempt<Answer>(work: () => Answer): Answer | undefined {
    try {
      return this.#fault ? undefined : work();
    } catch (error) {
      this.#fault = gameFault(error);
      this.connection.close();
      return undefined;
    }
  }

  #noteCut(): void {
    this.#seemsCut = true;
    this.#wake();
  }

  #putAside(): void {
    this.#attempt(() => this.connection.pause(isAnswering.value ? 'call' : 'player'));
    this.#keep(this.connection.unsealed());
  }

  /** A page that has lost its seat must not overwrite what the seat's new page keeps. */
  #keep(unsealed: Unsealed | undefined): void {
    const { joined, failure } = this.connection;
    if (joined && joined.seat !== null && !failure) keepUnsealed(this.#id, unsealed);
  }

  #update(): void {
    const { connection } = this;
    this.#attempt(() => connection.update());
    if (this.#resumesByItself && !document.hidden) connection.resume();
    this.#wake();
  }

  #until(holds: () => boolean): Promise<void> {
    return new Promise((go) => {
      this.#waiting.push({ holds, go });
      this.#wake();
    });
  }

  #wake(): void {
    this.status.value = this.connection.joined?.status;
    this.online.value = this.connection.online && !this.#seemsCut;
    this.failure.value = this.connection.failure;
    const due = this.#waiting.filter(({ holds }) => holds());
    this.#waiting = this.#waiting.filter((waiter) => !due.includes(waiter));
    for (const { go } of due) go();
  }

  async #leave(): Promise<void> {
    const untilMs = performance.now() + LINGER_MS;
    this.#putAside();
    if (this.connection.result && this.joined.seat !== null) {
      finishedRoom.value = this.#id;
      await Promise.race([this.saved(), this.#until(() => performance.now() > untilMs)]);
      this.#keep(this.connection.unsealed());
    }
    this.connection.close();
  }
}
