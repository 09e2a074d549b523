import { join } from 'node:path';
import { ALIASES, packageRoot } from '@hoofbeat/builder/folders.ts';
import type { Page } from 'playwright-core';
import { createServer } from 'vite';
import { launchChromium } from './chromium.fixture.ts';
import type * as Rig from './sound-rig/rig.ts';

declare global {
  const sound: typeof Rig;
}

/** A blank page that is served the sound modules as they are, and has the rig as `sound`. */
export async function openSoundRig(): Promise<{ page: Page; close(): Promise<void> }> {
  const modules = await createServer({
    configFile: false,
    root: packageRoot,
    appType: 'custom',
    logLevel: 'error',
    resolve: { alias: ALIASES },
    optimizeDeps: { noDiscovery: true, include: ['zod/mini'] },
    cacheDir: join(packageRoot, 'node_modules/.vite-sound-rig'),
    server: { host: '127.0.0.1', port: 0, watch: null, ws: false },
  });
  modules.middlewares.use('/blank', (_, response) => response.setHeader('content-type', 'text/html').end());
  await modules.listen();
  const browser = await launchChromium();
  const page = await browser.newPage();
  await page.goto(`${modules.resolvedUrls?.local[0]}blank`);
  await page.evaluate("import('/tests/browser/sound-rig/rig.ts').then((rig) => { window.sound = rig; })");
  return {
    page,
    async close() {
      await browser.close();
      await modules.close();
    },
  };
}
