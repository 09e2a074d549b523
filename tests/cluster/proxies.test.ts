import { once } from 'node:events';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { boardReady, resultPanel } from '../browser/browser.fixture.ts';
import { launchChromium } from '../browser/chromium.fixture.ts';
import { joinWire, newRoom, openWire } from '../server/wire.fixture.ts';
import { startCluster } from './cluster.fixture.ts';
import { freePort, startPostgres } from './postgres.fixture.ts';
import { startCaddy, startNginx } from './proxies.fixture.ts';

const postgres = await startPostgres();
afterAll(postgres.stop);

async function twoNodes(publicUrl?: string) {
  const env = publicUrl ? { PUBLIC_URL: publicUrl, HOOFBEAT_TRUST_PROXY: '127.0.0.1' } : {};
  const { nodes, stop } = await startCluster(await postgres.newDatabase(), { size: 2, env });
  onTestFinished(stop);
  return { nodes, upstreams: nodes.map(({ url }) => url) };
}

/** What a handshake is answered with. */
async function dial(url: string, room): Promise<string> {
  const { socket } = openWire(url, room);
  return once(socket, 'open').then(
    () => 'open',
    ({ message }) => message,
  );
}

const MOVING = 'Unexpected server response: 503';

test('behind nginx with a default upstream, the survivor of two nodes serves throughout', async () => {
  const port = await freePort();
  const url = `http://127.0.0.1:${port}/arcade`;
  const { nodes, upstreams } = await twoNodes(url);
  await startNginx({ port, upstreams, tls: false });
  const [lost, kept] = [await newRoom(nodes[0].url), await newRoom(nodes[1].url)];

  await nodes[0].kill('SIGKILL');
  for (let answer = ''; answer !== 'open'; ) {
    answer = await dial(url, lost);
    expect([MOVING, 'open']).toContain(answer);
    expect([200, 503]).toContain((await fetch(`${url}/api/rooms/${lost.id}`)).status);
    for (const path of ['', 'api/live', `api/rooms/${kept.id}`])
      expect((await fetch(`${url}/${path}`)).status, path).toBe(200);
  }
  for (const room of [lost, kept]) expect((await joinWire(url, room)).welcome.seat).toBe(0);
});

test("a frozen node's sockets are cut, and the handshakes that wait for it get an answer", async () => {
  const [frozen, other] = (await twoNodes()).nodes;
  const room = await newRoom(frozen.url);
  const wire = await joinWire(other.url, room);
  process.kill(frozen.pid(), 'SIGSTOP');
  expect([MOVING, 'open']).toContain(await dial(other.url, room));
  expect((await wire.closed).code).toBe(1006);
});

test.for([
  ['nginx', '/arcade/', startNginx],
  ['Caddy', '/', startCaddy],
])('behind %s with TLS, a browser plays over wss and keeps a Secure cookie', async ([, path, start]) => {
  const port = await freePort();
  const baseURL = `https://localhost:${port}${path}`;
  const { upstreams } = await twoNodes(baseURL);
  await start({ port, upstreams });
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({
    baseURL,
    ignoreHTTPSErrors: true,
    viewport: { width: 600, height: 450 },
  });
  page.setDefaultTimeout(60_000);
  const socket = page.waitForEvent('websocket');

  await page.goto('play/snake/classic');
  await boardReady(page);
  await page.keyboard.press('ArrowRight');
  await resultPanel(page).getByRole('link', { name: 'Watch the replay' }).waitFor();
  expect((await socket).url()).toContain(`wss://localhost:${port}${path}api/rooms/`);
  expect(await page.context().cookies()).toMatchObject([{ secure: true, httpOnly: true, path }]);
  expect((await page.request.get('metrics')).status()).toBe(403);
});
