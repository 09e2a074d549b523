import { basename, extname } from 'node:path';

const GAME_ENTRY = /src\/games\/(\w+)\/index\.ts$/;

/** @type {Record<string, string>} */
const KINDS = {
  '.js': 'rel="modulepreload" crossorigin',
  '.css': 'rel="preload" as="style" crossorigin',
  '.woff2': 'rel="preload" as="font" crossorigin',
  '.svg': 'rel="preload" as="image"',
};

/** @param {string[]} files */
const linksTo = (files) => files.map((file) => `<link ${KINDS[extname(file)]} href="./${file}">`).join('');

/**
 * Names files that a browser would find only some round trips later. The page itself names a board's, since
 * nearly every page shows one. `preloads.json` has each game's own, which the server adds to its play pages.
 * @returns {import('vite').Plugin}
 */
export function preloads() {
  return {
    name: 'preloads',
    apply: 'build',
    enforce: 'post',
    generateBundle(_options, bundle) {
      const chunks = Object.values(bundle).filter((file) => file.type === 'chunk');
      const pictures = Object.keys(bundle).filter((file) => file.endsWith('.svg'));
      /** @param {{ fileName: string }[]} roots */
      const needsOf = (roots) => {
        const files = new Set(roots.map(({ fileName }) => fileName));
        for (const file of files) {
          const chunk = bundle[file];
          if (chunk?.type !== 'chunk') continue;
          const shown = pictures.filter((picture) => chunk.code.includes(basename(picture)));
          for (const needed of [...chunk.imports, ...(chunk.viteMetadata?.importedCss ?? []), ...shown])
            files.add(needed);
        }
        return [...files];
      };

      const page = bundle['index.html'];
      if (page?.type !== 'asset') throw new Error('The build has no page.');
      /** @param {string} file */
      const isNew = (file) => !String(page.source).includes(file);
      const board = needsOf(chunks.filter(({ name }) => name === 'screen'));
      const fonts = Object.keys(bundle).filter((file) => /-latin-\d.*woff2$/.test(file));
      page.source = String(page.source).replace(
        '</head>',
        `${linksTo([...board, ...fonts].filter(isNew))}</head>`,
      );

      const games = chunks.flatMap((chunk) =>
        chunk.moduleIds
          .flatMap((id) => GAME_ENTRY.exec(id)?.[1] ?? [])
          .map((game) => [game, linksTo(needsOf([chunk]).filter(isNew))]),
      );
      this.emitFile({
        type: 'asset',
        fileName: 'preloads.json',
        source: JSON.stringify(Object.fromEntries(games)),
      });
    },
  };
}
