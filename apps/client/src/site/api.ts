import type { ApiError } from '@hoofbeat/shared/protocol/api.ts';
import { Problem } from './problem.ts';
import { sitePath } from './urls.ts';

const ANSWER_WITHIN_MS = 20_000;

/** Throws a `Problem` unless the server answers with success. */
export async function fetchApi(route: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(sitePath(`api/${route}`), {
    ...init,
    signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
  }).catch(() => {
    throw new Problem('unreachable');
  });
  if (response.ok) return response;
  // A proxy in front of a stopped server answers with a page of its own.
  const { code, message }: ApiError = await response.json().catch(() => ({ code: 'unreachable' }));
  throw new Problem(code, message);
}

export const get = async <Answer>(route: string): Promise<Answer> => (await fetchApi(route)).json();

export const send = (method: string, route: string, body: object = {}): Promise<Response> =>
  fetchApi(route, { method, headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) });

export const post = async <Answer>(route: string, body?: object): Promise<Answer> =>
  (await send('POST', route, body)).json();
