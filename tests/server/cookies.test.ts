import { afterAll, expect, test } from 'vitest';
import { ownServer } from './operator.fixture.ts';
import { startServer } from './server.fixture.ts';
import { newGuest } from './wire.fixture.ts';

const [first, second] = await Promise.all([startServer(), startServer()]);
afterAll(() => Promise.all([first.stop(), second.stop()]));

/** Keeps cookies as a browser does: for all ports of a host alike. */
function newJar(cookies = {}, headers = {}) {
  const jar = new Map(Object.entries(cookies));
  async function ask({ url }, method: string, route: string, body?: object) {
    const cookie = [...jar].map((pair) => pair.join('=')).join('; ');
    const response = await fetch(`${url}/api/${route}`, {
      method,
      headers: { ...headers, cookie, ...(body && { 'content-type': 'application/json' }) },
      body: JSON.stringify(body),
    });
    for (const line of response.headers.getSetCookie()) {
      const [name, value] = line.split(/[=;]/);
      if (value) jar.set(name, value);
      else jar.delete(name);
    }
    return response.json().catch(() => ({}));
  }
  return { jar, ask, playerAt: async (server) => (await ask(server, 'GET', 'me')).player?.id };
}

test('two arcades on one host each keep their player, also when one moves to another port', async () => {
  const { ask, playerAt } = newJar();
  const moving = await ownServer();
  const ids = [(await ask(moving, 'POST', 'players')).id, (await ask(second, 'POST', 'players')).id];
  await moving.kill();
  const moved = await ownServer({}, { dataDir: moving.dataDir });
  expect([await playerAt(moved), await playerAt(second)]).toEqual(ids);
});

test('the cookie of earlier releases still works, and another arcade leaves it alone', async () => {
  const { id, token } = await newGuest(first.url);
  const { jar, ask, playerAt } = newJar({ hoofbeat: token });
  await ask(second, 'POST', 'players');
  await ask(second, 'POST', 'me/sign-out');
  expect([await playerAt(first), await playerAt(second)]).toEqual([id, undefined]);
  jar.set('hoofbeat', 'what an arcade of an earlier release wrote');
  expect(await playerAt(first)).toBe(id);
});

test('a player in the old cookie does not come back after a switch and a sign-out', async () => {
  const owner = newJar();
  const { id } = await owner.ask(first, 'POST', 'players');
  const { code } = await owner.ask(first, 'POST', 'me/recovery-code');
  const { ask, playerAt } = newJar({ hoofbeat: (await newGuest(first.url)).token });
  await ask(first, 'POST', 'me/recover', { code, merge: false });
  expect(await playerAt(first)).toBe(id);
  await ask(first, 'POST', 'me/sign-out');
  expect(await playerAt(first)).toBeUndefined();
});

test.for([
  { authorization: 'Bearer eyJhbGciOiJub25lIn0.eyJzdWIiOiJhZGEifQ.' },
  { authorization: `Bearer ${'a1'.repeat(16)}`, referer: 'http://arcade.test/' },
  { authorization: 'Basic YWRhOnNlc2FtZQ==' },
])("a proxy's own %o does not hide the cookie", async (headers) => {
  const { ask, playerAt } = newJar({}, headers);
  const { id } = await ask(first, 'POST', 'players');
  expect(await playerAt(first)).toBe(id);
  await ask(first, 'POST', 'me/sign-out');
  expect(await playerAt(first)).toBeUndefined();
});

test("a program's token comes before its cookie, also once that token has ended", async () => {
  const browser = newJar();
  const { id } = await browser.ask(first, 'POST', 'players');
  const own = await newGuest(first.url);
  const program = newJar(Object.fromEntries(browser.jar), { authorization: `Bearer ${own.token}` });
  expect(await program.playerAt(first)).toBe(own.id);
  await program.ask(first, 'DELETE', 'me');
  expect((await program.ask(first, 'DELETE', 'me')).code).toBe('no-player');
  expect([program.jar, await browser.playerAt(first)]).toEqual([browser.jar, id]);
});
