import type { Socket, SocketEvents } from '@hoofbeat/shared/connection/link.ts';
import { type Header, RESIGN } from '@hoofbeat/shared/engine/log.ts';
import type { RoomRequest } from '@hoofbeat/shared/protocol/api.ts';
import { CLOSED_FOR_GOOD, Down, decodeDownFrame, encodeFrame, Up } from '@hoofbeat/shared/protocol/frames.ts';
import { fetchApi, openSocket } from '../site/api.ts';
import { Problem } from '../site/problem.ts';

const ROUTE = 'rooms/new/socket';
const ANSWER_WITHIN_MS = 10_000;
const RETRY_AFTER_MS = 300;
/** After this many sockets in a row have failed while the server answers, something on the way stops them. */
export const BLOCKED_AFTER = 4;
/** A proxy closes a socket that is silent for a minute. */
const PING_EVERY_MS = 25_000;
const MOST_PINGS = 12;
const SILENT_AFTER_MS = 1.5 * PING_EVERY_MS;

/** The socket that opened a room. It keeps what it hears until the room's page takes it over. */
export class OpeningSocket {
  readonly header: Header;
  readonly #socket: WebSocket;
  readonly #heard: Uint8Array[];
  readonly #pinger: ReturnType<typeof setInterval>;
  /** A date, since no other clock is sure to run while the device sleeps. */
  #heardAt = Date.now();

  constructor(socket: WebSocket, header: Header, welcome: Uint8Array) {
    this.header = header;
    this.#socket = socket;
    this.#heard = [welcome];
    socket.onmessage = ({ data }) => {
      const bytes = new Uint8Array(data);
      this.#heardAt = Date.now();
      if (decodeDownFrame(bytes)[0] !== Down.pong) this.#heard.push(bytes);
    };
    socket.onclose = () => clearInterval(this.#pinger);
    let pings = 0;
    this.#pinger = setInterval(() => {
      if (pings++ === MOST_PINGS) this.giveUp();
      else socket.send(encodeFrame([Up.ping, Math.floor(performance.now())]));
    }, PING_EVERY_MS);
  }

  get isOpen(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  /** After a sleep the socket can look open, when the server has long closed its room. */
  get isFresh(): boolean {
    return this.isOpen && Date.now() - this.#heardAt < SILENT_AFTER_MS;
  }

  handOver(events: SocketEvents): Socket {
    const socket = this.#socket;
    clearInterval(this.#pinger);
    queueMicrotask(() => {
      for (const bytes of this.#heard) events.message(bytes);
    });
    socket.onmessage = ({ data }) => events.message(new Uint8Array(data));
    socket.onclose = ({ code, reason }) => events.close(code, reason);
    return socket;
  }

  /** A lone run in which nothing was played ends at once, and is not kept. */
  giveUp(): void {
    if (this.isOpen && this.header.seats === 1) this.#socket.send(encodeFrame([Up.commit, 1, 0, RESIGN]));
    this.#socket.close();
  }
}

/** As in `dialRoom`: after a failure the server is asked over HTTP first, which also names the cause. */
let hasFailed = false;

/** Opens a room in one round trip, and makes a visitor a guest. Each try has the same key, and so the same room. */
export async function openOnSocket(request: RoomRequest): Promise<OpeningSocket> {
  const key = [...crypto.getRandomValues(new Uint32Array(4))]
    .map((word) => word.toString(36).padStart(7, '0'))
    .join('');
  for (let tries = 0; ; tries++) {
    if (hasFailed || !navigator.onLine) await fetchApi(ROUTE, { method: 'POST' });
    if (tries === BLOCKED_AFTER) throw new Problem('no-websocket');
    if (tries > 1) await new Promise((resolve) => setTimeout(resolve, RETRY_AFTER_MS));
    const opened = await dial(request, key);
    hasFailed = !opened;
    if (opened) return opened;
  }
}

/** Undefined if the socket failed. */
function dial(request: RoomRequest, key: string): Promise<OpeningSocket | undefined> {
  const socket = openSocket(`${ROUTE}?request=${encodeURIComponent(JSON.stringify(request))}`, key);
  socket.binaryType = 'arraybuffer';
  const timer = setTimeout(() => socket.close(), ANSWER_WITHIN_MS);
  return new Promise<OpeningSocket | undefined>((resolve, reject) => {
    socket.onclose = ({ code, reason }) =>
      code === CLOSED_FOR_GOOD ? reject(new Problem(reason)) : resolve(undefined);
    socket.onmessage = ({ data }) => {
      const bytes = new Uint8Array(data);
      const frame = decodeDownFrame(bytes);
      if (frame[0] === Down.welcome) resolve(new OpeningSocket(socket, frame[1].header, bytes));
      else if (frame[0] === Down.notOpened) reject(new Problem(frame[1], frame[2]));
    };
  }).finally(() => clearTimeout(timer));
}
