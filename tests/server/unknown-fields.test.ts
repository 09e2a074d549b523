import { afterAll, expect, test } from 'vitest';
import { moderateOn, moderatorBy } from './moderator.fixture.ts';
import { startServer } from './server.fixture.ts';

const server = await startServer();
afterAll(() => server.stop());

test('every route that takes a body refuses an unknown field by its name', async () => {
  // A moderator's routes read no body of anyone else.
  const { cookie } = await moderatorBy(server.url, (await moderateOn(server)('link')).stdout.trim());
  const { paths } = await (await fetch(`${server.url}/api/openapi.json`)).json();
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).flatMap((method) => (method === 'get' ? [] : [[method.toUpperCase(), path]])),
  );
  expect(routes).toContainEqual(['POST', '/api/rooms']);
  for (const [method, path] of routes) {
    const response = await fetch(server.url + path.replaceAll(/\{\w+\}/g, '1'), {
      method,
      headers: { 'content-type': 'application/json', cookie },
      body: JSON.stringify({ colour: 'red' }),
    });
    expect([response.status, await response.json()], `${method} ${path}`).toEqual([
      400,
      { code: 'unknown-field', message: expect.stringContaining('"colour"') },
    ]);
  }
});
