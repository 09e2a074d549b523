import { connect, type Socket } from 'node:net';

// Node's HTTP client makes new buffers for each answer, and collects them in about one request of a hundred. Its p99
// would be its own, so this client reads every answer into one buffer, and looks only at the head.

/** Until about then V8 compiles the request's path, on threads that take a core from it for milliseconds. */
export const WARM_UP_REQUESTS = 4000;
const HEAD_BYTES = 4096;

const buffer = Buffer.alloc(256 * 1024);
const sockets = new Map<string, Socket>();
let waiting: { read(bytes: number): void; fail(error: Error): void; socket: Socket } | undefined;

function socketTo({ host, hostname, port }: URL): Socket {
  const open = sockets.get(host);
  if (open?.writable) return open;
  const callback = (bytes: number): boolean => {
    waiting?.read(bytes);
    return true;
  };
  const socket = connect({ host: hostname, port: Number(port), noDelay: true, onread: { buffer, callback } });
  socket.on('error', () => {});
  socket.on('close', () => waiting?.socket === socket && waiting.fail(new Error(`${host} hung up`)));
  sockets.set(host, socket);
  return socket;
}

/** From the request's start to the answer's last byte, in ms. Ask one at a time. */
export function timeGet(address: string, headers = {}): Promise<number> {
  const url = new URL(address);
  const lines = Object.entries({ host: url.host, ...headers }).map(
    ([name, value]) => `${name}: ${value}\r\n`,
  );
  return new Promise((resolve, fail) => {
    let bytesLeft: number | undefined;
    function read(bytes: number): void {
      if (bytesLeft === undefined) {
        const head = buffer.toString('latin1', 0, Math.min(bytes, HEAD_BYTES));
        const found = head.match(/^HTTP\/1\.1 200 .*?\r\ncontent-length: (\d+).*?\r\n\r\n/is);
        if (!found) fail(new Error(`${address} answered ${head}`));
        bytesLeft = found ? found[0].length + Number(found[1]) : 0;
      }
      bytesLeft -= bytes;
      if (bytesLeft === 0) resolve(performance.now() - startMs);
    }
    const socket = socketTo(url);
    waiting = { read, fail, socket };
    const startMs = performance.now();
    socket.write(`GET ${url.pathname}${url.search} HTTP/1.1\r\n${lines.join('')}\r\n`);
  });
}
