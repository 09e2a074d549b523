import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { build } from 'vite';
import type { Arcade } from './arcade.ts';
import { clientConfig } from './client-config.ts';

/** Writes `dist/client`: the site, with the arcade's games. */
export async function buildClient(arcade: Arcade): Promise<void> {
  // A test runner's NODE_ENV would otherwise put development code in the build.
  process.env.NODE_ENV = 'production';
  await build(clientConfig(arcade));

  const assets = join(arcade.project, 'dist/client/assets');
  for (const clips of arcade.packages.map(({ folder }) => join(folder, 'sounds')).filter(existsSync))
    cpSync(clips, join(assets, 'sounds'), { recursive: true });

  // The server sends these as they are, so it spends no time on compression.
  const compressible = readdirSync(assets).filter((name) => /\.(js|css|json|svg)$/.test(name));
  await Promise.all(
    compressible.map(async (name) => {
      const file = join(assets, name);
      const content = readFileSync(file);
      writeFileSync(`${file}.br`, await promisify(brotliCompress)(content));
      writeFileSync(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
    }),
  );
}
