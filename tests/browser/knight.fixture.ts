import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadArcade } from '@hoofbeat/builder/arcade.ts';
import { ALIASES, packageRoot } from '@hoofbeat/builder/folders.ts';
import { arcadeModules } from '@hoofbeat/builder/plugins/arcade-modules.ts';
import { atlas } from '@hoofbeat/builder/plugins/atlas.ts';
import { centreOf, SIZE } from '@hoofbeat/knight/view/layout.ts';
import type { Page } from 'playwright-core';
import { build, preview } from 'vite';

/** Builds the page in knight-rig/ and serves it on a free port. */
export async function serveRig(): Promise<{ url: string; stop(): Promise<void> }> {
  const outDir = mkdtempSync(join(tmpdir(), 'hoofbeat-rig-'));
  const config = {
    root: join(import.meta.dirname, 'knight-rig'),
    configFile: false,
    logLevel: 'error',
    build: { outDir, assetsInlineLimit: 0 },
  } as const;
  await build({
    ...config,
    resolve: { alias: ALIASES },
    plugins: [arcadeModules(await loadArcade(packageRoot)), atlas()],
  });
  const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
  return {
    url: server.resolvedUrls?.local[0] ?? '',
    async stop() {
      await server.close();
      rmSync(outDir, { recursive: true });
    },
  };
}

/** Gives the place on the page of each square's centre. */
export async function locateSquares(page: Page): Promise<(square: number) => { x: number; y: number }> {
  const box = await page.locator('.board canvas').boundingBox();
  if (!box) throw new Error('The board is not shown');
  return (square) => {
    const { x, y } = centreOf(square);
    return { x: box.x + (x / SIZE.width) * box.width, y: box.y + (y / SIZE.height) * box.height };
  };
}
