import { existsSync, rmSync } from 'node:fs';
import { join, relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { build, createServer, mergeConfig, type ViteDevServer } from 'vite';
import { type Arcade, loadArcade } from './arcade.ts';
import { bundleGames } from './build-games.ts';
import { clientConfig } from './client-config.ts';
import { DevServer, freePort } from './dev-server.ts';
import { messageOf } from './errors.ts';
import { packageRoot } from './folders.ts';
import { describeArcade } from './plugins/arcade-modules.ts';
import { behindServer } from './plugins/behind-server.ts';
import { forgetBuilds } from './reuse.ts';
import { isSource } from './stale.ts';

const RESOLVES_IMPORTS = /(package|tsconfig[\w.]*)\.json$/;
/** An editor's save is often several events. */
const SETTLE_MS = 30;

class PortTaken extends Error {}

/** Vite's watcher alone, since there is no page yet while the first build fails. */
async function watch(project: string): Promise<ViteDevServer> {
  return createServer({
    configFile: false,
    root: project,
    logLevel: 'silent',
    optimizeDeps: { noDiscovery: true },
    cacheDir: join(project, 'node_modules/.hoofbeat/watcher'),
    server: { middlewareMode: true, ws: false },
  });
}

/** In a checkout, builds the server now and on edits of its source. */
async function watchServerSource(onRebuilt: () => void): Promise<void> {
  const root = join(packageRoot, 'apps/server');
  function writeBundle(): void {
    // `dist` is no longer what a whole build gives.
    rmSync(join(packageRoot, 'dist/.built'), { force: true });
    onRebuilt();
  }
  // This process and the server still load files of the last build.
  const options = { watch: {}, emptyOutDir: false };
  await build({ root, logLevel: 'warn', build: options, plugins: [{ name: 'restart', writeBundle }] });
}

/** Vite serves the page and updates it on edits. The server runs behind it, and restarts when what it runs changes. */
export async function develop(
  project: string,
  address: { port: number; host: string },
  stopped: Promise<void>,
): Promise<void> {
  // The first bundle would otherwise set it to production, for the page too.
  process.env.NODE_ENV = 'development';
  const ownListeners = process.listeners('SIGTERM');
  const server = new DevServer(project, await freePort());
  const watching = await watch(project);
  let page: ViteDevServer | undefined;
  let [served, setUp, port] = ['', '', address.port];
  let failure: Error | undefined;
  let updated = Promise.resolve();
  let isQueued = false;
  let importsMayDiffer = false;
  let giveUp: (error: Error) => void;
  const gaveUp = new Promise<never>((_, reject) => {
    giveUp = reject;
  });

  const plugins = [behindServer(server.url, () => updated.then(() => failure))];

  async function openPage(arcade: Arcade): Promise<void> {
    const isFirst = !page;
    await page?.close();
    const options = { ...address, port, strictPort: true };
    page = await createServer(mergeConfig(clientConfig(arcade), { plugins, server: options }));
    // Vite's own would end the process before the server has stopped.
    for (const listener of process.listeners('SIGTERM'))
      if (!ownListeners.includes(listener)) process.off('SIGTERM', listener);
    await page.listen().catch((error: Error) => {
      throw new PortTaken(`${error.message}. Choose another with --port or PORT.`);
    });
    const url = new URL(page.resolvedUrls?.local[0] ?? page.resolvedUrls?.network[0] ?? '');
    port = Number(url.port || 80);
    if (isFirst) console.log(`${arcade.name} follows your edits at ${url.origin}`);
  }

  async function update(): Promise<void> {
    if (importsMayDiffer) forgetBuilds();
    importsMayDiffer = false;
    const arcade = await loadArcade(project);
    watching.watcher.add(arcade.folders);
    const games = await bundleGames(arcade);
    const restarts = JSON.stringify(games) !== served || !server.isRunning;
    const withNewRules = arcade.packages.filter(({ code }) => !served.includes(JSON.stringify(code)));
    if (restarts) await server.restart(games);
    served = JSON.stringify(games);
    if (describeArcade(arcade) !== setUp) await openPage(arcade);
    else if (failure) page?.hot.send({ type: 'full-reload' });
    else if (restarts)
      page?.hot.send(
        'workshop:server',
        withNewRules.map(({ game }) => game.name),
      );
    setUp = describeArcade(arcade);
    if (failure) console.log('It builds again.');
    failure = undefined;
  }

  function report(error: Error): void {
    if (error instanceof PortTaken) giveUp(error);
    else {
      const message = messageOf(error);
      if (message !== failure?.message) console.error(`error: ${message}`);
      failure = Object.assign(new Error(message), { stack: '' });
      page?.hot.send({ type: 'error', err: { message, stack: '' } });
    }
  }

  function queueUpdate(): void {
    if (isQueued) return;
    isQueued = true;
    updated = updated.then(async () => {
      await sleep(SETTLE_MS);
      isQueued = false;
      await update().catch(report);
    });
  }

  watching.watcher.on('all', (event, file) => {
    if (!isSource(relative(project, file))) return;
    importsMayDiffer ||= event !== 'change' || RESOLVES_IMPORTS.test(file);
    queueUpdate();
  });
  if (project === packageRoot && existsSync(join(packageRoot, 'apps/server')))
    await watchServerSource(() => {
      served = '';
      server.dismissSpare();
      queueUpdate();
    });
  else queueUpdate();

  await Promise.race([stopped, gaveUp]).finally(async () => {
    isQueued = true;
    await watching.close();
    await updated;
    server.dismissSpare();
    await server.stop();
  });
}
