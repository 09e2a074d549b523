import { autopilot } from '@hoofbeat/shared/connection/autopilot.ts';
import { Connection } from '@hoofbeat/shared/connection/connection.ts';
import { fork } from '@hoofbeat/shared/engine/random.ts';
import { entryNow } from '@hoofbeat/shared/engine/timeline.ts';
import { gameNamed } from '../../apps/server/src/games/find.ts';
import type { Network } from './network.ts';

const FRAME_MS = 33;

/** One load of a room's page: the real connection, updated frame by frame. */
export class Page {
  readonly connection: Connection;
  /** What it sent, in order. */
  readonly commits: { timeMs: number; commit: unknown }[] = [];
  /** In a game by turns, the turn that it showed at each of those. */
  readonly turns: number[] = [];
  readonly refusals: string[] = [];
  readonly cues = [];
  /** No frames and no timers, as in a hidden tab. */
  isFrozen = false;
  readonly #clock;
  readonly #hosted;
  readonly #now;
  #frame = () => this.connection.update();
  #isClosed = false;

  /** `speed` is how fast its clock runs, and `unsealed` what the page before it kept. */
  constructor(network: Network, game: string, { speed = 1, unsealed = undefined } = {}) {
    const { clock } = network.host;
    const originMs = clock.between(0, 1_000_000);
    this.#clock = clock;
    this.#hosted = gameNamed(game);
    this.#now = () => originMs + clock.nowMs * speed;
    const onRefusal = (refusal) => this.refusals.push(refusal);
    const connection = new Connection({
      game: this.#hosted.game,
      dial: network.dial,
      now: this.#now,
      onRefusal,
      unsealed,
    });
    const send = connection.commit.bind(connection);
    connection.commit = (commit) => {
      const refusal = send(commit);
      if (!refusal) {
        // A move that is not predicted has yet to take its time.
        const { shown } = connection;
        const isPending = this.#hosted.game.predicted === false;
        this.commits.push({ timeMs: isPending ? entryNow(shown, 0, commit).timeMs : this.timeMs, commit });
        this.turns.push(connection.shown.state.turn);
      }
      return refusal;
    };
    this.connection = connection;
    clock.every(FRAME_MS, () => {
      if (this.#isClosed) return false;
      if (!this.isFrozen) this.#frame();
      return this.cues.push(...connection.takeCues());
    });
  }

  get timeMs() {
    return this.connection.shown?.state.timeMs ?? 0;
  }

  /** The run's result, once the server has saved it. */
  get saved() {
    return this.connection.joined?.status.result;
  }

  /** Hands the seat to a bot, as soon as there is one. */
  play(level = this.#hosted.botLevels[0]) {
    this.#clock.after(FRAME_MS, async () => {
      const { joined } = this.connection;
      if (this.#isClosed || joined?.seat === null) return;
      if (!joined || joined.status.lobby) return this.play(level);
      const bot = await this.#hosted.createBot(joined.header, {
        seat: joined.seat,
        level,
        random: fork(this.#clock.random),
      });
      this.#frame = autopilot(this.connection, bot, this.#now);
    });
    return this;
  }

  letGo() {
    this.#frame = () => this.connection.update();
  }

  close() {
    this.#isClosed = true;
    this.connection.close();
    return false;
  }
}
