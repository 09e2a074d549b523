import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Arcade } from '@hoofbeat/builder/arcade.ts';
import { packageRoot } from '@hoofbeat/builder/folders.ts';
import { webManifest } from '@hoofbeat/builder/plugins/web-manifest.ts';
import sharp from 'sharp';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { ownServer, scratchFolder } from './operator.fixture.ts';

test('the service worker lists all that a play page names, and nothing of the moderators’', async () => {
  const { url } = await ownServer();
  const [worker, manifest] = await Promise.all(
    ['service-worker.js', 'manifest.webmanifest'].map((name) => fetch(`${url}/${name}`)),
  );
  for (const { headers } of [worker, manifest]) expect(headers.get('cache-control')).toBe('no-cache');
  expect(await manifest.json()).toMatchObject({ name: 'Hoofbeat', start_url: './', display: 'standalone' });

  const { assets, games } = JSON.parse(/^const RELEASE = (.*);/.exec(await worker.text())[1]);
  for (const game of games) {
    const named = (await (await fetch(`${url}/play/${game}/`)).text()).match(/assets\/(?!app-icon)[\w.-]+/g);
    expect(named.filter((file) => !assets.includes(file))).toEqual([]);
  }
  const folder = join(packageRoot, 'dist/client/assets');
  const moderators = readdirSync(folder).filter(
    (name) => name.endsWith('.js') && readFileSync(join(folder, name), 'utf8').includes('moderation/reports'),
  );
  expect(moderators).not.toEqual([]);
  expect(moderators.filter((name) => assets.includes(`assets/${name}`))).toEqual([]);
});

const RED_SQUARE =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><path d="M0 0h8v8H0z" fill="#f00"/></svg>';

test.for(['svg', 'png'])(
  'a maker’s name, colours and %s logo make the manifest and its icons',
  async (kind) => {
    const root = scratchFolder();
    const logo = join(root, `logo.${kind}`);
    writeFileSync(logo, kind === 'svg' ? RED_SQUARE : await sharp(Buffer.from(RED_SQUARE)).png().toBuffer());
    writeFileSync(join(root, 'index.html'), '<html><head></head></html>');
    const arcade = { name: 'Ana’s "Arcade"', logo, colours: { background: '#000040' } } as Arcade;
    await build({ root, configFile: false, logLevel: 'error', plugins: [webManifest(arcade)] });

    const { icons, ...manifest } = JSON.parse(readFileSync(join(root, 'dist/manifest.webmanifest'), 'utf8'));
    expect(manifest).toMatchObject({
      name: arcade.name,
      theme_color: '#000040',
      background_color: '#000040',
    });
    expect(icons.map(({ purpose }) => purpose)).toEqual(['any', 'any', 'maskable']);
    for (const { src, sizes, purpose } of icons) {
      const { data, info } = await sharp(join(root, 'dist', src))
        .raw()
        .toBuffer({ resolveWithObject: true });
      const colourAt = (share: number) => {
        const start = Math.floor(share * info.width) * (info.width + 1) * info.channels;
        return data.toString('hex', start, start + 3);
      };
      expect(`${info.width}x${info.height}`).toBe(sizes);
      expect([colourAt(0.1), colourAt(0.5)]).toEqual([
        purpose === 'maskable' ? '000040' : 'ff0000',
        'ff0000',
      ]);
    }
  },
);
