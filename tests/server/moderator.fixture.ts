import type { Action } from '@hoofbeat/shared/protocol/moderation.ts';
import { hoofbeat } from './server.fixture.ts';

/** Runs `hoofbeat moderate` on a server's data. */
export const moderateOn =
  ({ dataDir }: { dataDir: string }, env = {}) =>
  (...words: string[]) =>
    hoofbeat(['moderate', ...words, '--data', dataDir], env);

/** The API as a browser with this cookie sees it. */
export function deviceAt(url: string, cookie = '', headers = {}) {
  async function call(method: string, route: string, body?: unknown) {
    const response = await fetch(`${url}/api/${route}`, {
      method,
      headers: { cookie, ...(body !== undefined && { 'content-type': 'application/json' }), ...headers },
      body: JSON.stringify(body),
    });
    return {
      status: response.status,
      headers: response.headers,
      body: await response.json().catch(() => {}),
    };
  }
  return {
    call,
    cookie,
    get: async (route: string) => (await call('GET', `moderation/${route}`)).body,
    take: async (...actions: Action[]) => (await call('POST', 'moderation/actions', { actions })).body,
    undo: async (entries: number[]) => (await call('POST', 'moderation/undo', { entries })).body,
  };
}

export const secretOf = (link: string): string => new URL(link).hash.slice(1);

export const spendLink = (url: string, link: string) =>
  deviceAt(url).call('POST', 'moderators', { secret: secretOf(link) });

export async function moderatorBy(url: string, link: string) {
  const { headers } = await spendLink(url, link);
  return deviceAt(url, headers.getSetCookie()[0].split(';')[0]);
}
