import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

const BYTES_PER_MS = 10e6 / 8 / 1000;
/** A large answer arrives bit by bit, so that a browser can start on it. */
const SLICE_BYTES = 4096;

/**
 * A 10 Mbit/s line to a local server. A browser's own throttling would not charge for opening
 * a connection, which here takes a round trip.
 */
export async function openSlowLink(serverUrl: string, roundTripMs: number) {
  const carried = { bytesDown: 0 };
  const sockets = new Set<Socket>();

  function direction(onBytes: (count: number) => void) {
    let freeAtMs = 0;
    return async (from: Socket, to: Socket, handshakeMs: number): Promise<void> => {
      let delivered: Promise<unknown> = Promise.resolve();
      const deliver = (act: () => void): void => {
        delivered = Promise.all([
          delivered,
          sleep(Math.max(0, freeAtMs - performance.now()) + roundTripMs / 2),
        ]).then(act);
      };
      await sleep(handshakeMs);
      for await (const chunk of from.iterator({ destroyOnReturn: false })) {
        for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
          const slice = chunk.subarray(start, start + SLICE_BYTES);
          freeAtMs = Math.max(freeAtMs, performance.now()) + slice.length / BYTES_PER_MS;
          onBytes(slice.length);
          deliver(() => to.write(slice));
        }
      }
      deliver(() => to.end());
    };
  }

  const up = direction(() => {});
  const down = direction((count) => {
    carried.bytesDown += count;
  });
  const proxy = createServer({ noDelay: true, allowHalfOpen: true }, (page) => {
    const server = connect({ host: '127.0.0.1', port: Number(new URL(serverUrl).port), noDelay: true });
    for (const socket of [page, server]) sockets.add(socket.on('error', () => {}));
    Promise.all([up(page, server, roundTripMs), down(server, page, 0)]).catch(() => {
      page.destroy();
      server.destroy();
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  function hangUp(): void {
    for (const socket of sockets) socket.destroy();
  }

  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    carried,
    hangUp,
    close(): void {
      proxy.close();
      hangUp();
    },
  };
}
