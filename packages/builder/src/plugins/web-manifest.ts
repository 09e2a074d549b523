import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Plugin } from 'vite';
import type { Arcade } from '../arcade.ts';

/** A phone cuts its own shape out of a `maskable` icon, and keeps at least a circle of 80% of its side. */
const ICONS = [
  { side: 192, purpose: 'any', logoShare: 1 },
  { side: 512, purpose: 'any', logoShare: 1 },
  { side: 512, purpose: 'maskable', logoShare: 0.6 },
];
const APPLE_ICON = { side: 180, logoShare: 0.76 };

let renderer: Promise<void> | undefined;

/** The logo as a PNG. One that does not fill it stands on the arcade's background. */
async function drawIcon(
  { logo, colours }: Arcade,
  { side, logoShare }: typeof APPLE_ICON,
): Promise<Uint8Array> {
  renderer ??= initWasm(
    readFileSync(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')),
  );
  await renderer;
  const type = /\.png$/i.test(logo) ? 'png' : 'svg+xml';
  const [size, margin] = [side * logoShare, (side * (1 - logoShare)) / 2];
  const picture = `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}">
    <image x="${margin}" y="${margin}" width="${size}" height="${size}" href="data:image/${type};base64,${readFileSync(logo, 'base64')}"/>
  </svg>`;
  return new Resvg(picture, logoShare < 1 ? { background: colours.background } : {}).render().asPng();
}

/** Writes `manifest.webmanifest` and its icons, by which a browser installs the arcade. Its paths suit any sub-path. */
export function webManifest(arcade: Arcade): Plugin {
  const { name, colours } = arcade;
  return {
    name: 'web-manifest',
    apply: 'build',
    enforce: 'post',
    async generateBundle(_options, bundle) {
      const emitIcon = async (icon: typeof APPLE_ICON): Promise<string> =>
        this.getFileName(
          this.emitFile({ type: 'asset', name: 'app-icon.png', source: await drawIcon(arcade, icon) }),
        );
      const icons = await Promise.all(
        ICONS.map(async (icon) => ({
          src: await emitIcon(icon),
          sizes: `${icon.side}x${icon.side}`,
          type: 'image/png',
          purpose: icon.purpose,
        })),
      );
      const manifest = {
        name,
        start_url: './',
        scope: './',
        display: 'standalone',
        background_color: colours.background,
        theme_color: colours.background,
        categories: ['games'],
        icons,
      };
      this.emitFile({ type: 'asset', fileName: 'manifest.webmanifest', source: JSON.stringify(manifest) });

      const page = bundle['index.html'];
      if (page?.type !== 'asset') throw new Error('The build has no page.');
      // Without credentials, a proxy's sign-in would turn the manifest away.
      const links = `<link rel="manifest" href="manifest.webmanifest" crossorigin="use-credentials"><link rel="apple-touch-icon" href="${await emitIcon(APPLE_ICON)}">`;
      page.source = String(page.source).replace('</head>', `${links}</head>`);
    },
  };
}
