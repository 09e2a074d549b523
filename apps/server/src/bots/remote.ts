import type { Dial } from '@hoofbeat/shared/connection/link.ts';
import type { ApiError } from '@hoofbeat/shared/protocol/api.ts';
import { WebSocket } from 'ws';
import { Refused } from '../refused.ts';

// A server as a program sees it.

export async function post<Answer>(url: URL, token: string | undefined, body: unknown): Promise<Answer> {
  const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
  const response = await fetch(url, { method: 'POST', headers, body: JSON.stringify(body) }).catch(
    ({ cause }) => {
      throw new Error(`Cannot reach ${url.origin}: ${cause?.code ?? cause?.message}.`);
    },
  );
  if (!response.headers.get('content-type')?.includes('json')) {
    throw new Error(`${url} answered ${response.status}, and not as a Hoofbeat server does.`);
  }
  if (response.ok) return (await response.json()) as Answer;
  const { code, message } = (await response.json()) as ApiError;
  throw new Refused(response.status, code, message);
}

/** `oneWayMs` gives each frame's delay. Frames keep their order, as they do over TCP. */
export function dialSocket(url: URL, token: string | undefined, oneWayMs?: () => number): Dial {
  return (events) => {
    const [up, down] = [delayLine(oneWayMs), delayLine(oneWayMs)];
    const socket = new WebSocket(url, { headers: token ? { authorization: `Bearer ${token}` } : {} });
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
