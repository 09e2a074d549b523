import { setTimeout as sleep } from 'node:timers/promises';
import type { Dial } from '@hoofbeat/shared/connection/link.ts';
import type { ApiError } from '@hoofbeat/shared/protocol/api.ts';
import { WebSocket } from 'ws';
import { Refused } from '../refused.ts';

// A server as a program sees it.

/** How long a bot waits for a server that has gone away. */
export const PATIENCE_MS = 60_000;

export const post = <Answer>(url: URL, token: string | undefined, body: unknown): Promise<Answer> =>
  request('POST', url, token, body);

export async function request<Answer>(
  method: string,
  url: URL,
  token?: string,
  body?: unknown,
): Promise<Answer> {
  const headers = {
    ...(body !== undefined && { 'content-type': 'application/json' }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
  // A redirect would lose the token, and sockets follow none.
  const init = { method, headers, body: JSON.stringify(body), redirect: 'manual' } as const;
  const response = await fetch(url, init).catch(({ cause }) => {
    throw new Error(`Cannot reach ${url.origin}: ${cause?.code ?? cause?.message}.`);
  });
  if (response.status === 204) return undefined as Answer;
  const location = response.headers.get('location');
  if (location) throw new Error(`${url} redirects to ${location}. Give the arcade's own address as --url.`);
  if (!response.headers.get('content-type')?.includes('json')) {
    throw new Error(`${url} answered ${response.status}, and not as a Hoofbeat server does.`);
  }
  if (response.ok) return (await response.json()) as Answer;
  const { code, message } = (await response.json()) as ApiError;
  throw new Refused(response.status, code, message);
}

/** Keeps trying while the server restarts. */
export async function patiently<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
  for (const giveUpAtMs = performance.now() + PATIENCE_MS; ; await sleep(500)) {
    try {
      return await ask();
    } catch (error) {
      if ((error instanceof Refused && error.status < 500) || performance.now() > giveUpAtMs) throw error;
    }
  }
}

/** `oneWayMs` gives each frame's delay. Frames keep their order, as they do over TCP. */
export function dialSocket(url: URL, token: string | undefined, oneWayMs?: () => number): Dial {
  return (events, isShort) => {
    const [up, down] = [delayLine(oneWayMs), delayLine(oneWayMs)];
    const address = isShort ? new URL('?short', url) : url;
    const socket = new WebSocket(address, { headers: token ? { authorization: `Bearer ${token}` } : {} });
    socket.on('message', (bytes: Buffer) => down(() => events.message(bytes)));
    socket.on('close', (code, reason) => down(() => events.close(code, String(reason))));
    // A close follows every error.
    socket.on('error', () => {});
    return { send: (bytes) => up(() => socket.send(bytes)), close: () => up(() => socket.close()) };
  };
}

function delayLine(delayMs: (() => number) | undefined): (deliver: () => void) => void {
  if (!delayMs) return (deliver) => deliver();
  let last: Promise<unknown> = Promise.resolve();
  return (deliver) => {
    last = Promise.all([last, new Promise((resolve) => setTimeout(resolve, delayMs()))]).then(deliver);
  };
}
