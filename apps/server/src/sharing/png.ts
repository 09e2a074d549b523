import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';

const readInstalled = (file: string): Buffer => readFileSync(createRequire(import.meta.url).resolve(file));

// WebAssembly and the site's own font, so that a host needs no compiler and no fonts.
await initWasm(readInstalled('@resvg/resvg-wasm/index_bg.wasm'));
const fontBuffers = ['latin', 'latin-ext', 'cyrillic'].map((letters) =>
  readInstalled(`@fontsource/rubik/files/rubik-${letters}-700-normal.woff2`),
);

export function pngOf(svg: string): Uint8Array {
  const renderer = new Resvg(svg, { font: { fontBuffers } });
  const image = renderer.render();
  try {
    return image.asPng();
  } finally {
    image.free();
    renderer.free();
  }
}
