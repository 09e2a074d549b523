import { once } from 'node:events';
import { createServer, type IncomingMessage, ServerResponse } from 'node:http';
import type { Socket } from 'node:net';
import { createProxyServer } from 'httpxy';
import { onTestFinished } from 'vitest';

/** A reverse proxy whose ways a test can change as it goes. */
export async function startGate(target: string) {
  const proxy = createProxyServer({ target }).on('error', () => {});
  const sockets = new Set<Socket>();
  const gate = {
    url: '',
    /** Each request that came, as `POST /api/rooms`, or for a WebSocket as `handshake`. */
    seen: [] as string[],
    dropsUpgrade: false,
    /** May change a request, or answer it with a status and headers of its own. */
    check: (_request: IncomingMessage): [status: number, headers?: Record<string, string>] | undefined =>
      undefined,
    cut() {
      for (const socket of sockets) socket.destroy();
    },
  };
  function pass(request: IncomingMessage, response: ServerResponse, head?: Buffer) {
    gate.seen.push(head ? 'handshake' : `${request.method} ${request.url}`);
    const [status, headers] = gate.check(request) ?? [];
    if (head && !status && !gate.dropsUpgrade) return proxy.ws(request, request.socket, {}, head);
    if (head) response.once('finish', () => request.socket.end()).assignSocket(request.socket);
    if (status)
      return response.writeHead(status, { 'content-type': 'text/html', ...headers }).end('The proxy');
    delete request.headers.upgrade;
    return proxy.web(request, response, { headers: { connection: 'close' } });
  }
  const server = createServer(pass)
    .on('upgrade', (request, _socket, head) => pass(request, new ServerResponse(request), head))
    .on('connection', (socket) => sockets.add(socket.on('error', () => {})));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    server.close();
    gate.cut();
  });
  gate.url = `http://127.0.0.1:${server.address().port}`;
  return gate;
}
