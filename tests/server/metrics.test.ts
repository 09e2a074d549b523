import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { ownServer, testOnLinux } from './operator.fixture.ts';

/** The status of a request that is written out, since `fetch` chooses its own host and version. */
async function statusOf(
  url: string,
  line: string,
  headers: object = {},
  localAddress?: string,
): Promise<number> {
  const { host, hostname, port } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port), localAddress });
  const lines = Object.entries({ host, connection: 'close', ...headers }).map((header) => header.join(': '));
  socket.write([line, ...lines, '', ''].join('\r\n'));
  return Number((await text(socket)).split(' ')[1]);
}

const METRICS = 'GET /metrics HTTP/1.1';
const PROXIED = { 'x-forwarded-for': '127.0.0.1' };

test('the metrics are for an unproxied request from the host, or for one with the token', async () => {
  const { url } = await ownServer({
    PUBLIC_URL: 'https://games.example/arcade',
    HOOFBEAT_TRUST_PROXY: '127.0.0.1',
    HOOFBEAT_METRICS_TOKEN: 'sesame',
  });
  for (const [status, ...request] of [
    [200, METRICS],
    [200, METRICS, { host: 'localhost:8080' }],
    [200, METRICS, { ...PROXIED, authorization: 'Bearer sesame' }],
    [403, METRICS, { ...PROXIED, authorization: 'Bearer sesam' }],
    [403, METRICS, PROXIED],
    [403, 'GET /arcade/metrics HTTP/1.1', PROXIED],
    [403, 'GET /%6detrics?a HTTP/1.1', PROXIED],
    [403, 'HEAD /metrics HTTP/1.1', PROXIED],
    [403, METRICS, { forwarded: 'for=203.0.113.9' }],
    [403, METRICS, { host: 'games.example' }],
    [403, 'GET /metrics HTTP/1.0'],
  ])
    expect(await statusOf(url, ...request), JSON.stringify(request)).toBe(status);
});

testOnLinux('without a token, no request from another address gets the metrics', async () => {
  const { url } = await ownServer();
  for (const headers of [{}, { authorization: 'Bearer undefined' }, { authorization: '' }])
    expect(await statusOf(url, METRICS, headers, '127.0.0.2')).toBe(403);
});
