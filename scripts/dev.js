// Vite serves the page and reloads it on edits. The server is rebuilt and restarted behind it, and its runs carry on.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer as createSocketServer } from 'node:net';
import { join } from 'node:path';
import { build, createServer } from 'vite';

const root = join(import.meta.dirname, '..');

/** @returns {Promise<number>} */
async function freePort() {
  const probe = createSocketServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = /** @type {import('node:net').AddressInfo} */ (probe.address());
  await once(probe.close(), 'close');
  return port;
}

const port = await freePort();

/** @type {import('node:child_process').ChildProcess | undefined} */
let server;

/** @returns {Promise<void>} */
async function restartServer() {
  if (server?.exitCode === null && server.kill()) await once(server, 'exit');
  const command = [join(root, 'bin/hoofbeat.js'), 'serve', '--port', String(port), '--host', '127.0.0.1'];
  server = spawn(process.execPath, command, { stdio: ['ignore', 'ignore', 'inherit'] });
}
process.on('exit', () => server?.kill());

await build({
  root: join(root, 'apps/server'),
  logLevel: 'warn',
  build: { watch: {} },
  plugins: [{ name: 'restart-server', writeBundle: restartServer }],
});

const page = await createServer({
  root: join(root, 'apps/client'),
  server: {
    host: '127.0.0.1',
    port: Number(process.env.PORT ?? 8080),
    proxy: { '/api/': { target: `http://127.0.0.1:${port}`, ws: true } },
  },
});
await page.listen();
page.printUrls();
