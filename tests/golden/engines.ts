// Plays every golden replay in Node, Chromium and Firefox, and compares the states' digests second by second.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { build, type Rolldown } from 'vite';
import { gameAtVersion } from '../../apps/server/src/games/find.ts';
import { goldensOf } from '../../apps/server/src/games/goldens.ts';
import { hostedGames } from '../../apps/server/src/games/registry.ts';
import { launchChromium } from '../browser/chromium.fixture.ts';
import { fingerprint } from './fingerprint.ts';
import { versionsOf } from './goldens.ts';

const PATIENCE_MS = 5 * 60_000;
const FIREFOX = process.env.FIREFOX_PATH ?? 'firefox-esr';

/** Each opens a page, and gives the way to close it. */
const BROWSERS: Record<string, (url: string) => Promise<() => Promise<void>>> = {
  async Chromium(url) {
    const browser = await launchChromium();
    await (await browser.newPage()).goto(url, { waitUntil: 'commit' });
    return () => browser.close();
  },
  // Playwright drives only its own patched Firefox.
  async Firefox(url) {
    const profile = mkdtempSync(join(tmpdir(), 'hoofbeat-firefox-'));
    const firefox = spawn(FIREFOX, ['--headless', '--no-remote', '--profile', profile, url], {
      stdio: 'ignore',
    });
    await once(firefox, 'spawn').catch(() => {
      throw new Error(`"${FIREFOX}" did not start. Install it, or set FIREFOX_PATH.`);
    });
    return async () => {
      if (firefox.kill()) await once(firefox, 'exit');
      rmSync(profile, { recursive: true, force: true, maxRetries: 10 });
    };
  },
};

const games = await Promise.all(
  hostedGames.flatMap(({ game }) => versionsOf(game).map((version) => gameAtVersion(game.name, version))),
);
const goldens = games.flatMap((game) =>
  goldensOf(game).map(({ path, replay }) => ({ path, inNode: fingerprint(game, replay) })),
);
if (goldens.length === 0) throw new Error('There are no golden replays. Run npm run golden.');

const built = await build({
  configFile: false,
  logLevel: 'error',
  build: {
    write: false,
    modulePreload: false,
    rolldownOptions: {
      input: join(import.meta.dirname, 'engines-page.ts'),
      output: { codeSplitting: false },
    },
  },
});
const served: Record<string, [type: string, body: string]> = {
  '/': ['text/html', '<!doctype html><script type="module" src="page.js"></script>'],
  '/page.js': ['text/javascript', (built as Rolldown.RolldownOutput).output[0].code],
  '/files': ['application/json', JSON.stringify(goldens.map(({ path }) => [...readFileSync(path)]))],
};
const server = createServer(async (request, response) => {
  if (request.method === 'POST') server.emit('report', await json(request));
  const [type, body] = served[request.url ?? ''] ?? ['text/plain', ''];
  response.writeHead(200, { 'content-type': type }).end(body);
}).listen(0, '127.0.0.1');
await once(server, 'listening');

for (const [name, open] of Object.entries(BROWSERS)) {
  const reported = once(server, 'report', { signal: AbortSignal.timeout(PATIENCE_MS) });
  const close = await open(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
  const [report] = await reported.finally(close);
  const differing = [...goldens.entries()].filter(([index, { inNode }]) => report[index] !== inNode);
  for (const [index, { path, inNode }] of differing)
    console.error(`${path}: ${inNode} in Node, ${report[index]} in ${name}`);
  console.log(`${name}: ${goldens.length - differing.length} of ${goldens.length} replays play as in Node`);
  if (differing.length > 0) process.exitCode = 1;
}
server.close();
