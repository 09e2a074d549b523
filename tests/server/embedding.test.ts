import { expect, test } from 'vitest';
import { originList } from '../../apps/server/src/cli/options.ts';
import { expectOneLine, ownServer, scratchFolder } from './operator.fixture.ts';
import { newGuest } from './playing.fixture.ts';

const origin = 'https://example.org';
const EMBEDS = ['play/snake/classic', 'rooms/any', 'replays/any', 'leaderboards/snake/classic'];
const CLOSED = ["'self'", 'SAMEORIGIN'];

async function framingOf(url: string) {
  const { headers } = await fetch(url, { headers: { accept: 'text/html' } });
  return [
    headers.get('content-security-policy')?.match(/frame-ancestors ([^;]*)/)?.[1],
    headers.get('x-frame-options'),
  ];
}

test('no other site may frame a page by default', async () => {
  const { url } = await ownServer();
  for (const page of EMBEDS) expect(await framingOf(`${url}/embed/${page}`)).toEqual(CLOSED);
});

test('allowed sites may frame the embedded pages and no others, and may not write', async () => {
  const { url } = await ownServer({ HOOFBEAT_ALLOW_ORIGIN: ' HTTPS://Example.org/ , http://localhost:3000' });
  for (const page of EMBEDS)
    expect(await framingOf(`${url}/embed/${page}`)).toEqual([`'self' ${origin} http://localhost:3000`, null]);
  for (const page of ['', ...EMBEDS, 'players', 'players/any', 'embed/players', 'embed/lab', 'api/me'])
    expect(await framingOf(`${url}/${page}`), page).toEqual(CLOSED);
  expect((await fetch(`${url}/api/players`, { method: 'POST', headers: { origin } })).status).toBe(403);
});

test('origins add up over several flags', () => {
  expect(originList('https://b.example:443 https://a.example,', originList('https://a.example'))).toEqual([
    'https://a.example',
    'https://b.example',
  ]);
});

test.each([
  ['*', /wildcard/],
  ['https://*.example.org', /wildcard/],
  ['example.org', /not an origin/],
  ['localhost:3000', /not an origin/],
  ['null', /not an origin/],
  ['https://example.org/blog', /write https:\/\/example.org\./],
  ['https://a;b.example', /host name/],
  ['http://[::1]:3000', /IPv4/],
])('the origin %s is refused with its cause', (text, cause) => {
  expect(() => originList(text)).toThrow(cause);
});

test('a wrong origin stops the start with one line', () =>
  expectOneLine(
    ['--data', scratchFolder(), '--allow-origin', 'blog', '--allow-origin', origin],
    {},
    /"blog" is not/,
  ));

test("any site may read what is public, and nothing that is a player's or an operator's", async () => {
  const { url } = await ownServer();
  const ada = await newGuest(url);
  const [run, hidden] = [await ada.finishRun(), await ada.finishRun('words', 'daily')];
  async function read(path: string, headers = {}, method = 'GET') {
    const answer = await fetch(`${url}/${path}`, { method, headers: { origin, ...headers } });
    expect(answer.headers.get('access-control-allow-credentials')).toBeNull();
    return [answer.status, answer.headers.get('access-control-allow-origin')];
  }
  const board = 'leaderboards/snake/daily';
  const rooms = [`rooms/${run}`, `rooms/${run}/rematch`];
  const runs = [`runs/${run}`, `runs/${run}/replay`];
  for (const route of [
    board,
    `${board}/days`,
    ...rooms,
    ...runs,
    `players/${ada.id}`,
    'live',
    'openapi.json',
  ]) {
    expect(await read(`api/${route}`), route).toEqual([200, '*']);
    expect(await read(`api/${route}`, {}, 'OPTIONS'), route).toEqual([204, '*']);
  }
  expect(await read(`api/runs/${hidden}/replay`)).toEqual([403, '*']);
  expect(await read(`api/runs/${hidden}/replay`, { authorization: `Bearer ${ada.token}` })).toEqual([
    200,
    null,
  ]);
  expect(await read(`api/${board}`, { cookie: `hoofbeat=${ada.token}` })).toEqual([200, null]);
  for (const path of ['api/me', 'api/me/rooms', 'metrics', 'healthz'])
    expect(await read(path), path).toEqual([200, null]);
  expect(await read('api/players', {}, 'OPTIONS')).toEqual([404, null]);
});
