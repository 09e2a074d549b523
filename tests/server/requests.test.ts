import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startServer } from './server.fixture.ts';
import { getJson, newGuest, newRoom, openWire } from './wire.fixture.ts';

let server;
beforeAll(async () => {
  server = await startServer({ env: { HOOFBEAT_ROOMS_PER_ADDRESS: '100000' } });
});
afterAll(() => server.stop());

async function ask(path: string, { token = '', headers = {}, ...init } = {}) {
  const json = init.body === undefined ? {} : { 'content-type': 'application/json' };
  const response = await fetch(server.url + path, {
    ...init,
    headers: { ...json, authorization: `Bearer ${token}`, ...headers },
  });
  return { status: response.status, ...(await response.json()) };
}

test.for([
  ['{"game":"chess","mode":"classic"}', 404, 'unknown-game', 'snake'],
  ['{"game":"snake","mode":"constructor"}', 404, 'unknown-mode', 'classic'],
  ['{"game":"knight","mode":"endless","options":{"items":"crown"}}', 400, 'unknown-option', 'items'],
  ['{"game":"words","mode":"solo","options":{"language":"xx"}}', 400, 'unknown-language', 'pt'],
  ['{"game":"snake"}', 400, 'bad-request', 'mode'],
  ['{"game":', 400, 'bad-request', 'JSON'],
  [JSON.stringify({ game: 'x'.repeat(5000) }), 413, 'body-too-large', 'too large'],
])('a room is not opened for bad input %#', async ([body, status, code, mention]) => {
  const { token } = await newGuest(server.url);
  expect(await ask('/api/rooms', { method: 'POST', token, body })).toEqual({
    status,
    code,
    message: expect.stringContaining(mention),
  });
});

test('a room is not opened without a player', async () => {
  const body = '{"game":"snake","mode":"classic"}';
  expect(await ask('/api/rooms', { method: 'POST', token: 'made-up', body })).toMatchObject({
    status: 401,
    code: 'no-player',
  });
});

test.for([
  ['/api/rooms/nowhere', 404, 'unknown-room'],
  ['/api/runs/nowhere', 404, 'unknown-run'],
  ['/api/runs/nowhere/replay', 404, 'unknown-run'],
  ['/api/leaderboards/chess/classic', 404, 'unknown-game'],
  ['/api/nothing', 404, 'not-found'],
  ['/assets/nothing.js', 404, 'not-found'],
  ['/api/runs/%zz', 400, 'bad-request'],
])('GET %s names the cause', async ([path, status, code]) => {
  expect(await ask(path)).toEqual({ status, code, message: expect.any(String) });
});

test('no body or path to any route gives a server error, or an error of another shape', async () => {
  const { paths } = await getJson(`${server.url}/api/openapi.json`);
  const routes = Object.entries(paths)
    .filter(([path]) => path.startsWith('/api/'))
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, { requestBody }]) => ({ path, method, requestBody })),
    );
  expect(routes.length).toBeGreaterThan(6);
  let room = await newRoom(server.url);
  const text = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom('snake', 'arena', 'words', '__proto__', '\0', room.id),
  );
  for (const { path, method, requestBody } of routes) {
    room = await newRoom(server.url);
    const fields = Object.keys(requestBody?.content['application/json'].schema.properties ?? {});
    const near = fc.record(
      Object.fromEntries(fields.map((field) => [field, fc.oneof(text, fc.jsonValue())])),
      { requiredKeys: [] },
    );
    const bodies = fc.oneof(
      near.map((body) => JSON.stringify(body)),
      fc.json(),
      fc.string(),
    );
    const check = async (part: string, body: string) => {
      const url =
        server.url +
        path.replaceAll(/\{\w+\}/g, () => encodeURIComponent(`${part}`.replace(/^\.*$/, room.id)));
      const response = await fetch(url, {
        method: method.toUpperCase(),
        headers: { authorization: `Bearer ${room.token}`, 'content-type': 'application/json' },
        body: method === 'get' ? undefined : body,
      });
      const answer = await response.text();
      expect(response.status, `${method} ${url}`).toBeLessThan(500);
      if (!response.ok) expect(Object.keys(JSON.parse(answer))).toEqual(['code', 'message']);
    };
    await fc.assert(fc.asyncProperty(text, bodies, check), { seed: 1, numRuns: 60 });
  }
  expect(server.log()).toBe('');
});

test('writes and sockets from another site are refused', async () => {
  const room = await newRoom(server.url);
  for (const origin of ['https://elsewhere.example', 'null', 'http://127.0.0.1:1']) {
    expect(await ask('/api/players', { method: 'POST', headers: { origin } })).toMatchObject({
      status: 403,
      code: 'foreign-origin',
    });
    expect((await openWire(server.url, room, { origin }).closed).message).toContain('403');
  }
  expect(await ask('/api/players', { method: 'POST', headers: { origin: server.url } })).toMatchObject({
    status: 200,
  });
});

test('pages come with a strict content security policy, and the cookie is out of reach of scripts', async () => {
  const { headers } = await fetch(`${server.url}/leaderboards/snake/classic`);
  expect(headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(headers.get('content-security-policy')).not.toMatch(/unsafe|\*/);
  expect(headers.get('x-content-type-options')).toBe('nosniff');
  expect((await fetch(`${server.url}/api/players`, { method: 'POST' })).headers.get('set-cookie')).toMatch(
    /HttpOnly; SameSite=Lax/,
  );
});
