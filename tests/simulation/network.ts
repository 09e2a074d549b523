import type { Dial } from '@hoofbeat/shared/connection/link.ts';
import { CLOSED_FOR_GOOD, Down, decodeDownFrame, Up } from '@hoofbeat/shared/protocol/frames.ts';
import { readUpFrame } from '@hoofbeat/shared/protocol/up-frame.ts';
import type { Host } from './host.ts';

const ABNORMAL_CLOSE = 1006;

/** One player's link to the server. Like TCP it keeps frames in order, and it can stall, drop or go silent. */
export class Network {
  readonly host: Host;
  dials = 0;
  framesUp = 0;
  readonly welcomes: ('whole' | 'short')[] = [];
  #repeatsCommit = false;
  readonly #route;
  readonly #stalledUntilMs = { up: 0, down: 0 };
  #socket: { cut(): void; isDead: boolean } | undefined;

  constructor(host: Host, route: { room?: string; roundTripMs: number; enter }) {
    this.host = host;
    this.#route = route;
  }

  stall(durationMs: number, directions: ('up' | 'down')[] = ['up', 'down']) {
    for (const direction of directions) this.#stalledUntilMs[direction] = this.host.clock.nowMs + durationMs;
  }

  /** Both ends learn that the socket is gone, and what was under way is lost. */
  drop() {
    this.#socket?.cut();
  }

  /** Nothing arrives any more, and neither end is told. */
  goSilent() {
    if (this.#socket) this.#socket.isDead = true;
  }

  /** The next commit arrives twice, as it does when a new welcome overtakes it. */
  repeatNextCommit() {
    this.#repeatsCommit = true;
  }

  readonly dial: Dial = (events, asksShort) => {
    const { host } = this;
    this.dials++;
    let attachment;
    let isClosed = false;
    const socket = {
      isDead: false,
      cut() {
        host.sockets.delete(socket);
        if (socket.isDead) return;
        socket.isDead = true;
        host.clock.after(1, () => {
          attachment?.leave();
          events.close(ABNORMAL_CLOSE, '');
        });
      },
    };
    this.#socket = socket;
    host.sockets.add(socket);
    const [up, down] = [this.#line('up', socket), this.#line('down', socket)];
    const peer = {
      asksShort,
      send: (bytes) => {
        this.#note(bytes);
        down(() => events.message(bytes));
      },
      // A browser answers this by itself.
      probe: () => down(() => isClosed || up(() => attachment?.receive())),
      close: (reason?) => down(() => events.close(reason ? CLOSED_FOR_GOOD : ABNORMAL_CLOSE, reason ?? '')),
    };
    up(async () => {
      const entered = await this.#route.enter(peer);
      if (typeof entered === 'object') attachment = entered;
      else peer.close(entered || undefined);
    });
    return {
      send: (bytes) => {
        this.framesUp++;
        up(() => attachment?.receive(bytes));
        if (!this.#repeatsCommit || ![Up.commit, Up.batch].includes(readUpFrame(bytes)?.[0])) return;
        this.#repeatsCommit = false;
        up(() => attachment?.receive(bytes));
      },
      close: () => {
        isClosed = true;
        up(() => attachment?.leave());
      },
    };
  };

  #line(direction: 'up' | 'down', socket: { isDead: boolean }) {
    const { clock } = this.host;
    const oneWayMs = this.#route.roundTripMs / 2;
    let lastAtMs = 0;
    return (deliver: () => unknown) => {
      const delayMs = clock.between(Math.floor(oneWayMs * 0.8), Math.ceil(oneWayMs * 1.2));
      lastAtMs = Math.max(lastAtMs, clock.nowMs + delayMs, this.#stalledUntilMs[direction]);
      const arrive = () => (socket.isDead ? undefined : deliver());
      clock.at(lastAtMs, direction === 'up' ? () => this.host.whenAwake(arrive) : arrive);
    };
  }

  #note(bytes: Uint8Array) {
    const { seals } = this.host;
    const { room } = this.#route;
    const frame = decodeDownFrame(bytes);
    if (frame[0] === Down.welcome) this.welcomes.push('sealed' in frame[1] ? 'whole' : 'short');
    if (!room || frame[0] !== Down.seal) return;
    if (!seals.has(room)) seals.set(room, []);
    seals.get(room)?.push({ timeMs: frame[1], digest: frame[2] });
  }
}
