import type { ApiError } from '@hoofbeat/shared/protocol/api.ts';
import { Problem } from './problem.ts';
import { sitePath } from './urls.ts';

const ANSWER_WITHIN_MS = 20_000;

/** Only an embedded page fills this in, since a frame may get no cookie. */
export const login: { token?(): string | undefined; keep?(token: string): Promise<void> } = {};

/** Throws a `Problem` unless the server answers with success. */
export async function fetchApi(route: string, init?: RequestInit): Promise<Response> {
  const token = login.token?.();
  // A relative address would take over any password in the page's own, which `fetch` refuses.
  const response = await fetch(location.origin + sitePath(`api/${route}`), {
    signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    redirect: 'manual',
    ...init,
    headers: { ...init?.headers, ...(token && { authorization: `Bearer ${token}` }) },
  }).catch(() => {
    throw new Problem('unreachable');
  });
  const isPage = response.headers.get('content-type')?.startsWith('text/html');
  if (response.ok && !isPage) return response;
  const { code, message }: Partial<ApiError> = await response.json().catch(() => ({}));
  if (typeof code === 'string' && message) throw new Problem(code, message);
  // Any other answer is a proxy's own: its way to sign in, or its page for a stopped server.
  const asksToSignIn =
    response.ok || response.type === 'opaqueredirect' || [401, 403].includes(response.status);
  throw asksToSignIn ? new Problem('proxy-sign-in') : new Problem('unreachable');
}

export const get = async <Answer>(route: string): Promise<Answer> => (await fetchApi(route)).json();

export const send = (method: string, route: string, body: object = {}): Promise<Response> =>
  fetchApi(route, { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });

export const post = async <Answer>(route: string, body?: object): Promise<Answer> =>
  (await send('POST', route, body)).json();

export function openSocket(route: string, key?: string): WebSocket {
  const token = login.token?.();
  // The server answers with the first subprotocol, so the token goes one way only.
  const secrets = [token && `bearer.${token}`, key && `key.${key}`].flatMap((secret) => secret || []);
  const protocols = secrets.length > 0 ? ['hoofbeat', ...secrets] : [];
  return new WebSocket(location.origin.replace('http', 'ws') + sitePath(`api/${route}`), protocols);
}
