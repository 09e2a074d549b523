import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { ART_SIDE, type Art, CELL_SIDE, OUTLINE, type Sheet } from '@hoofbeat/kit/art/sheet.ts';
import { type Plugin, runnerImport } from 'vite';
import { ALIASES } from '../folders.ts';

const QUERY = '?atlas';
const { resolve } = createRequire(import.meta.url);

/**
 * Turns `import sheet from './sprites.ts?atlas'` into one SVG file of all the art in that module's `SPRITES`.
 * The module runs only here, so none of its markup is shipped as script.
 */
export function atlas(): Plugin {
  /** The development server's sheets, by URL. */
  const served = new Map<string | undefined, string>();
  return {
    name: 'atlas',
    enforce: 'pre',
    configureServer({ middlewares }) {
      middlewares.use((request, response, next) => {
        const svg = served.get(request.url);
        if (svg) response.setHeader('content-type', 'image/svg+xml').end(svg);
        else next();
      });
    },
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const path = id.slice(0, -QUERY.length);
      const { module, dependencies } = await runnerImport<{ SPRITES: Record<string, Art> }>(path, {
        resolve: { alias: ALIASES },
      });
      for (const file of [path, ...dependencies]) this.addWatchFile(file);
      const { svg, ...layout } = packSheet(module.SPRITES);
      let url: string;
      if (this.environment.mode === 'build') {
        url = `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'asset', name: 'atlas.svg', source: svg })}`;
      } else {
        const address = `/@atlas/${served.size}.svg`;
        served.set(address, svg);
        url = JSON.stringify(address);
      }
      return `export default { url: ${url}, ...${JSON.stringify(layout)} };`;
    },
  };
}

/** Each sprite is a group with its name as id, which `<use>` can show, placed in its cell. */
export function packSheet(sprites: Record<string, Art>): Omit<Sheet, 'url'> & { svg: string } {
  const names = Object.keys(sprites);
  const columns = Math.ceil(Math.sqrt(names.length));
  const margin = (CELL_SIDE - ART_SIDE) / 2;
  const cells = Object.entries(sprites).map(([name, art], index) => {
    const drawn = 'emoji' in art ? twemoji(art.emoji) : art.markup;
    const markup = 'edit' in art && art.edit ? art.edit(drawn) : drawn;
    // A stroked copy underneath leaves a line round the whole figure, and none inside it.
    const outline = `<g stroke="${OUTLINE}" stroke-width="3" stroke-linejoin="round">${markup}</g>`;
    const corner = [index % columns, Math.floor(index / columns)].map((cell) => cell * CELL_SIDE + margin);
    return `<g transform="translate(${corner})"><g id="${name}">${'bare' in art ? '' : outline}${markup}</g></g>`;
  });
  const [width, height] = [columns * CELL_SIDE, Math.ceil(names.length / columns) * CELL_SIDE];
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return { svg: `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${cells.join('')}</svg>`, names, columns };
}

/** Twemoji names a file by its code points, without the variation selector unless a joiner is among them. */
function twemoji(emoji: string): string {
  const plain = emoji.includes('\u200d') ? emoji : emoji.replaceAll('\ufe0f', '');
  const name = [...plain].map((character) => character.codePointAt(0)?.toString(16)).join('-');
  return readFileSync(resolve(`@twemoji/svg/${name}.svg`), 'utf8')
    .replace(/<\/?svg[^>]*>/g, '')
    .replace(/ d="[^"]*"/g, (path) => path.replace(/\.\d{3,}/g, shortened));
}

/** Two decimals look the same as three, and weigh a sixth less. A fraction stays one, since its point may part two numbers. */
const shortened = (fraction: string): string =>
  Math.min(0.99, Math.max(0.01, Number(fraction)))
    .toFixed(2)
    .slice(1);
