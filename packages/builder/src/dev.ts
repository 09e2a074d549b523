import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { type AddressInfo, createServer as createSocketServer } from 'node:net';
import { createServer, mergeConfig } from 'vite';
import { loadArcade } from './arcade.ts';
import { buildGames } from './build-games.ts';
import { clientConfig } from './client-config.ts';

async function freePort(): Promise<number> {
  const probe = createSocketServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

/** Vite serves the page and reloads it on edits. The server runs behind it. */
export async function develop(project: string): Promise<void> {
  const port = await freePort();
  const arcade = await loadArcade(project);
  await buildGames(arcade);
  const command = [process.argv[1] as string, 'serve', '--port', String(port), '--host', '127.0.0.1'];
  const server: ChildProcess = spawn(process.execPath, command, { stdio: ['ignore', 'ignore', 'inherit'] });
  process.on('exit', () => server.kill());
  const page = await createServer(
    mergeConfig(clientConfig(arcade), {
      server: {
        host: '127.0.0.1',
        port: Number(process.env.PORT ?? 8080),
        proxy: { '/api/': { target: `http://127.0.0.1:${port}`, ws: true } },
      },
    }),
  );
  await page.listen();
  page.printUrls();
}
