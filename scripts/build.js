import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { build } from 'vite';

// A test runner's NODE_ENV would otherwise put development code in the build.
process.env.NODE_ENV = 'production';

const root = join(import.meta.dirname, '..');
for (const app of ['server', 'client']) {
  await build({ root: join(root, 'apps', app), logLevel: 'warn' });
}

// The server sends these as they are, so it spends no time on compression.
const assets = join(root, 'dist/client/assets');
const compressible = readdirSync(assets).filter((name) => /\.(js|css|json|svg)$/.test(name));
await Promise.all(
  compressible.map(async (name) => {
    const file = join(assets, name);
    const content = readFileSync(file);
    writeFileSync(`${file}.br`, await promisify(brotliCompress)(content));
    writeFileSync(`${file}.gz`, await promisify(gzip)(content, { level: 9 }));
  }),
);
